//! Solving as a person does: the easiest step first, each with a reason that can be checked.
//!
//! The sieve knows *what* a group of clues adds to the notes. The rules of thumb here find out
//! *why*: at a glance if they can, else by supposing the opposite and following it to a clash.
//! The answer is never looked at.

mod guess_rules;
mod inference;
mod other_rules;
mod proof;
mod rules;
mod search;
mod trying;

use std::rc::Rc;

pub(crate) use self::inference::{Cited, Inference, Rule};
use self::proof::settle;
pub(crate) use self::proof::{Basis, End, Proof, Split};
use self::rules::Rules;
use super::model::fact::Facts;
use super::model::notes::Notes;
use super::model::symbol::Symbols;
use super::solve::grade::{WORK_LIMIT, grade};
use super::solve::sieve::{Diagram, Space, select};
use super::{Code, Fact, Puzzle};

/// One step, before it is put into words.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub reason: Reason,
    pub clues: Cited,
    /// The notes that it relies on.
    pub given: Facts,
    pub found: Facts,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Direct(Rule),
    /// The opposite of what was found, and why that cannot be.
    Supposing(Supposition, Box<Proof>),
    /// No short argument was found: how many codes fit the notes and clues, and the first few.
    Checked {
        count: u64,
        codes: Vec<Code>,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Supposition {
    That(Fact),
    /// This wheel carries one of the symbols that the step strikes off it.
    OneOfStruck(usize),
    /// This wheel carries none of these symbols.
    NoneOf(usize, Symbols),
}

impl From<Inference> for Deduction {
    fn from(Inference { rule, clues, given, found }: Inference) -> Self {
        Self { reason: Reason::Direct(rule), clues, given, found }
    }
}

struct Reasoner<'a> {
    puzzle: &'a Puzzle,
    space: Space,
    diagrams: Vec<Rc<Diagram>>,
    /// The most clues that a step may cite.
    reach: usize,
    /// The reading of the work meter at which the search for the present step ends.
    step_deadline: u64,
}

impl Reasoner<'_> {
    fn at_a_glance(&self, notes: &Notes) -> Option<Inference> {
        let every_clue: Vec<usize> = (0..self.diagrams.len()).collect();
        Rules::new(self.puzzle, &self.space, notes, &every_clue, self.reach).at_a_glance()
    }
}

/// The steps from true `notes` to everything that the clues settle, without the facts that lead
/// nowhere. Empty if no code fits.
pub(crate) fn deduce(puzzle: &Puzzle, mut notes: Notes) -> Vec<Deduction> {
    let space = Space::new(puzzle.lock());
    let diagrams = space.compile_all(puzzle.lock(), puzzle.clues());
    let every_clue: Vec<usize> = (0..diagrams.len()).collect();
    let all = select(&diagrams, every_clue.iter().copied());
    let reach = match space.count_up_to(&all, &space.everything(), 2) {
        0 => return Vec::new(),
        1 => grade(&space, &all, usize::MAX).map_or(1, |grade| grade.depth()),
        _ => 1,
    };
    let end = space.outline(&all, &space.everything());
    let mut needed = Notes::blank(puzzle.lock()).news(&end);
    if end.doubt() == 0 {
        needed.absent = Symbols::NONE;
    }
    let deadline = space.work() + WORK_LIMIT;
    let mut reasoner = Reasoner { puzzle, space, diagrams, reach, step_deadline: 0 };

    let mut steps = Vec::new();
    while !(needed - notes.known).is_empty() {
        let step = match reasoner.at_a_glance(&notes) {
            Some(inference) => inference.into(),
            None => reasoner
                .search(&notes, deadline)
                .unwrap_or_else(|| reasoner.checked(&notes, &every_clue, notes.news(&end))),
        };
        let next = notes.with(&step.found);
        steps.push((step, next.known - notes.known));
        notes = next;
    }

    let mut kept = Vec::new();
    for (mut step, added) in steps.into_iter().rev() {
        step.found = settle(&notes, &mut needed, &step.found, &added);
        if !step.found.is_empty() {
            needed |= step.given;
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
