//! What daemons hold, and what a player has won so far.

use crate::play::arcade::Clock;

/// A help on later boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// One more in the buffer, on the next two boards.
    Slot,
    /// More time, on every later board.
    Seconds,
    /// Starts a board again, with a fresh clock.
    Retry,
    /// Changes one cell of a board.
    Wildcard,
}

/// What uploading a daemon wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// By its index among the vault's.
    Clue(u8),
    Tool(Tool),
}

/// The clues that were won, and the tools that are left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kit {
    /// In the order that they were won.
    pub clues: Vec<u8>,
    /// The extra slots on this board, and on the one after.
    pub slots: usize,
    pub slots_after: usize,
    pub seconds: u32,
    pub retries: u8,
    pub wildcards: u8,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Slot, Self::Seconds, Self::Retry, Self::Wildcard];
    /// What one prize of each gives.
    pub const SECONDS: u32 = 40;
    pub const RETRIES: u8 = 2;
    pub const WILDCARDS: u8 = 2;
}

impl Prize {
    /// Seconds are nothing to a player without a clock, who gets retries in their place.
    pub fn on(self, clock: Clock) -> Self {
        match (self, clock) {
            (Self::Tool(Tool::Seconds), Clock::Off) => Self::Tool(Tool::Retry),
            _ => self,
        }
    }
}

impl Kit {
    /// Moves on from a board with what was won there.
    pub(super) fn move_on(&mut self, prizes: impl IntoIterator<Item = Prize>) {
        self.slots = std::mem::take(&mut self.slots_after);
        prizes.into_iter().for_each(|prize| self.add(prize));
    }

    fn add(&mut self, prize: Prize) {
        match prize {
            Prize::Clue(clue) => self.clues.push(clue),
            Prize::Tool(Tool::Slot) => (self.slots, self.slots_after) = (self.slots + 1, 1),
            Prize::Tool(Tool::Seconds) => self.seconds += Tool::SECONDS,
            Prize::Tool(Tool::Retry) => self.retries += Tool::RETRIES,
            Prize::Tool(Tool::Wildcard) => self.wildcards += Tool::WILDCARDS,
        }
    }
}
