//! Other ways in which people mean their clues.

use std::fmt;

use super::sieve::{Space, select};
use super::{Clue, Code, Puzzle};

/// A common convention that differs from ours. It prints as its name in JSON.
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
    /// The condition, to follow "if".
    #[doc(hidden)]
    pub fn condition(self) -> &'static str {
        match self {
            Self::NoRepeats => "no symbol repeats in the code",
            Self::AtLeast => "the counts mean \"at least\"",
            Self::PerGuess => "every guessed symbol that is anywhere in the code counts as right",
            Self::PerCode => "every symbol of the code that is anywhere in the guess counts",
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoRepeats => "no-repeats",
            Self::AtLeast => "at-least",
            Self::PerGuess => "per-guess",
            Self::PerCode => "per-code",
        })
    }
}

impl Puzzle {
    /// The other readings under which exactly one code fits, each with that code. Worth asking
    /// when a riddle from elsewhere has no solution or several.
    pub fn readings(&self) -> Vec<(Reading, Code)> {
        let lock = self.lock();
        let space = Space::new(lock);
        let answer = |reading| {
            let mut clues = self.clues().to_vec();
            if reading == Reading::NoRepeats {
                clues.push(Clue::Distinct { count: lock.wheels() as u8 });
            }
            let diagrams = space.compile_as(lock, &clues, Some(reading));
            match space.list(&select(&diagrams, 0..clues.len()), &space.everything(), 2)[..] {
                [code] => Some((reading, code)),
                _ => None,
            }
        };
        let readings = [Reading::NoRepeats, Reading::AtLeast, Reading::PerGuess, Reading::PerCode];
        readings.into_iter().filter_map(answer).collect()
    }
}
