//! The one source of randomness: PCG32, drawn through 32-bit integers only, so that a seed means
//! the same on every platform.

use rand_core::Rng as _;
use rand_pcg::Pcg32;

/// The seed of a batch's `index`th puzzle. The first is `seed` itself, and no two are equal.
pub fn nth_seed(seed: u32, index: u32) -> u32 {
    // A large odd stride, so that batches from neighbouring seeds do not overlap.
    seed.wrapping_add(index.wrapping_mul(0x9E37_79B9))
}

pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"picklock");
        // Neighbouring states start out with related outputs, so the seed is spread first.
        Self(Pcg32::new(u64::from(seed).wrapping_mul(0x9E37_79B9_7F4A_7C15), STREAM))
    }

    /// A number in `0..bound`. For our small bounds the bias is under one part in ten million.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
