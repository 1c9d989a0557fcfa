//! A puzzle under the reading that someone has chosen.

use super::sieve::Space;
use crate::common::message::Message;
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::{observed, rules_out};
use crate::lock::{Clue, Code, Puzzle, Reading, Solution};

/// A puzzle as it is written, or under another reading.
pub struct Interpreted {
    puzzle: Puzzle,
    reading: Option<Reading>,
}

impl Interpreted {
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

    /// With any clue that the reading adds.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// `None` if it is taken as it is written.
    pub fn reading(&self) -> Option<Reading> {
        self.reading
    }

    /// Whether its clues mean what they say, as explaining and playing need.
    pub fn is_exact(&self) -> bool {
        matches!(self.reading, None | Some(Reading::NoRepeats))
    }

    /// The codes that fit under the reading.
    pub fn solve(&self) -> Solution {
        self.puzzle.solve_as(self.reading)
    }

    /// Each clue that `code` breaks, with a sentence that says how. The code must be of this lock.
    pub fn objections(&self, code: &Code) -> Vec<(usize, Message)> {
        let lock = self.puzzle.lock();
        let space = Space::new(lock);
        let mut only = space.everything();
        for (options, &symbol) in only.options.iter_mut().zip(code.iter()) {
            *options = Symbols::of(symbol);
        }
        let mut objections = Vec::new();
        for (index, clue) in self.puzzle.clues().iter().enumerate() {
            if space.count(&[&space.compile(lock, clue, self.reading)], &only) == 0 {
                let how = match (self.reading, clue) {
                    (Some(Reading::PerGuess | Reading::PerCode), Clue::Guess { .. }) => {
                        message!("observed-other-score", code = lock.spell(code))
                    }
                    _ => observed(lock, clue, code),
                };
                objections.push((index, rules_out(&self.puzzle, index, how)));
            }
        }
        objections
    }
}

/// The first clue that `code` breaks, and a sentence that says how.
pub fn objection(puzzle: &Puzzle, code: &Code) -> Option<(usize, Message)> {
    let index = *puzzle.broken_by(code).ok()?.first()?;
    Some((index, rules_out(puzzle, index, observed(puzzle.lock(), &puzzle.clues()[index], code))))
}
