//! Deductions in words that a twelve-year-old can follow.

mod argument;
mod guesses;
mod phrases;
mod reasons;
mod trying;

pub(super) use self::phrases::Phrases;
use super::deduce::{Deduction, deduce};
use super::notes::Notes;
use super::{Error, Fact, Puzzle};

/// One step of an explanation: facts that follow from earlier steps and the clues it cites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    clues: Vec<usize>,
    facts: Vec<Fact>,
    text: String,
}

impl Step {
    fn new(puzzle: &Puzzle, deduction: &Deduction) -> Self {
        Self {
            clues: deduction.clues.list(),
            facts: deduction.found.list(),
            text: Phrases(puzzle).argument(deduction),
        }
    }

    /// The indexes of the clues that it cites, perhaps none.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// What it adds to the notes.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The reason and the facts, in English. Cases take a line each, starting with "•".
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Puzzle {
    /// Walks to the answer as a person would, easiest step first. No step cites more clues than the
    /// puzzle's depth, unless dozens of weak clues exhaust the limit on work.
    ///
    /// With several solutions it goes as far as the clues do, and with none there are no steps.
    /// It fails only on a lock of over 12 million codes.
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        self.lock().check_small_enough_to_reason()?;
        Ok(self.steps_from(Notes::blank(self.lock())).collect())
    }

    /// The steps that are left, given true notes. Each is worded only when it is asked for.
    pub(super) fn steps_from(&self, notes: Notes) -> impl Iterator<Item = Step> {
        deduce(self, notes).into_iter().map(|deduction| Step::new(self, &deduction))
    }
}
