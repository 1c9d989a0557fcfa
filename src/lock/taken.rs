//! A puzzle under the reading that someone has chosen.

use super::sieve::Space;
use super::symbol::Symbols;
use super::{Clue, Error, Puzzle, Reading, Solution};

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
        self.puzzle.solve_as(self.reading)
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
