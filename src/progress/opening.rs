//! What each finished lock earned.

use serde::{Deserialize, Serialize};

use super::ledger::Record;
use super::{Seconds, key_of};
use crate::lock::play::Game;
use crate::lock::{Difficulty, stored};

/// Where a lock came from. Each source has its own tally.
/// A lock that came from several counts for the first of them in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Source {
    /// Shipped with the site.
    Pack,
    /// The lock of some day.
    Daily,
    /// Made on the device.
    Endless,
    /// Opened from a link.
    Link,
}

/// What the first opening of a lock earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    key: u64,
    pub(super) source: Source,
    when: Seconds,
    /// Stored, so that a later change to ratings takes nothing away.
    pub points: u32,
    /// From 1 to 3.
    pub stars: u8,
    #[serde(with = "stored::Difficulty")]
    pub(super) difficulty: Difficulty,
}

/// The locks opened from one source, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many.
    pub locks: u32,
    /// Their points together.
    pub points: u32,
}

impl Opening {
    pub(super) fn of(game: &Game, source: Source, when: Seconds) -> Self {
        Self {
            key: key_of(&game.puzzle().id()),
            source,
            when,
            points: game.points().left(),
            stars: game.points().stars(),
            difficulty: game.grade().difficulty(),
        }
    }
}

impl Record for Opening {
    fn key(&self) -> u64 {
        self.key
    }

    fn merge(&mut self, other: Self) {
        let order = |it: &Self| [it.when, it.points, it.stars.into(), it.difficulty as u32];
        let first = if order(&other) < order(self) { other } else { *self };
        *self = Self { source: self.source.min(other.source), ..first };
    }
}
