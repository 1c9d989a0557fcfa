//! The three bands of difficulty.

use crate::lock::model::named::named;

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

named!(Difficulty, [Self::Easy, Self::Medium, Self::Hard]);
