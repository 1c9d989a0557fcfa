//! The plain method: a list of codes, filtered one by one. It is the oracle of the tests and the
//! baseline of the benchmarks.

use crate::lock::{Code, Puzzle};

/// Every code that fits, and how many are left after each clue.
pub fn solve(puzzle: &Puzzle) -> (Vec<Code>, Vec<u64>) {
    let lock = puzzle.lock();
    let mut codes: Vec<Code> = (0..lock.code_count() as u32).map(|n| lock.nth_code(n)).collect();
    let mut remaining = Vec::new();
    for clue in puzzle.clues() {
        codes.retain(|code| clue.fits(lock, code));
        remaining.push(codes.len() as u64);
    }
    (codes, remaining)
}
