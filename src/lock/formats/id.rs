//! A puzzle as an id. It holds the lock and the clues, never the answer.

use serde::{Deserialize, Serialize};

use super::clue::PackedClue;
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};
use crate::lock::{Alphabet, Lock, Puzzle};

#[derive(Serialize, Deserialize)]
struct Stored {
    wheels: u8,
    /// Empty for the ten digits. Wheels that differ have a space between them.
    alphabet: String,
    clues: Vec<PackedClue>,
}

versions!(Stored);

impl Puzzle {
    /// A URL-safe text that holds the whole puzzle, and opens it in every later release.
    pub fn id(&self) -> String {
        let lock = self.lock();
        let alphabet = match lock.alphabet() {
            _ if !lock.is_plain() => lock.own_wheels().join(" "),
            alphabet if *alphabet == Alphabet::digits() => String::new(),
            alphabet => alphabet.to_string(),
        };
        let stored = Stored {
            wheels: lock.wheels() as u8,
            alphabet,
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
    let wheels = stored.wheels.into();
    let lock = match stored.alphabet.as_str() {
        "" => Lock::new(wheels, Alphabet::digits()),
        each if each.contains(' ') => Lock::parse_wheels(wheels, each.split(' ')),
        custom => Lock::new(wheels, custom.parse().ok()?),
    }
    .ok()?;
    let clues = stored.clues.into_iter().map(|clue| clue.clue(&lock)).collect::<Option<_>>()?;
    Puzzle::new(lock, clues).ok()
}
