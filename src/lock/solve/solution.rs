//! Solving: start from all codes and strike out by each clue.

use std::rc::Rc;

use super::sieve::{Diagram, Outline, Space, select, select_all};
use crate::lock::model::notes::Notes;
use crate::lock::{Code, Puzzle, Reading};

/// How many solutions are listed; the rest are only counted.
const MAX_LISTED: usize = 100;

/// What the clues of a puzzle come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    count: u64,
    codes: Vec<Code>,
    remaining: Vec<u64>,
    redundant: Vec<usize>,
    conflict: Vec<usize>,
}

impl Solution {
    /// How many codes fit every clue.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first 100 of them, in the alphabet's order.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The code, if exactly one fits.
    pub fn answer(&self) -> Option<Code> {
        (self.count == 1).then(|| self.codes[0])
    }

    /// How many codes are left after each clue in turn.
    pub fn remaining(&self) -> &[u64] {
        &self.remaining
    }

    /// If any code fits: the index of each clue whose removal alone changes nothing.
    pub fn redundant(&self) -> &[usize] {
        &self.redundant
    }

    /// If no code fits: the indexes of clues that cannot hold together, none of them spare.
    pub fn conflict(&self) -> &[usize] {
        &self.conflict
    }
}

impl Puzzle {
    /// Finds the codes that fit, and which clues are needless or at fault.
    pub fn solve(&self) -> Solution {
        self.solve_as(None)
    }

    /// The same, with the guesses taken under another reading.
    pub(crate) fn solve_as(&self, reading: Option<Reading>) -> Solution {
        let (space, diagrams) = self.compiled_as(reading);
        let indexes = 0..diagrams.len();
        let tally = space.tally(&select(&diagrams, indexes.clone()), MAX_LISTED);
        let count = tally.remaining.last().copied().unwrap_or(self.lock().code_count());
        let (redundant, conflict) = match tally.remaining.iter().position(|&left| left == 0) {
            None => (indexes.filter(|&index| !tally.needed[index]).collect(), Vec::new()),
            Some(last) => (Vec::new(), conflict(&space, &diagrams[..=last], &space.everything())),
        };
        Solution { count, codes: tally.codes, remaining: tally.remaining, redundant, conflict }
    }

    /// A minimal set of clues that no code `within` an outline fits, given that none fits them all.
    pub(crate) fn conflict_within(&self, within: &Outline) -> Vec<usize> {
        let (space, diagrams) = self.compiled();
        conflict(&space, &diagrams, within)
    }

    #[doc(hidden)]
    pub fn count_fitting(&self) -> u64 {
        let (space, diagrams) = self.compiled();
        space.count(&select_all(&diagrams), &space.everything())
    }

    pub(crate) fn outline(&self) -> Outline {
        let (space, diagrams) = self.compiled();
        space.outline(&select_all(&diagrams), &space.everything())
    }

    /// All that is true of every code that fits.
    pub(crate) fn settled(&self) -> Notes {
        Notes::blank(self.lock()).narrowed_to(&self.outline())
    }
}

fn conflict(space: &Space, diagrams: &[Rc<Diagram>], within: &Outline) -> Vec<usize> {
    let satisfiable = |culprits: &[usize], prefix: usize| {
        let clues = select(diagrams, culprits.iter().copied().chain(0..prefix));
        space.count_up_to(&clues, within, 1) > 0
    };
    // The clue that ends the shortest failing prefix is needed, and no later one is.
    let mut culprits = Vec::new();
    while satisfiable(&culprits, 0) {
        let lengths: Vec<usize> =
            (1..culprits.first().copied().unwrap_or(diagrams.len())).collect();
        culprits.insert(0, lengths.partition_point(|&length| satisfiable(&culprits, length)));
    }
    culprits
}
