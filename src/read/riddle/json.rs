//! A puzzle as JSON.

use serde::Deserialize;

use crate::lock::formats::clue::ClueJson;
use crate::lock::{Error, Lock, Puzzle};

#[derive(Deserialize)]
#[serde(expecting = "a puzzle with \"wheels\", \"alphabet\" and \"clues\"")]
pub struct PuzzleIn {
    wheels: usize,
    alphabet: String,
    wheel_symbols: Option<Vec<String>>,
    clues: Vec<ClueJson>,
}

impl PuzzleIn {
    pub fn check(self) -> Result<Puzzle, Error> {
        let lock = match &self.wheel_symbols {
            Some(each) => Lock::parse_wheels(self.wheels, each.iter().map(String::as_str))?,
            None => Lock::new(self.wheels, self.alphabet.parse()?)?,
        };
        let clues = self.clues.into_iter().enumerate().map(|(index, clue)| {
            clue.clue(&lock).map_err(|cause| Error::InClue { index, cause: cause.into() })
        });
        let clues = clues.collect::<Result<_, _>>()?;
        Puzzle::new(lock, clues)
    }
}
