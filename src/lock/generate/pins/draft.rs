//! A lock with its first few stages.

use std::rc::Rc;

use crate::common::random::Random;
use crate::lock::model::notes::Notes;
use crate::lock::solve::sieve::{Diagram, Outline, Space, select_all};
use crate::lock::{Clue, Code, Kind, Lock, Puzzle, Technique};

/// What trying a clue on one code costs.
const CODE_WORK: usize = 40;

pub(super) struct Draft {
    pub puzzle: Puzzle,
    /// Those of its clues. Empty once the sample has every code that is left.
    diagrams: Vec<Rc<Diagram>>,
    /// Some of the codes that are left, drawn evenly.
    pub sample: Vec<Code>,
    /// All that is true of the codes that are left.
    pub truth: Notes,
    /// How many those are.
    pub left: u64,
    pub stages: Vec<Argument>,
}

/// What it takes to reach a stage's easiest pin.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    /// The technique of its hardest line.
    pub idea: Technique,
    /// Roughly the characters that it takes to say.
    pub cost: usize,
    /// Whether the new clue and the pins settle nothing without an earlier clue.
    pub is_joint: bool,
}

impl Draft {
    pub fn blank(lock: &Lock) -> Self {
        Self {
            puzzle: Puzzle::new(lock.clone(), Vec::new()).expect("no clue is at fault"),
            diagrams: Vec::new(),
            sample: Vec::new(),
            truth: Notes::blank(lock),
            left: lock.code_count(),
            stages: Vec::new(),
        }
    }

    /// Draws the sample, which [`with`](Self::with) tries clues on.
    pub fn take_sample(&mut self, space: &Space, random: &mut Random) {
        if !self.is_listed() {
            // Enough that those which fit one more clue still have every symbol that they can.
            let size = 3 * self.truth.alphabet.len().pow(2);
            let gap = (2 * self.left as usize / size).max(1);
            self.sample = space.sample(&select_all(&self.diagrams), || random.below(gap));
        }
    }

    fn is_listed(&self) -> bool {
        self.sample.len() as u64 == self.left
    }

    /// With one more clue, which must strike out some code. It must make a new pin certain if
    /// `settles_a_pin`, and otherwise must not.
    pub fn with(&self, space: &Space, clue: Clue, settles_a_pin: bool) -> Option<Self> {
        let (lock, before) = (self.puzzle.lock(), self.truth.outline());
        let settles =
            |outline: &Outline| self.truth.narrowed_to(outline).pins() != self.truth.pins();
        space.spend(CODE_WORK * self.sample.len());
        let sample = Vec::from_iter(self.sample.iter().copied().filter(|it| clue.fits(lock, it)));
        let (mut left, mut outline) = (sample.len() as u64, Outline::of(&sample));
        // A pin that does not hold of the whole sample is not certain. Most clues fail here, unswept.
        if settles_a_pin && !settles(&outline) {
            return None;
        }
        let mut diagrams = Vec::new();
        if !self.is_listed() {
            diagrams = [&self.diagrams[..], &[compile(space, lock, &clue).into()]].concat();
            let all = select_all(&diagrams);
            outline =
                Some(space.outline(&all, &before)).filter(|it| settles(it) == settles_a_pin)?;
            left = space.count(&all, &before);
        }
        if left == self.left || settles(&outline) != settles_a_pin {
            return None;
        }
        let (puzzle, truth) = (self.puzzle.with_clue(clue).ok()?, self.truth.narrowed_to(&outline));
        Some(Self { puzzle, diagrams, sample, truth, left, stages: self.stages.clone() })
    }

    /// How many clues are no guesses.
    pub fn others(&self) -> usize {
        self.puzzle.clues().iter().filter(|clue| clue.kind() != Kind::Guess).count()
    }

    pub fn ideas(&self) -> impl Iterator<Item = Technique> {
        self.stages.iter().map(|stage| stage.idea)
    }

    pub fn cost(&self) -> usize {
        self.stages.iter().map(|stage| stage.cost).sum()
    }
}

/// Compiles a clue, and counts that as work. On a long alphabet it takes more than the sweeps.
pub(super) fn compile(space: &Space, lock: &Lock, clue: &Clue) -> Diagram {
    space.spend(30 * lock.wheels() * lock.alphabet().len().pow(2));
    space.compile(lock, clue, None)
}
