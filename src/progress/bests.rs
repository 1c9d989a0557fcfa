//! The bests of Breach.

use crate::breach::Tier;
use crate::play::arcade::{Arcade, Clock};

/// The bests of Breach's endless runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    /// The most points between two losses.
    pub score: u32,
    /// The most wins in a row.
    pub streak: u32,
    pub(crate) tier: u8,
    pub(crate) has_finished_a_board: bool,
}

impl Bests {
    pub(super) fn of(arcade: &Arcade) -> Self {
        let run = arcade.run();
        Self {
            score: run.score,
            streak: run.streak,
            tier: run.tier().number(),
            has_finished_a_board: arcade
                .session()
                .is_some_and(|now| now.game().outcome().is_some()),
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.streak = self.streak.max(other.streak);
        self.tier = self.tier.max(other.tier);
        self.has_finished_a_board |= other.has_finished_a_board;
    }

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
