//! Which puzzles can be played.

use crate::common::id::IdError;
use crate::lock::{Code, Error, Grade, Puzzle, Solution};

/// Why a puzzle cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Unplayable {
    #[error("{0}")]
    Lock(Error),
    #[error(transparent)]
    Id(#[from] IdError),
    #[error("this lock cannot be played: no code fits its clues")]
    NoCode,
    #[error("this lock cannot be played: several codes fit its clues")]
    SeveralCodes,
    #[error("this lock cannot be played: it has too many weak clues to be graded")]
    Ungraded,
    #[error("with no repeats, there must be at least as many symbols as wheels")]
    TooFewSymbols,
    #[error("this game has no repeats, so its secret cannot have any")]
    SecretRepeats,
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
