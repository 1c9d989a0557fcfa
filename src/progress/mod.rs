//! What a player has achieved in both games.

mod pack;

use serde::{Deserialize, Serialize};

pub use self::pack::{Chapter, Entry, Pack};
use crate::breach::Tier;
use crate::breach::arcade::{Arcade, Clock};
use crate::envelope::{self, Content, OpenError};
use crate::lock::play::Game;

const KEY: crc::Crc<u64, crc::NoTable> = crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ);

/// Where a lock came from. Each source has its own tally, and only packs count for the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// Shipped with the site.
    Pack,
    /// Made on the device.
    Endless,
    /// Opened from a link.
    Link,
}

/// What the first opening of a lock earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// A hash of the lock's id, a fifth of its size.
    key: u64,
    source: Source,
    /// Stored, so that a later change to ratings takes nothing away.
    pub points: u32,
    /// From 1 to 3.
    pub stars: u8,
}

/// The locks opened from one source, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many.
    pub locks: u32,
    /// Their points together.
    pub points: u32,
}

/// The bests of Breach's endless runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    /// The most points between two losses.
    pub score: u32,
    /// The most wins in a row.
    pub streak: u32,
    tier: u8,
    has_finished_a_board: bool,
}

impl Bests {
    /// The highest tier reached, from which a new run may start.
    pub fn tier(self) -> Tier {
        Tier::new(self.tier).unwrap_or(Tier::FIRST)
    }

    /// Whether the player has yet to finish a board.
    pub fn is_newcomer(self) -> bool {
        !self.has_finished_a_board
    }

    /// The clock for the next board: the one asked for, but none on the first board ever.
    pub fn clock(self, asked: Clock) -> Clock {
        if self.is_newcomer() { Clock::Off } else { asked }
    }
}

/// Every result. Nothing here ever gets worse, so recording the same thing twice is harmless.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    openings: Vec<Opening>,
    bests: Bests,
}

impl Progress {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        envelope::seal(Content::Progress, self)
    }

    /// Opens a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        envelope::open(Content::Progress, text)
    }

    /// Records a finished lock. The first opening stands.
    pub fn record_lock(&mut self, game: &Game, source: Source) {
        let id = game.puzzle().id();
        if game.ending().is_some() && self.opening(&id).is_none() {
            let (points, stars) = (game.points().left(), game.points().stars());
            self.openings.push(Opening { key: KEY.checksum(id.as_bytes()), source, points, stars });
        }
    }

    /// The result for the lock with this id.
    pub fn opening(&self, id: &str) -> Option<Opening> {
        let key = KEY.checksum(id.as_bytes());
        self.openings.iter().copied().find(|opening| opening.key == key)
    }

    /// The locks opened from one source.
    pub fn tally(&self, source: Source) -> Tally {
        let own = self.openings.iter().filter(|opening| opening.source == source);
        own.fold(Tally::default(), |tally, opening| Tally {
            locks: tally.locks + 1,
            points: tally.points.saturating_add(opening.points),
        })
    }

    /// Raises the bests to where the run stands.
    pub fn record_breach(&mut self, arcade: &Arcade) {
        let (run, bests) = (arcade.run(), &mut self.bests);
        bests.score = bests.score.max(run.score);
        bests.streak = bests.streak.max(run.streak);
        bests.tier = bests.tier.max(run.tier().number());
        bests.has_finished_a_board |=
            arcade.session().is_some_and(|now| now.game().outcome().is_some());
    }

    /// The bests of Breach.
    pub fn bests(&self) -> Bests {
        self.bests
    }
}
