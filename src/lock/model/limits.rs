//! How large a padlock puzzle may be.

use std::ops::RangeInclusive;

/// On one lock.
pub const MAX_WHEELS: usize = 8;
/// On all of its wheels together.
pub const MAX_SYMBOLS: usize = 36;
pub const WHEELS: RangeInclusive<usize> = 2..=MAX_WHEELS;
pub const SYMBOLS: RangeInclusive<usize> = 2..=MAX_SYMBOLS;
pub const MAX_CLUES: usize = 100;
/// Bounds the partial sums that the solver tabulates for a linear clue.
pub const MAX_WEIGHT: i32 = 100;
/// The parts of a puzzle's formulas, each times the codes that it is tried on: a few seconds' work.
pub const MAX_ARITHMETIC: u64 = 300_000_000;
pub const MAX_CODES_TO_SOLVE: u64 = 100_000_000;
/// For grading, explaining and generating, which all sweep the codes many times.
pub const MAX_CODES_TO_REASON: u64 = 12_000_000;
