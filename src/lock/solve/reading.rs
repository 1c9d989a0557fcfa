//! Other ways in which people mean their clues.

use super::interpreted::Interpreted;
use super::sieve::select_all;
use crate::lock::model::named::named;
use crate::lock::{Code, Puzzle};

/// A common convention that differs from ours. It prints and parses as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// No symbol occurs twice in the code.
    NoRepeats,
    /// Where a guess found anything, its bulls, and its bulls and cows together, are lower bounds.
    AtLeast,
    /// Each wheel of the guess that is no bull is a cow if its symbol is anywhere in the code.
    PerGuess,
    /// Each wheel of the code that is no bull is a cow if its symbol is anywhere in the guess.
    PerCode,
}

impl Reading {
    /// Every reading, likeliest first.
    const ALL: [Self; 4] = [Self::NoRepeats, Self::AtLeast, Self::PerGuess, Self::PerCode];

    fn name(self) -> &'static str {
        match self {
            Self::NoRepeats => "no-repeats",
            Self::AtLeast => "at-least",
            Self::PerGuess => "per-guess",
            Self::PerCode => "per-code",
        }
    }
}

named!(Reading, Self::ALL);

impl Puzzle {
    /// The other readings under which exactly one code fits, each with that code. Worth asking
    /// when a riddle from elsewhere has no solution or several.
    pub fn readings(&self) -> Vec<(Reading, Code)> {
        let answer = |reading| {
            let interpreted = Interpreted::new(self, Some(reading));
            let (space, diagrams) = interpreted.puzzle().compiled_as(Some(reading));
            match space.list(&select_all(&diagrams), &space.everything(), 2)[..] {
                [code] => Some((reading, code)),
                _ => None,
            }
        };
        Reading::ALL.into_iter().filter_map(answer).collect()
    }
}
