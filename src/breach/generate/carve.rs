//! Carving a legal path through a grid by a random walk that backtracks.

use crate::breach::Cell;
use crate::breach::model::route::next_cells;
use crate::common::random::Random;

/// After this many, the walk settles for the longest path it has found.
const MAX_BACKTRACKS: usize = 1_000;

/// A path of `length` picks from the top row, or the longest found.
pub(crate) fn carve(rows: usize, columns: usize, length: usize, random: &mut Random) -> Vec<Cell> {
    let mut path = Vec::new();
    let mut longest = Vec::new();
    // For each step so far, the cells not yet tried. A dead end has left its list, so the walk
    // never enters it again.
    let mut untried = vec![next_cells(&path, rows, columns)];
    let mut backtracks = 0;
    while longest.len() < length && backtracks < MAX_BACKTRACKS {
        let Some(choices) = untried.last_mut() else { break };
        if choices.is_empty() {
            untried.pop();
            path.pop();
            backtracks += 1;
        } else {
            path.push(choices.swap_remove(random.below(choices.len())));
            untried.push(next_cells(&path, rows, columns));
            if path.len() > longest.len() {
                longest.clone_from(&path);
            }
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backtracks_out_of_dead_ends_to_fill_a_small_grid() {
        for seed in 0..50 {
            assert_eq!(carve(4, 4, 16, &mut Random::new(seed)).len(), 16);
        }
    }

    #[test]
    fn settles_for_the_longest_path_there_is() {
        // Picks pair up along rows and along columns, which a 3×3 grid allows for seven at most.
        assert_eq!(carve(3, 3, 9, &mut Random::new(1)).len(), 7);
    }
}
