//! The puzzles of each day, and how they went.

use serde::{Deserialize, Serialize};

use super::ledger::Record;
use super::{Day, Feat, Seconds};
use crate::envelope::{self, Content};
use crate::lock::Difficulty::{self, Easy, Hard, Medium};
use crate::lock::{Alphabet, Error, Generated, Lock, Recipe};

/// Wheels and difficulty from Monday: harder up to Saturday, then a long and gentle Sunday.
const LOCKS: [(usize, Difficulty); 7] =
    [(3, Easy), (4, Easy), (3, Medium), (4, Medium), (3, Hard), (4, Hard), (5, Easy)];

impl Day {
    /// The day's lock.
    pub fn lock(self) -> Result<Generated, Error> {
        let (wheels, difficulty) = LOCKS[self.weekday()];
        Recipe::new(Lock::new(wheels, Alphabet::digits())?)
            .difficulty(difficulty)
            .generate(self.seed())
    }
}

/// One of a day's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Daily {
    /// Its lock.
    Lock(Day),
    /// Its board.
    Board(Day),
}

impl Daily {
    /// The day that it belongs to.
    pub fn day(self) -> Day {
        let (Self::Lock(day) | Self::Board(day)) = self;
        day
    }

    pub(super) fn key(self) -> u64 {
        u64::from(self.day().0) << 1 | u64::from(matches!(self, Self::Board(_)))
    }
}

/// The first attempt at a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Which one.
    pub daily: Daily,
    /// Whether it was begun before its day was over. It may be finished at any time.
    pub on_time: bool,
    pub(super) ended: Option<(Seconds, Feat)>,
}

impl Attempt {
    /// `None` while it is under way.
    pub fn feat(&self) -> Option<Feat> {
        self.ended.map(|(_, feat)| feat)
    }

    /// Whether it makes its day count for the streak.
    pub fn keeps_day(&self) -> bool {
        self.on_time && self.feat().is_some_and(|feat| feat.solved)
    }
}

impl Record for Attempt {
    fn key(&self) -> u64 {
        self.daily.key()
    }

    fn merge(&mut self, other: Self) {
        self.on_time |= other.on_time;
        // Any order will do for two in the same second, and that of their bytes takes no code.
        let order = |(when, feat)| (when, envelope::seal(Content::Feat, &(0_u8, feat)));
        if other.ended.is_some_and(|theirs| self.ended.is_none_or(|own| order(theirs) < order(own)))
        {
            self.ended = other.ended;
        }
    }
}

/// Days in a row on which a daily puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// The run that is still alive. Today does not break it before it is over.
    pub current: u32,
    /// The longest there has been.
    pub best: u32,
}

impl Streak {
    /// `attempts` are in the order of their days. Some may lie after `today`, if the clock went back.
    pub(super) fn of(attempts: &[Attempt], today: Day) -> Self {
        let today = u32::from(today.0);
        let (mut streak, mut run) = (Self::default(), 0..0);
        for attempt in attempts.iter().filter(|attempt| attempt.keeps_day()) {
            let day = u32::from(attempt.daily.day().0);
            run = if day <= run.end && !run.is_empty() { run.start } else { day }..day + 1;
            streak.best = streak.best.max(run.end - run.start);
            if run.start <= today + 1 && run.end >= today {
                streak.current = streak.current.max(run.end - run.start);
            }
        }
        streak
    }
}
