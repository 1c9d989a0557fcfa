//! A puzzle as JSON.

use serde::Deserialize;

use super::{Draft, Made, Part, Riddle};
use crate::common::text::{self, ReadError};
use crate::lock::formats::clue::ClueJson;
use crate::lock::{Error, Lock, Puzzle};

#[derive(Deserialize)]
#[serde(expecting = "a puzzle with \"wheels\", \"alphabet\" and \"clues\"")]
struct PuzzleIn {
    wheels: usize,
    alphabet: String,
    wheel_symbols: Option<Vec<String>>,
    clues: Vec<ClueJson>,
}

pub fn read(text: &str) -> Result<Draft, ReadError> {
    let puzzle = text::json::<PuzzleIn>(text)?.check().map_err(ReadError::new)?;
    let parts = vec![Part { bytes: 0..text.len(), made: Made::Clues(0..puzzle.clues().len()) }];
    let ignored = text::around_json(text);
    let riddle = Riddle { puzzle, ignored, assumed: Vec::new(), states_symbols: true };
    Ok(Draft { riddle, unread: Vec::new(), parts })
}

impl PuzzleIn {
    fn check(self) -> Result<Puzzle, Error> {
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
