//! The rule that most solvers use, as a baseline for the benchmarks.

use super::field::{Field, Probe};
use super::position::Position;
use crate::lock::{Code, Puzzle};

/// The guess that leaves the fewest codes at worst: of several, one that could win, and the lowest.
pub fn knuth(puzzle: &Puzzle) -> Option<Code> {
    let position = Position::of(puzzle)?;
    let field = Field::new(puzzle.lock(), &position.codes);
    let rank = |guess: &Probe| {
        let split = field.split(guess);
        (split.groups().max(), split.groups().sum::<usize>())
    };
    position.guesses().into_iter().min_by_key(rank).map(|guess| guess.code)
}
