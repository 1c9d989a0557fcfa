//! A puzzle as an id. It holds the lock and the clues, never the answer.

use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Clue, Comparison, Direction, Lock, Majority, Property, Puzzle, Symbol, stored,
};
use crate::envelope::Content;
use crate::id::{self, IdError};

/// Version 1. Fields and variants are stored by position: add variants at the end only.
#[derive(Serialize, Deserialize)]
struct Stored {
    wheels: u8,
    /// Empty for the ten digits.
    alphabet: String,
    clues: Vec<StoredClue>,
}

#[derive(Serialize, Deserialize)]
enum StoredClue {
    /// The guess's rank among all codes, and `bulls << 4 | cows`.
    Guess(u32, u8),
    Has(u8, bool),
    Distinct(u8),
    Order(#[serde(with = "stored::Direction")] Direction, bool),
    Parity(#[serde(with = "stored::Majority")] Majority),
    Sum(u16),
    SumIs(#[serde(with = "stored::Property")] Property, bool),
    Neighbours(u8),
    Linear(Vec<i32>, #[serde(with = "stored::Comparison")] Comparison, i32),
}

const COWS_UNSAID: u8 = 15;

impl Puzzle {
    /// A URL-safe text that holds the whole puzzle, and opens it in every later release.
    pub fn id(&self) -> String {
        let lock = self.lock();
        let custom = Some(lock.alphabet()).filter(|&alphabet| *alphabet != Alphabet::digits());
        let stored = Stored {
            wheels: lock.wheels() as u8,
            alphabet: custom.map(Alphabet::to_string).unwrap_or_default(),
            clues: self.clues().iter().map(|clue| store(lock, clue)).collect(),
        };
        id::encode(Content::LockId, &stored)
    }

    /// The puzzle that [`id`](Self::id) wrote.
    pub fn from_id(id: &str) -> Result<Self, IdError> {
        restore(id::decode(Content::LockId, id)?).ok_or(IdError::Damaged)
    }
}

fn store(lock: &Lock, clue: &Clue) -> StoredClue {
    match *clue {
        Clue::Guess { ref guess, bulls, cows } => {
            StoredClue::Guess(lock.rank(guess), bulls << 4 | cows.unwrap_or(COWS_UNSAID))
        }
        Clue::Has { symbol, holds } => StoredClue::Has(symbol.index() as u8, holds),
        Clue::Distinct { count } => StoredClue::Distinct(count),
        Clue::Order { direction, holds } => StoredClue::Order(direction, holds),
        Clue::Parity { more } => StoredClue::Parity(more),
        Clue::Sum { total } => StoredClue::Sum(total),
        Clue::SumIs { property, holds } => StoredClue::SumIs(property, holds),
        Clue::Neighbours { count } => StoredClue::Neighbours(count),
        Clue::Linear { ref weights, op, value } => StoredClue::Linear(weights.clone(), op, value),
    }
}

fn restore(stored: Stored) -> Option<Puzzle> {
    let alphabet = match stored.alphabet.as_str() {
        "" => Alphabet::digits(),
        custom => custom.parse().ok()?,
    };
    let lock = Lock::new(stored.wheels.into(), alphabet).ok()?;
    let clues = stored.clues.into_iter().map(|clue| restore_clue(&lock, clue));
    let clues = clues.collect::<Option<_>>()?;
    Puzzle::new(lock, clues).ok()
}

fn restore_clue(lock: &Lock, clue: StoredClue) -> Option<Clue> {
    Some(match clue {
        StoredClue::Guess(rank, _) if u64::from(rank) >= lock.code_count() => return None,
        StoredClue::Guess(rank, score) => Clue::Guess {
            guess: lock.nth_code(rank),
            bulls: score >> 4,
            cows: Some(score & 15).filter(|&cows| cows != COWS_UNSAID),
        },
        StoredClue::Has(symbol, holds) => Clue::Has { symbol: Symbol::new(symbol.into()), holds },
        StoredClue::Distinct(count) => Clue::Distinct { count },
        StoredClue::Order(direction, holds) => Clue::Order { direction, holds },
        StoredClue::Parity(more) => Clue::Parity { more },
        StoredClue::Sum(total) => Clue::Sum { total },
        StoredClue::SumIs(property, holds) => Clue::SumIs { property, holds },
        StoredClue::Neighbours(count) => Clue::Neighbours { count },
        StoredClue::Linear(weights, op, value) => Clue::Linear { weights, op, value },
    })
}
