//! A puzzle as an id. It holds the lock and the clues, never the answer.

use serde::{Deserialize, Serialize};

use super::clue::PackedClue;
use crate::common::envelope::Format;
use crate::common::id::{self, IdError};
use crate::lock::{Alphabet, Lock, Puzzle};

#[derive(Serialize, Deserialize)]
struct Stored {
    wheels: u8,
    /// Empty for the ten digits.
    alphabet: String,
    clues: Vec<PackedClue>,
}

impl Puzzle {
    /// A URL-safe text that holds the whole puzzle, and opens it in every later release.
    pub fn id(&self) -> String {
        let lock = self.lock();
        let custom = Some(lock.alphabet()).filter(|&alphabet| *alphabet != Alphabet::digits());
        let stored = Stored {
            wheels: lock.wheels() as u8,
            alphabet: custom.map(Alphabet::to_string).unwrap_or_default(),
            clues: self.clues().iter().map(|clue| PackedClue::of(lock, clue)).collect(),
        };
        id::encode(Format::LOCK_ID, &stored)
    }

    /// The puzzle that [`id`](Self::id) wrote.
    pub fn from_id(id: &str) -> Result<Self, IdError> {
        restore(id::decode(Format::LOCK_ID, id)?).ok_or(IdError::Damaged)
    }
}

fn restore(stored: Stored) -> Option<Puzzle> {
    let alphabet = match stored.alphabet.as_str() {
        "" => Alphabet::digits(),
        custom => custom.parse().ok()?,
    };
    let lock = Lock::new(stored.wheels.into(), alphabet).ok()?;
    let clues = stored.clues.into_iter().map(|clue| clue.clue(&lock)).collect::<Option<_>>()?;
    Puzzle::new(lock, clues).ok()
}
