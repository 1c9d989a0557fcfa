//! Plain exhaustive search. It is the oracle of the tests and the baseline of the benchmarks.

use std::cmp::Reverse;

use crate::breach::model::matching::run_start;
use crate::breach::model::route::next_cells;
use crate::breach::{Board, Cell, Goal};

/// The greatest value of any path that starts with `start`, and the fewest picks that reach it.
pub fn optimum(board: &Board, start: &[Cell], goal: Goal) -> (i64, usize) {
    let (value, Reverse(picks)) = best(board, &goal.weights(board), &mut start.to_vec());
    (value, picks)
}

/// The value of the daemons that `path` uploads.
pub fn value(board: &Board, path: &[Cell], goal: Goal) -> i64 {
    weigh(board, &goal.weights(board), path)
}

fn weigh(board: &Board, weights: &[i64], path: &[Cell]) -> i64 {
    let buffer = board.spell(path);
    let daemons = board.daemons().iter().zip(weights);
    daemons.filter(|(daemon, _)| run_start(daemon, &buffer).is_some()).map(|(_, w)| w).sum()
}

fn best(board: &Board, weights: &[i64], path: &mut Vec<Cell>) -> (i64, Reverse<usize>) {
    let mut found = (weigh(board, weights, path), Reverse(path.len()));
    if path.len() < board.buffer() {
        for cell in next_cells(path, board.rows(), board.columns()) {
            path.push(cell);
            found = found.max(best(board, weights, path));
            path.pop();
        }
    }
    found
}
