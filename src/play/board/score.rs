//! Points for a board.

use crate::breach::{Game, Outcome};

/// A game's points, item by item. Each is multiplied by the board's tier; a board that belongs to
/// no tier counts as tier 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    daemons: u32,
    time: u32,
    par: u32,
}

impl Score {
    /// For each uploaded daemon, 5 times the square of its length.
    pub fn daemons(self) -> u32 {
        self.daemons
    }

    /// For a win against the clock, 1 for each whole second under the board's normal time.
    pub fn time(self) -> u32 {
        self.time
    }

    /// For a win in as few picks as there can be, 25.
    pub fn par(self) -> u32 {
        self.par
    }

    /// All the items together.
    pub fn total(self) -> u32 {
        self.daemons + self.time + self.par
    }
}

impl Game {
    /// The points earned so far.
    pub fn score(&self) -> Score {
        let board = self.board();
        let tier = self.tier().map_or(1, |tier| u32::from(tier.number()));
        let lengths = self.uploaded().into_iter().map(|it| board.daemons()[it].len() as u32);
        let daemons = tier * lengths.map(|length| 5 * length * length).sum::<u32>();
        if self.outcome() != Some(Outcome::Won) {
            return Score { daemons, time: 0, par: 0 };
        }
        // Against the normal time, so that extra time is a help and not a bonus.
        let spare_ms =
            self.limit_ms().map(|_| board.time_limit_ms().saturating_sub(self.elapsed_ms()));
        let made_par = board.par() == Some(self.path().len());
        Score {
            daemons,
            time: tier * spare_ms.unwrap_or(0).div_euclid(1000),
            par: tier * 25 * u32::from(made_par),
        }
    }
}
