//! Other ways in which people mean their clues.

use std::fmt;

use super::sieve::{Space, select};
use super::solver::MAX_LISTED;
use super::symbol::Symbols;
use super::{Clue, Code, Error, Puzzle, Solution};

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
    /// Every reading, likeliest first.
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::NoRepeats, Self::AtLeast, Self::PerGuess, Self::PerCode];

    /// The reading that prints as `name`.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reading| reading.to_string() == name)
    }

    /// The condition, to follow "if".
    #[doc(hidden)]
    pub fn condition(self) -> &'static str {
        match self {
            Self::NoRepeats => "no symbol repeats in the code",
            Self::AtLeast => "the counts mean \"at least\"",
            Self::PerGuess => "every guessed symbol that is anywhere in the code counts as right",
            Self::PerCode => "a guessed symbol counts as right each time the code holds it",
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
        let space = Space::new(self.lock());
        let answer = |reading| {
            let Taken { puzzle, .. } = Taken::new(self, Some(reading));
            let diagrams = space.compile_as(puzzle.lock(), puzzle.clues(), Some(reading));
            match space.list(&select(&diagrams, 0..diagrams.len()), &space.everything(), 2)[..] {
                [code] => Some((reading, code)),
                _ => None,
            }
        };
        Reading::ALL.into_iter().filter_map(answer).collect()
    }
}

/// A puzzle taken as it is written, or under another reading.
#[doc(hidden)]
pub struct Taken {
    puzzle: Puzzle,
    reading: Option<Reading>,
}

impl Taken {
    /// "No repeats" becomes a last clue. The other readings change what the guesses mean.
    pub fn new(puzzle: &Puzzle, reading: Option<Reading>) -> Self {
        let no_repeats = Clue::Distinct { count: puzzle.lock().wheels() as u8 };
        let mut clues = puzzle.clues().to_vec();
        if reading == Some(Reading::NoRepeats) && !clues.contains(&no_repeats) {
            clues.push(no_repeats);
        }
        // With no room for one more clue, it stays as written.
        match Puzzle::new(puzzle.lock().clone(), clues) {
            Ok(puzzle) => Self { puzzle, reading },
            Err(_) => Self { puzzle: puzzle.clone(), reading: None },
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn reading(&self) -> Option<Reading> {
        self.reading
    }

    /// Whether its clues mean what they say, as explaining and playing need.
    pub fn is_exact(&self) -> bool {
        matches!(self.reading, None | Some(Reading::NoRepeats))
    }

    pub fn solve(&self) -> Solution {
        if self.is_exact() {
            return self.puzzle.solve();
        }
        let (lock, clues) = (self.puzzle.lock(), self.puzzle.clues());
        let space = Space::new(lock);
        let diagrams = space.compile_as(lock, clues, self.reading);
        let tally = space.tally(&select(&diagrams, 0..clues.len()), MAX_LISTED);
        let count = tally.remaining.last().copied().unwrap_or(lock.code_count());
        let (mut redundant, mut conflict) = (Vec::new(), Vec::new());
        for index in 0..clues.len() {
            let others = select(&diagrams, conflict.iter().copied().chain(index + 1..clues.len()));
            match count {
                0 if space.count_up_to(&others, &space.everything(), 1) > 0 => conflict.push(index),
                1.. if !tally.needed[index] => redundant.push(index),
                _ => {}
            }
        }
        Solution { count, codes: tally.codes, remaining: tally.remaining, redundant, conflict }
    }

    /// Each clue that the typed `code` breaks, with a sentence that says how.
    pub fn objections(&self, code: &str) -> Result<Vec<(usize, String)>, Error> {
        let lock = self.puzzle.lock();
        let typed =
            lock.code(code).or_else(|_| lock.code(&code.to_ascii_uppercase().replace(' ', "")))?;
        let space = Space::new(lock);
        let mut only = space.everything();
        for (options, &symbol) in only.options.iter_mut().zip(typed.iter()) {
            *options = Symbols::of(symbol);
        }
        let mut objections = Vec::new();
        for (index, clue) in self.puzzle.clues().iter().enumerate() {
            if space.count(&[&space.compile(lock, clue, self.reading)], &only) == 0 {
                let observed = match (self.reading, clue) {
                    (Some(Reading::PerGuess | Reading::PerCode), Clue::Guess { .. }) => {
                        "would score otherwise".to_owned()
                    }
                    _ => clue.observed(lock, &typed),
                };
                let (number, code) = (index + 1, lock.spell(&typed));
                objections.push((index, format!("Clue {number} rules it out: {code} {observed}.")));
            }
        }
        Ok(objections)
    }
}
