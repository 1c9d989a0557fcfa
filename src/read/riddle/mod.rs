//! Reading a puzzle from typed text or JSON.
//!
//! Nothing is decided early. `post` sets aside what we printed ourselves, and `words` turns the rest
//! into tokens. `guesses` searches for ways to pair guesses with verdicts. For each, `outline` cuts
//! the text into pieces: `statements` parses the sentences that are left, `prose` judges those that
//! do not parse, and `survey` works out the lock. Last, `weighing` solves each reading and lets the
//! codes that fit choose among them. `docs/riddles.md` has more.

mod cause;
mod draft;
mod guesses;
mod json;
mod leaning;
mod live;
mod outline;
mod part;
mod parting;
mod post;
mod printed;
mod prose;
mod reading;
mod statements;
mod survey;
mod weighing;
pub(super) mod words;

pub use self::draft::{Draft, Unread};
pub use self::live::{assumed_game, likeliest_puzzle};
pub use self::part::{Made, Part};
pub(super) use self::printed::heading;
pub(super) use self::statements::simplify;
use crate::common::text::ReadError;
use crate::lock::Puzzle;

type Read<T> = Result<T, ReadError>;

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
        let Draft { riddle, unread, .. } = Draft::read(text)?;
        unread.into_iter().next().map_or(Ok(riddle), |first| Err(first.error))
    }

    /// The lock and clues as they were understood.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The lines, or parts of them, that gave no clue or rule, each with its number from 1.
    pub fn ignored(&self) -> &[(usize, String)] {
        &self.ignored
    }

    /// The lines that were read by passing over unknown words, or by choosing between two usual
    /// meanings, each with its number from 1.
    pub fn assumed(&self) -> &[(usize, String)] {
        &self.assumed
    }
}
