//! Finished heists, and the bests that they add up to.

use super::records::FinishedHeist;
use super::{Detail, Progress, PuzzleResult, hash_of};
use crate::common::day::Day;
use crate::heist::{Code, Heist, Level};
use crate::play::arcade::Clock;
use crate::play::lock::Ending;

/// The player's record at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeistBests {
    pub played: u32,
    pub opened: u32,
    pub at_first_try: u32,
    pub haul: u32,
}

impl Heist {
    /// `None` until it has ended.
    pub fn result(&self) -> Option<PuzzleResult> {
        let is_opened = self.vault()?.ending()?.0 == Ending::Opened;
        let detail = Detail::Heist {
            tries: self.tries.len() as u32,
            codes: self.job.codes_left(&self.kit().clues) as u32,
            daemons: self.daemons(),
            clock: self.goes.iter().map(|go| go.session.timing.clock).max()?,
        };
        Some(PuzzleResult { solved: is_opened, points: Some(self.haul(is_opened)), detail })
    }
}

impl Progress {
    /// Records a heist that has ended. The first result stands.
    pub fn record_heist(&mut self, heist: &Heist) {
        let code = heist.job().code;
        if let Some(result) = heist.result().filter(|_| self.heist_result(code).is_none()) {
            self.heists.add(FinishedHeist {
                key: hash_of(&code.to_string()),
                result,
                level: code.level,
            });
        }
    }

    /// Whether they have finished no board, in a heist or out of one.
    pub fn is_new_to_breach(&self) -> bool {
        self.bests.is_newcomer() && self.heists.all().is_empty()
    }

    /// Whether the board at hand is the first that the player has ever met.
    pub fn is_first_board(&self, heist: &Heist) -> bool {
        self.is_new_to_breach() && heist.boards_done() == 0
    }

    /// The clock for a heist's next board. `setting` is the one that the player has asked for.
    pub fn heist_clock(&self, heist: &Heist, setting: Clock, today: Day) -> Clock {
        let code = heist.job().code;
        match self.rival(&code.to_string()).and_then(PuzzleResult::timing) {
            // More time is a need, so the player's own setting stands if it gives more.
            Some((theirs, _)) => theirs.max(setting),
            // A newcomer is spared the clock, but not where the result is compared with others'.
            None if self.is_first_board(heist) && code != Code::of_week(today) => Clock::Off,
            None => setting,
        }
    }

    pub fn heist_result(&self, code: Code) -> Option<PuzzleResult> {
        self.heists.get(hash_of(&code.to_string())).map(|heist| heist.result)
    }

    pub fn heist_bests(&self, level: Level) -> HeistBests {
        let mut bests = HeistBests::default();
        for heist in self.heists.all().iter().filter(|it| it.level == level) {
            let PuzzleResult { solved, points, detail } = heist.result;
            let took_one_try = matches!(detail, Detail::Heist { tries: 1, .. });
            bests.played += 1;
            bests.opened += u32::from(solved);
            bests.at_first_try += u32::from(solved && took_one_try);
            bests.haul = bests.haul.max(points.unwrap_or(0));
        }
        bests
    }
}
