//! A puzzle as an id. It holds the lock and the clues, never the answer.

use serde::{Deserialize, Serialize};

use super::clue::PackedClue;
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};
use crate::lock::pins::Pinning;
use crate::lock::{Alphabet, Lock, Puzzle};

#[derive(Serialize, Deserialize)]
struct Stored {
    wheels: u8,
    /// Empty for the ten digits. Wheels that differ have a space between them.
    alphabet: String,
    clues: Vec<PackedClue>,
}

/// Only a lock that is played pin by pin is written in this version, so the others keep their ids.
#[derive(Serialize, Deserialize)]
struct Pinned {
    puzzle: Stored,
    pinning: Option<Pinning>,
}

versions!(Stored => Pinned);

impl From<Stored> for Pinned {
    fn from(puzzle: Stored) -> Self {
        Self { puzzle, pinning: None }
    }
}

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
        match self.pinning {
            None => id::encode(Format::LOCK_ID, &stored),
            pinning => id::encode(Format::LOCK_ID, &Pinned { puzzle: stored, pinning }),
        }
    }

    /// The puzzle that [`id`](Self::id) wrote.
    pub fn from_id(id: &str) -> Result<Self, IdError> {
        restore(id::decode(Format::LOCK_ID, id)?).ok_or(IdError::Damaged)
    }
}

fn restore(Pinned { puzzle: stored, pinning }: Pinned) -> Option<Puzzle> {
    let wheels = stored.wheels.into();
    let lock = match stored.alphabet.as_str() {
        "" => Lock::new(wheels, Alphabet::digits()),
        each if each.contains(' ') => Lock::parse_wheels(wheels, each.split(' ')),
        custom => Lock::new(wheels, custom.parse().ok()?),
    }
    .ok()?;
    let clues = stored.clues.into_iter().map(|clue| clue.clue(&lock)).collect::<Option<_>>()?;
    let puzzle = Puzzle::new(lock, clues).ok()?;
    match pinning {
        Some(pinning) => puzzle.pinned(pinning),
        None => Some(puzzle),
    }
}
