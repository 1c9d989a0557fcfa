//! What is kept of each finished puzzle. The first result on a device stands, and where two
//! devices disagree, the better.

use std::cmp::Reverse;

use super::ledger::Record;
use super::{PuzzleResult, Seconds, Techniques};
use crate::heist::Level;
use crate::lock::Difficulty;
use crate::play::arcade::Play;
use crate::play::lock::{Beat, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinishedLock {
    pub key: u64,
    pub source: Source,
    pub when: Seconds,
    /// With its points, so that a later change to ratings takes nothing away.
    pub result: PuzzleResult,
    pub difficulty: Difficulty,
    /// Version 1 kept none, and a tutorial has none.
    pub account: Option<Account>,
    pub techniques: Techniques,
}

/// How a lock was played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    pub seconds: Seconds,
    pub story: Vec<Beat>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FinishedBoard {
    pub key: u64,
    pub result: PuzzleResult,
    pub play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FinishedHeist {
    pub key: u64,
    pub result: PuzzleResult,
    pub level: Level,
}

/// The latest result that a friend has sent for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rival {
    pub key: u64,
    pub when: Seconds,
    pub result: PuzzleResult,
}

/// The locks opened from one source, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// One whose solution was shown is finished, but not opened.
    pub locks: u32,
    pub points: u32,
}

impl Record for FinishedLock {
    fn key(&self) -> u64 {
        self.key
    }

    fn merge(&mut self, other: Self) {
        self.source = self.source.min(other.source);
        self.when = self.when.min(other.when);
        self.difficulty = self.difficulty.max(other.difficulty);
        self.techniques.0 |= other.techniques.0;
        let rank = |it: &Self| (it.result, it.account.clone().map(Reverse));
        if rank(&other) > rank(self) {
            (self.result, self.account) = (other.result, other.account);
        }
    }
}

/// Of two such records the greater stands, so the order of their fields is what ranks them.
macro_rules! greater_stands {
    ($($record:ty),*) => {$(
        impl Record for $record {
            fn key(&self) -> u64 {
                self.key
            }

            fn merge(&mut self, other: Self) {
                *self = other.max(self.clone());
            }
        }
    )*};
}

greater_stands!(FinishedBoard, FinishedHeist, Rival);
