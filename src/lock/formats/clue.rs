//! A clue as an id holds it, and as JSON does.

use serde::{Deserialize, Serialize};

use super::stored;
use crate::lock::{Clue, Comparison, Direction, Error, Formula, Lock, Majority, Property, Symbol};

const COWS_UNSAID: u8 = 15;

/// Declares both forms from a row for each kind whose fields mean the same on any lock. An id has a
/// kind's place in the table, so new ones go at the end. `String => T` is a `T` kept as its text.
macro_rules! forms {
    ($($kind:ident { $($(#[$stored:meta])* $field:ident: $type:ty $(=> $parsed:ty)?),* })*) => {
        #[derive(Serialize, Deserialize)]
        pub(super) enum PackedClue {
            /// The guess's rank among all codes, and `bulls << 4 | cows`.
            Guess(u32, u8),
            Has(u8, bool),
            $($kind { $($(#[$stored])* $field: $type),* },)*
        }

        #[derive(Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "snake_case", expecting = "a clue with a \"kind\"")]
        pub(crate) enum ClueJson {
            Guess {
                guess: String,
                bulls: u8,
                // Named so that leaving it out is an error: that could mean 0 or `null`.
                #[serde(deserialize_with = "Option::deserialize")]
                cows: Option<u8>,
            },
            Has { symbol: char, holds: bool },
            $($kind { $($(#[$stored])* $field: $type),* },)*
        }

        impl PackedClue {
            pub fn of(lock: &Lock, clue: &Clue) -> Self {
                match clue.clone() {
                    Clue::Guess { guess, bulls, cows } => {
                        Self::Guess(lock.rank(&guess), bulls << 4 | cows.unwrap_or(COWS_UNSAID))
                    }
                    Clue::Has { symbol, holds } => Self::Has(symbol.index() as u8, holds),
                    $(Clue::$kind { $($field),* } => {
                        $($(let $field = <$parsed>::to_string(&$field);)?)*
                        Self::$kind { $($field),* }
                    })*
                }
            }

            pub fn clue(self, lock: &Lock) -> Option<Clue> {
                Some(match self {
                    Self::Guess(rank, _) if u64::from(rank) >= lock.code_count() => return None,
                    Self::Guess(rank, score) => Clue::Guess {
                        guess: lock.nth_code(rank),
                        bulls: score >> 4,
                        cows: Some(score & 15).filter(|&cows| cows != COWS_UNSAID),
                    },
                    Self::Has(index, holds) => {
                        Clue::Has { symbol: Symbol::new(index.into()), holds }
                    }
                    $(Self::$kind { $($field),* } => {
                        Clue::$kind { $($field $(: $field.parse::<$parsed>().ok()?)?),* }
                    })*
                })
            }
        }

        impl ClueJson {
            pub fn of(lock: &Lock, clue: &Clue) -> Self {
                match clue.clone() {
                    Clue::Guess { guess, bulls, cows } => {
                        Self::Guess { guess: lock.spell(&guess), bulls, cows }
                    }
                    Clue::Has { symbol, holds } => {
                        Self::Has { symbol: lock.alphabet().char(symbol), holds }
                    }
                    $(Clue::$kind { $($field),* } => {
                        $($(let $field = <$parsed>::to_string(&$field);)?)*
                        Self::$kind { $($field),* }
                    })*
                }
            }

            pub fn clue(self, lock: &Lock) -> Result<Clue, Error> {
                Ok(match self {
                    Self::Guess { guess, bulls, cows } => {
                        Clue::Guess { guess: lock.code(&guess)?, bulls, cows }
                    }
                    Self::Has { symbol, holds } => {
                        Clue::Has { symbol: lock.alphabet().require(symbol)?, holds }
                    }
                    $(Self::$kind { $($field),* } => {
                        Clue::$kind { $($field $(: $field.parse::<$parsed>()?)?),* }
                    })*
                })
            }
        }
    };
}

forms! {
    Distinct { count: u8 }
    Order { #[serde(with = "stored::Direction")] direction: Direction, holds: bool }
    Parity { #[serde(with = "stored::Majority")] more: Majority }
    Sum { total: u16 }
    SumIs { #[serde(with = "stored::Property")] property: Property, holds: bool }
    Neighbours { count: u8 }
    Linear { weights: Vec<i32>, #[serde(with = "stored::Comparison")] op: Comparison, value: i32 }
    Formula { formula: String => Formula }
    Turns { count: u8 }
    Ends { right: i8, up: i8 }
}
