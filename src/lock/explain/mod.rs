//! Deductions in words that a twelve-year-old can follow.

mod argument;
mod guesses;
mod phrases;
mod reasons;
mod trying;

pub(super) use self::phrases::Phrases;
use super::deduce::{Deduction, Reason, Rule, deduce};
use super::notes::Notes;
use super::{Clue, Error, Fact, Puzzle};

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
        let deductions = deduce(self, Notes::blank(self.lock()));
        Ok(deductions.iter().map(|deduction| Step::new(self, deduction)).collect())
    }

    /// The step that a player with these true notes should take, and whether it is the last.
    pub(super) fn next_step(&self, notes: Notes) -> Option<(Step, bool)> {
        let mut deductions = deduce(self, notes);
        let is_last = deductions.len() == 1;
        let next = deductions.first_mut()?;
        // Crossing out only the symbols that the answer needs would look like an oversight.
        if let (Reason::Direct(Rule::RightFound), &[clue]) = (&next.reason, &next.clues.list()[..])
            && let Clue::Guess { guess, .. } = self.clues()[clue]
        {
            next.found.absent = guess.used() & notes.undecided();
        }
        Some((Step::new(self, next), is_last))
    }
}
