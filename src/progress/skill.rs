//! What shows that a player is getting better: their form at each difficulty, and the techniques
//! that they have met.

use super::records::FinishedLock;
use super::{Progress, Seconds, hash_of};
use crate::common::sort::Arrange;
use crate::lock::{Difficulty, Technique};

const LATELY: usize = 10;

/// Techniques, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Techniques(pub u32);

/// The player's record at locks of one difficulty. Live games have their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub opened: usize,
    /// How many were opened with three stars.
    pub flawless: usize,
    /// The most of those in a row.
    pub best_run: usize,
    /// The quickest of those.
    pub best_time: Option<Seconds>,
    /// The stars of the last few, oldest first.
    pub lately: Vec<u32>,
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<All: IntoIterator<Item = Technique>>(all: All) -> Self {
        Self(all.into_iter().fold(0, |bits, technique| bits | 1 << technique as u32))
    }
}

impl Progress {
    /// Notes what the explanation of a finished lock uses. Only the worker can find that out.
    pub fn meet(&mut self, id: &str, techniques: Techniques) {
        if let Some(lock) = self.locks.get(hash_of(id)).cloned() {
            self.locks.add(FinishedLock { techniques, ..lock });
        }
    }

    /// Whether the lock with this id is opened, but its techniques are not recorded yet.
    pub fn is_unstudied(&self, id: &str) -> bool {
        let lock = self.locks.get(hash_of(id)).filter(|_| self.live_result(id).is_none());
        lock.is_some_and(|lock| lock.result.solved && lock.techniques == Techniques::default())
    }

    /// How many of the opened locks call for a technique.
    pub fn times_met(&self, technique: Technique) -> usize {
        let Techniques(bit) = [technique].into_iter().collect();
        self.locks.all().iter().filter(|it| it.result.solved && it.techniques.0 & bit != 0).count()
    }

    pub fn form(&self, difficulty: Difficulty) -> Form {
        let is_counted =
            |it: &&FinishedLock| it.difficulty == difficulty && self.live.get(it.key).is_none();
        let mut locks: Vec<_> = self.locks.all().iter().filter(is_counted).collect();
        locks.arrange_by_key(|lock| lock.when);
        let all: Vec<_> = locks.iter().map(|lock| lock.result.stars_won()).collect();
        let flawless = locks.iter().filter(|lock| lock.result.stars_won() == 3);
        Form {
            opened: all.iter().filter(|&&stars| stars > 0).count(),
            flawless: flawless.clone().count(),
            best_run: all.split(|&stars| stars < 3).map(<[_]>::len).max().unwrap_or(0),
            best_time: flawless.filter_map(|lock| Some(lock.account.as_ref()?.seconds)).min(),
            lately: all[all.len().saturating_sub(LATELY)..].to_vec(),
        }
    }
}
