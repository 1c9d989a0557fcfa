//! Other ways in which people mean their clues.

use std::fmt;
use std::str::FromStr;

use super::interpreted::Interpreted;
use super::sieve::{Space, select_all};
use crate::lock::error::by_name;
use crate::lock::{Code, Error, Puzzle};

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

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Reading {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        by_name(&Self::ALL, Self::name, name)
    }
}

impl Puzzle {
    /// The other readings under which exactly one code fits, each with that code. Worth asking
    /// when a riddle from elsewhere has no solution or several.
    pub fn readings(&self) -> Vec<(Reading, Code)> {
        let space = Space::new(self.lock());
        let answer = |reading| {
            let interpreted = Interpreted::new(self, Some(reading));
            let puzzle = interpreted.puzzle();
            let diagrams = space.compile_as(puzzle.lock(), puzzle.clues(), Some(reading));
            match space.list(&select_all(&diagrams), &space.everything(), 2)[..] {
                [code] => Some((reading, code)),
                _ => None,
            }
        };
        Reading::ALL.into_iter().filter_map(answer).collect()
    }
}
