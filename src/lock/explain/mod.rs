//! Deductions in words that a twelve-year-old can follow.

mod argument;
mod phrases;
mod reasons;

use self::phrases::Phrases;
use super::deduce::{Deduction, deduce};
use super::notes::Notes;
use super::{Error, Fact, Puzzle};

/// One step of an explanation: facts that follow from earlier steps and the clues it cites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    clues: Vec<usize>,
    facts: Vec<Fact>,
    conclusion: String,
    text: String,
}

impl Step {
    pub(super) fn new(puzzle: &Puzzle, deduction: &Deduction) -> Self {
        let phrases = Phrases(puzzle);
        Self {
            clues: deduction.clues.list(),
            facts: deduction.found.list(),
            conclusion: phrases.statement(&deduction.found),
            text: phrases.argument(deduction),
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

    /// The facts alone, as a sentence.
    #[doc(hidden)]
    pub fn conclusion(&self) -> &str {
        &self.conclusion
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
        let deductions = deduce(self, Notes::blank(self.lock()));
        Ok(deductions.iter().map(|deduction| Step::new(self, deduction)).collect())
    }
}

/// `fact` as a clause: "6 is out".
pub(super) fn clause(puzzle: &Puzzle, fact: Fact) -> String {
    Phrases(puzzle).facts(&fact.into())
}
