//! How hard a puzzle is for a person who keeps notes.

use super::groups::groups;
use super::sieve::{Diagram, Outline, Space, select_all};
use crate::lock::pins::Pinning;
use crate::lock::{Difficulty, Puzzle};

/// Seconds of sweeping, and several times what the largest generated puzzles take.
const WORK_LIMIT: u64 = 3_000_000_000;
/// What trying one group costs besides its sweep.
const GROUP_WORK: usize = 200;

/// The difficulty of a puzzle with one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    depth: usize,
    rating: u32,
}

impl Grade {
    /// `effort` is the options still open, summed over the rounds at the full depth.
    pub(crate) fn new(depth: usize, effort: usize) -> Self {
        let within_band = 100 * effort / (effort + 100);
        Self { depth, rating: (100 * (depth - 1) + within_band) as u32 }
    }

    /// The fewest clues that a step must be allowed to combine for steps to reach the answer.
    pub fn depth(self) -> usize {
        self.depth
    }

    /// Easy at depth 1, medium at 2, hard from 3.
    pub fn difficulty(self) -> Difficulty {
        match self.depth {
            1 => Difficulty::Easy,
            2 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// A finer order, by the work that the steps take. One more true clue never raises it. The
    /// scale may change between releases.
    pub fn rating(self) -> u32 {
        self.rating
    }
}

impl Puzzle {
    /// How hard the puzzle is. `None` unless exactly one code fits, and for a puzzle too large to
    /// grade: over 12 million codes, or dozens of clues that only work many at a time. One that is
    /// played pin by pin has the grade that its arguments earned when it was made.
    pub fn grade(&self) -> Option<Grade> {
        self.lock().check_small_enough_to_reason().ok()?;
        let (space, diagrams) = self.compiled();
        let clues = select_all(&diagrams);
        if space.count_up_to(&clues, &space.everything(), 2) != 1 {
            return None;
        }
        self.pinning.map(Pinning::grade).or_else(|| grade(&space, &clues, usize::MAX))
    }
}

/// Grades clues that fit one code, giving up past `max_depth`.
///
/// A round writes down all that every group of clues adds to the notes as they stood before it.
/// With one more clue the notes are at least as far after every round, so the rating cannot rise.
pub(crate) fn grade(space: &Space, clues: &[&Diagram], max_depth: usize) -> Option<Grade> {
    let deadline = space.work() + WORK_LIMIT;
    let mut notes = space.everything();
    for depth in 1..=max_depth.min(clues.len()) {
        let mut effort = 0;
        loop {
            effort += notes.doubt();
            let next = round(space, clues, depth, &notes, deadline)?;
            if next.doubt() == 0 {
                return Some(Grade::new(depth, effort));
            }
            if next == notes {
                break;
            }
            notes = next;
        }
    }
    None
}

fn round(
    space: &Space,
    clues: &[&Diagram],
    size: usize,
    notes: &Outline,
    deadline: u64,
) -> Option<Outline> {
    let mut next = *notes;
    let mut cited = Vec::with_capacity(size);
    for group in groups(clues.len(), size) {
        space.spend(GROUP_WORK);
        if space.work() > deadline {
            return None;
        }
        cited.clear();
        cited.extend(group.iter().map(|&index| clues[index]));
        next.narrow(&space.outline(&cited, notes));
        if next.doubt() == 0 {
            break;
        }
    }
    Some(next)
}
