//! Which puzzles can be played.

use crate::common::id::IdError;
use crate::common::message::{Message, ToMessage};
use crate::lock::{Code, Error, Grade, Puzzle, Solution};

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say enough")]
pub enum Unplayable {
    Lock(Error),
    Id(IdError),
    NoCode,
    SeveralCodes,
    Ungraded,
    TooFewSymbols,
    SecretRepeats,
}

impl ToMessage for Unplayable {
    fn message(&self) -> Message {
        match self {
            Self::Lock(error) => error.message(),
            Self::Id(error) => error.message(),
            Self::NoCode => message!("unplayable-no-code"),
            Self::SeveralCodes => message!("unplayable-several-codes"),
            Self::Ungraded => message!("unplayable-ungraded"),
            Self::TooFewSymbols => message!("unplayable-few-symbols"),
            Self::SecretRepeats => message!("unplayable-secret-repeats"),
        }
    }
}

impl From<IdError> for Unplayable {
    fn from(error: IdError) -> Self {
        Self::Id(error)
    }
}

impl Puzzle {
    /// The answer and the grade, if it can be played.
    pub(crate) fn answer_and_grade(&self) -> Result<(Code, Grade), Unplayable> {
        self.lock().check_small_enough_to_reason().map_err(Unplayable::Lock)?;
        self.playable(&self.solve())
    }

    /// The same, given the puzzle's own `solution`.
    pub(crate) fn playable(&self, solution: &Solution) -> Result<(Code, Grade), Unplayable> {
        match solution.answer() {
            Some(answer) => Ok((answer, self.grade().ok_or(Unplayable::Ungraded)?)),
            None if solution.count() == 0 => Err(Unplayable::NoCode),
            None => Err(Unplayable::SeveralCodes),
        }
    }
}
