//! What a lock is worth, and what help and mistakes cost.

use crate::lock::{Grade, Lock};

/// Like the other percentages, it is of the lock's whole points.
const REASONING_PERCENT: u32 = 10;
/// More than a hint's reasoning, so that a guess never pays.
const SLIP_PERCENT: u32 = 20;
const FLOOR_PERCENT: u32 = 10;
const LIVE_POINTS: u32 = 120;

/// The points that opening a lock would earn now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    whole: u32,
    left: u32,
    /// Nothing takes the points below this but showing the solution. In a tutorial it is the whole.
    floor: u32,
    /// How many more wrong codes cost nothing.
    free_tries: usize,
    /// Whether a hint has cost it its third star.
    is_helped: bool,
}

impl Points {
    pub(super) fn new(grade: Grade, is_tutorial: bool) -> Self {
        // A multiple of 20, so that every price is a whole number.
        let whole = 20 * (3 + grade.rating() / 10);
        Self {
            whole,
            left: whole,
            floor: if is_tutorial { whole } else { whole * FLOOR_PERCENT / 100 },
            free_tries: 0,
            is_helped: false,
        }
    }

    /// A live game's tries are its clues, so as many are free as careful play can need.
    pub(super) fn live(lock: &Lock) -> Self {
        Self {
            whole: LIVE_POINTS,
            left: LIVE_POINTS,
            floor: LIVE_POINTS * FLOOR_PERCENT / 100,
            free_tries: (lock.wheels() + lock.alphabet().len()) / 2,
            is_helped: false,
        }
    }

    /// How many more wrong codes cost nothing.
    pub fn free_tries(self) -> usize {
        self.free_tries
    }

    /// What a clean opening earns.
    pub fn whole(self) -> u32 {
        self.whole
    }

    /// What is left of that.
    pub fn left(self) -> u32 {
        self.left
    }

    /// Three for the whole with no hint, two for at least half, else one.
    pub fn stars(self) -> u8 {
        let is_flawless = self.left == self.whole && !self.is_helped;
        1 + u8::from(2 * self.left >= self.whole) + u8::from(is_flawless)
    }

    pub(super) fn after_wrong_code(self) -> Self {
        match self.free_tries.checked_sub(1) {
            Some(free_tries) => Self { free_tries, ..self },
            None => Self { left: (self.left / 2).max(self.floor), ..self },
        }
    }

    pub(super) fn after_question(self) -> Self {
        Self { is_helped: self.floor < self.whole, ..self }
    }

    pub(super) fn after_reasoning(self) -> Self {
        self.less(REASONING_PERCENT)
    }

    pub(super) fn after_slip(self) -> Self {
        self.less(SLIP_PERCENT)
    }

    fn less(self, percent: u32) -> Self {
        let cost = self.whole * percent / 100;
        Self { left: self.left.saturating_sub(cost).max(self.floor), ..self }
    }

    pub(super) fn after_reveal(self) -> Self {
        Self { left: if self.floor == self.whole { self.whole } else { 0 }, ..self }
    }
}
