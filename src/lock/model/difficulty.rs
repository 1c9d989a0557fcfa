//! The three bands of difficulty.

use std::fmt;
use std::str::FromStr;

use crate::lock::Error;
use crate::lock::error::by_name;

/// How many clues a person has to hold in mind at once. It prints and parses in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// One at a time is enough.
    Easy,
    /// Some step needs two.
    Medium,
    /// Some step needs three or more.
    Hard,
}

impl Difficulty {
    pub(crate) fn max_depth(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => usize::MAX,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(&[Self::Easy, Self::Medium, Self::Hard], Self::name, name)
    }
}
