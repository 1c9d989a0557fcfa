//! How the puzzles of each day went.

use super::ledger::Record;
use super::{Day, PuzzleResult};

/// One of a day's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Which one.
    pub daily: Daily,
    /// Whether it was begun before its day was over. It may be finished at any time.
    pub on_time: bool,
    /// `None` while it is under way.
    pub result: Option<PuzzleResult>,
}

impl Attempt {
    /// Whether it makes its day count for the streak.
    pub fn keeps_day(&self) -> bool {
        self.on_time && self.result.is_some_and(|result| result.solved)
    }
}

impl Record for Attempt {
    fn key(&self) -> u64 {
        self.daily.key()
    }

    fn merge(&mut self, other: Self) {
        self.on_time |= other.on_time;
        self.result = self.result.max(other.result);
    }
}

/// Days in a row on which a daily puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still alive. Today does not break it before it is over.
    pub current: u32,
    /// The longest there has been.
    pub best: u32,
}

impl Streak {
    /// `attempts` are in the order of their days. One that is still to come counts once it has.
    pub(super) fn of(attempts: &[Attempt], today: Day) -> Self {
        let today = u32::from(today.0);
        let (mut streak, mut run) = (Self::default(), 0..0);
        for attempt in
            attempts.iter().filter(|it| it.keeps_day() && u32::from(it.daily.day().0) <= today)
        {
            let day = u32::from(attempt.daily.day().0);
            run = if day <= run.end && !run.is_empty() { run.start } else { day }..day + 1;
            streak.best = streak.best.max(run.end - run.start);
            if run.end >= today {
                streak.current = streak.current.max(run.end - run.start);
            }
        }
        streak
    }
}
