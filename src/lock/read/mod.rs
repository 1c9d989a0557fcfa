//! Reading a puzzle from typed text or JSON.
//!
//! Typed text goes through five stages. `words` turns any language into tokens. `layout` finds the
//! lock, the guesses and the sentences. `grammar` reads a sentence as a verdict or as rules. `judge`
//! decides whether one that gave no clue is talk. Last, `draft` weighs what was assumed against the
//! codes that fit. `docs/riddles.md` says where that can go wrong.

pub(super) mod draft;
mod grammar;
mod judge;
mod layout;
mod note;
pub(super) mod typed_code;
pub(super) mod typed_key;
mod words;

use self::draft::Draft;
use super::Puzzle;
use super::formats::json::PuzzleIn;
use crate::common::text::{self, ReadError};

/// In bytes. A longer text is no riddle with talk around it, and gets no second look.
const LONGEST_POST: usize = 50_000;

/// A puzzle as it was read, with the lines that were passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    puzzle: Puzzle,
    ignored: Vec<(usize, String)>,
    assumed: Vec<(usize, String)>,
    /// Whether the text says which symbols there are. If not, its guesses implied them.
    pub(super) states_symbols: bool,
}

impl Riddle {
    /// Reads one puzzle: a JSON object, or a riddle as people type it, such as `682 - one bull`.
    /// The error is that of the first line that cannot be read.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let Draft { riddle, unread } = Draft::read(text)?;
        unread.into_iter().next().map_or(Ok(riddle), |first| Err(first.error))
    }

    fn of_json(text: &str) -> Result<Self, ReadError> {
        let puzzle = text::json::<PuzzleIn>(text)?.check().map_err(ReadError::new)?;
        let ignored = text::around_json(text);
        Ok(Self { puzzle, ignored, assumed: Vec::new(), states_symbols: true })
    }

    /// The lock and clues as they were understood.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The lines that gave no clue or rule, each with its number from 1.
    pub fn ignored(&self) -> &[(usize, String)] {
        &self.ignored
    }

    /// The lines that were read by passing over unknown words, or by choosing between two usual
    /// meanings, each with its number from 1.
    pub fn assumed(&self) -> &[(usize, String)] {
        &self.assumed
    }
}
