//! The exact solver: the greatest value, in the fewest picks.
//!
//! One automaton follows all daemons. A memoised bound that ignores cell reuse guides a branch and
//! bound over real paths, and is so nearly exact that the first path tried is usually the best.

mod automaton;
mod bounds;
pub mod plain;
mod search;

use self::bounds::Bounds;
use self::search::Search;
use super::model::matching::{run_start, uploads_by_shortcut};
use super::{Board, Cell};

/// Positions to expand: about a second's worth. A 7×7 grid with a buffer of 9 has under 2.4
/// million in all, so up to there the search always finishes.
const WORK_LIMIT: u32 = 8_000_000;
/// For each of the small searches that follow the main one.
const EXTRA_WORK: u32 = 50_000;

/// What to upload when not everything can be. A board's own rewards come before either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// As many daemons as possible; among as many, those that `Priority` prefers.
    #[default]
    Most,
    /// Each daemon outweighs all those before it together.
    Priority,
}

impl Goal {
    fn weights(self, board: &Board) -> Vec<i64> {
        let count = board.daemons().len();
        match (board.rewards(), self) {
            (Some(rewards), _) => rewards.iter().map(|&reward| reward.into()).collect(),
            (None, Self::Most) => (0..count).map(|index| (1 << count) + (1 << index)).collect(),
            (None, Self::Priority) => (0..count).map(|index| 1 << index).collect(),
        }
    }
}

/// The best path found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    path: Vec<Cell>,
    uploaded: Vec<usize>,
    optimal: bool,
}

impl Solution {
    /// The picks. Empty when nothing is worth uploading.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The indexes of the daemons that the path uploads.
    pub fn uploaded(&self) -> &[usize] {
        &self.uploaded
    }

    /// `false` only if the limit on work ended the search before it had proved the path best.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }
}

impl Board {
    /// The path of greatest value, and of those the shortest.
    pub fn solve(&self, goal: Goal) -> Solution {
        solve(self, &[], goal)
    }

    /// The fewest picks that upload every daemon, if any do.
    pub fn par(&self) -> Option<usize> {
        self.win_from(&[]).map(|path| path.len())
    }

    /// A shortest path that begins with the legal picks `start` and uploads every daemon.
    pub(crate) fn win_from(&self, start: &[Cell]) -> Option<Vec<Cell>> {
        let best = maximise(self, start, &vec![1; self.daemons().len()]);
        (best.uploaded.len() == self.daemons().len()).then_some(best.path)
    }
}

/// As [`Board::solve`], with only some of the daemons worth anything.
pub fn solve_for(board: &Board, goal: Goal, is_wanted: &dyn Fn(usize) -> bool) -> Solution {
    let weigh = |(daemon, weight)| if is_wanted(daemon) { weight } else { 0 };
    let weights: Vec<_> = goal.weights(board).into_iter().enumerate().map(weigh).collect();
    maximise(board, &[], &weights)
}

/// A shortest path that uploads every daemon.
pub fn shortest_win(board: &Board) -> Option<Vec<Cell>> {
    board.win_from(&[])
}

pub(crate) fn solve(board: &Board, start: &[Cell], goal: Goal) -> Solution {
    maximise(board, start, &goal.weights(board))
}

fn maximise(board: &Board, start: &[Cell], weights: &[i64]) -> Solution {
    let buffer = board.buffer();
    let bounds = &mut Bounds::new(board, weights);
    let best = (0, Vec::new());
    let mut search = Search { bounds, accepts: &|_| true, reserve: 0, work: WORK_LIMIT, best };
    search.run(start, buffer);
    let optimal = search.work > 0;
    if !optimal {
        // It spent itself deep in one corner, so short paths elsewhere have not been seen.
        for reserve in (1..buffer).rev() {
            (search.reserve, search.work) = (reserve, EXTRA_WORK);
            search.run(start, buffer);
        }
    }

    let holds_under_shortcut = |path: &[Cell]| {
        let codes = board.spell(path);
        let agree = |daemon: &Vec<_>| {
            run_start(daemon, &codes).is_some() == uploads_by_shortcut(daemon, &codes)
        };
        board.daemons().iter().all(agree)
    };
    if !holds_under_shortcut(&search.best.1) {
        search.best.0 -= 1;
        search = Search { accepts: &holds_under_shortcut, reserve: 0, work: EXTRA_WORK, ..search };
        search.run(start, buffer);
    }

    let path = search.best.1;
    Solution { uploaded: board.uploaded_by(&path), path, optimal }
}
