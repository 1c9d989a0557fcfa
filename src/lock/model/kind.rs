//! The kinds of clue, as something to choose among.

use super::alphabet::SymbolKind;
use super::lock_kind::LockKind;
use crate::lock::model::named::named;
use crate::lock::{Clue, Error, Lock};

/// The alphabets that a kind of clue suits.
#[derive(PartialEq)]
enum Needs {
    Anything,
    Digits,
    Arrows,
}

/// Declares [`Kind`] and all that goes by it, so that a variant of [`Clue`] cannot be left out.
macro_rules! kinds {
    ($($kind:ident $name:literal $needs:ident,)*) => {
        /// A variant of [`Clue`] without its fields. It prints and parses as its name in JSON.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "described at the variants of `Clue`")]
        pub enum Kind { $($kind),* }

        /// Every kind of clue.
        pub const KINDS: &[Kind] = &[$(Kind::$kind),*];

        impl Kind {
            fn name(self) -> &'static str {
                match self { $(Self::$kind => $name),* }
            }

            fn needs(self) -> Needs {
                match self { $(Self::$kind => Needs::$needs),* }
            }
        }

        impl Clue {
            /// Which kind of clue it is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind { .. } => Kind::$kind),* }
            }
        }
    };
}

kinds! {
    Guess "guess" Anything,
    Has "has" Anything,
    Distinct "distinct" Anything,
    Order "order" Anything,
    Parity "parity" Digits,
    Sum "sum" Digits,
    SumIs "sum_is" Digits,
    Neighbours "neighbours" Digits,
    Linear "linear" Digits,
    Formula "formula" Digits,
    Turns "turns" Arrows,
    Ends "ends" Arrows,
}

/// Whether `lock` can have clues of this kind.
pub fn suits(kind: Kind, lock: &Lock) -> bool {
    match kind.needs() {
        Needs::Anything => true,
        Needs::Digits => lock.alphabet().is_numeric(),
        Needs::Arrows => LockKind::of(lock.alphabet()) == Some(LockKind::Directional),
    }
}

/// Whether anyone would say such a thing of `lock`. Only digits and letters have an order that
/// people know.
pub fn comes_naturally(kind: Kind, lock: &Lock) -> bool {
    let has_order = SymbolKind::of(lock.alphabet()) != SymbolKind::Other;
    suits(kind, lock) && (kind != Kind::Order || has_order)
}

/// Every kind that `lock` can have.
pub fn kinds_for(lock: &Lock) -> impl Iterator<Item = Kind> {
    KINDS.iter().copied().filter(|&kind| suits(kind, lock))
}

impl Kind {
    pub(crate) fn check(self, lock: &Lock) -> Result<(), Error> {
        match self.needs() {
            _ if suits(self, lock) => Ok(()),
            Needs::Arrows => Err(Error::NeedsArrows(self)),
            Needs::Digits | Needs::Anything => Err(Error::NeedsDigits(self)),
        }
    }

    pub(crate) fn is_of_a_walk(self) -> bool {
        self.needs() == Needs::Arrows
    }
}

named!(Kind, KINDS);
