//! Filling a set with different puzzles, in an order that only the seed decides.

use super::random::nth_seed;
use crate::common::message::Message;

/// This many repeats in a row mean that the settings have next to nothing new left.
const MAX_REPEATS: usize = 1_000;

/// Hands out a set's seeds, and counts what comes of them.
pub struct Quota {
    wanted: usize,
    seed: u32,
    tried: u32,
    made: usize,
    repeats: usize,
}

impl Quota {
    /// For `wanted` different puzzles.
    pub fn new(wanted: usize, seed: u32) -> Self {
        Self { wanted, seed, tried: 0, made: 0, repeats: 0 }
    }

    /// Whether the set is full.
    pub fn is_met(&self) -> bool {
        self.made == self.wanted
    }

    /// The next seeds, to try side by side: `most` of them, or fewer if fewer may do. Rounds start
    /// at one, so that a request that cannot be met fails once and not on every core.
    pub fn round(&self, most: usize) -> Vec<u32> {
        let useful = self.wanted - self.made + self.repeats;
        let size = (self.tried as usize).clamp(1, most).min(useful) as u32;
        (0..size).map(|ahead| nth_seed(self.seed, self.tried.wrapping_add(ahead))).collect()
    }

    /// Takes the outcome of the next seed. The error says that there are no more to be had.
    pub fn count(&mut self, is_new: bool) -> Result<(), Message> {
        self.tried = self.tried.wrapping_add(1);
        self.made += usize::from(is_new);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats <= MAX_REPEATS {
            return Ok(());
        }
        Err(message!("set-runs-out", made = self.made, wanted = self.wanted))
    }

    /// The next seed, unless the set is full.
    pub(crate) fn next_seed(&self) -> Option<u32> {
        (!self.is_met()).then(|| nth_seed(self.seed, self.tried))
    }
}
