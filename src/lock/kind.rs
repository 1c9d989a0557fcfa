//! The kinds of clue, as something to choose among.

use std::fmt;
use std::str::FromStr;

use super::error::by_name;
use super::{Clue, Error, Lock};

/// A variant of [`Clue`] without its fields. It prints and parses as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "described at the variants of `Clue`")]
pub enum Kind {
    Guess,
    Has,
    Distinct,
    Order,
    Parity,
    Sum,
    SumIs,
    Neighbours,
    Linear,
}

impl Kind {
    pub(crate) const ALL: [Self; 9] = [
        Self::Guess,
        Self::Has,
        Self::Distinct,
        Self::Order,
        Self::Parity,
        Self::Sum,
        Self::SumIs,
        Self::Neighbours,
        Self::Linear,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Has => "has",
            Self::Distinct => "distinct",
            Self::Order => "order",
            Self::Parity => "parity",
            Self::Sum => "sum",
            Self::SumIs => "sum_is",
            Self::Neighbours => "neighbours",
            Self::Linear => "linear",
        }
    }

    pub(crate) fn suits(self, lock: &Lock) -> bool {
        match self {
            Self::Guess | Self::Has | Self::Distinct | Self::Order => true,
            Self::Parity | Self::Sum | Self::SumIs | Self::Neighbours | Self::Linear => {
                lock.alphabet().is_numeric()
            }
        }
    }

    pub(crate) fn check(self, lock: &Lock) -> Result<(), Error> {
        if self.suits(lock) { Ok(()) } else { Err(Error::NeedsDigits(self)) }
    }
}

impl Clue {
    /// Which kind of clue it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Guess { .. } => Kind::Guess,
            Self::Has { .. } => Kind::Has,
            Self::Distinct { .. } => Kind::Distinct,
            Self::Order { .. } => Kind::Order,
            Self::Parity { .. } => Kind::Parity,
            Self::Sum { .. } => Kind::Sum,
            Self::SumIs { .. } => Kind::SumIs,
            Self::Neighbours { .. } => Kind::Neighbours,
            Self::Linear { .. } => Kind::Linear,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(&Self::ALL, Self::name, name)
    }
}
