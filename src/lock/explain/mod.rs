//! Deductions in words that a twelve-year-old can follow.

mod argument;
mod guesses;
mod phrases;
mod reasons;
mod trying;

pub(super) use self::phrases::Phrases;
use super::deduce::{Deduction, Reason, Rule, deduce};
use super::model::fact::Facts;
use super::model::notes::Notes;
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

    /// The reason and the facts, in English. A long argument has a line for each inference, and
    /// its cases start with "•".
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

    /// What a player with these true notes should work out next.
    pub(super) fn next_lesson(&self, notes: Notes) -> Option<Lesson> {
        let mut deductions = deduce(self, notes);
        let place = deductions.iter().position(|step| !restates_a_clue(step)).unwrap_or(0);
        let is_last = deductions.len() == place + 1;
        let (chores, [next, ..]) = deductions.split_at_mut(place) else { return None };
        // Crossing out only the symbols that the answer needs would look like an oversight.
        if let (Reason::Direct(Rule::RightFound), &[clue]) = (&next.reason, &next.clues.list()[..])
            && let Clue::Guess { guess, .. } = self.clues()[clue]
        {
            next.found.absent = guess.used() & notes.undecided();
        }
        let (mut cited, mut noted) = (Vec::new(), Facts::none());
        for chore in chores.iter().filter(|chore| !(chore.found & next.given).is_empty()) {
            cited.append(&mut chore.clues.list());
            noted |= chore.found & next.given;
        }
        let mut step = Step::new(self, next);
        if !cited.is_empty() {
            let phrases = Phrases(self);
            let (clues, facts) = (phrases.clues(&cited), phrases.facts(&noted));
            step.text = format!("Nothing in {clues} is in its place, so {facts}.\n{}", step.text);
        }
        Some(Lesson { step, groundwork: noted.list(), is_last })
    }
}

/// A step worth a hint.
pub(super) struct Lesson {
    pub step: Step,
    /// Facts that it rests on and tells first, which are not worth a hint of their own.
    pub groundwork: Vec<Fact>,
    /// Whether it completes the code.
    pub is_last: bool,
}

/// "Nothing in clue 2 is in its place, so 6 cannot be first."
fn restates_a_clue(step: &Deduction) -> bool {
    matches!(step.reason, Reason::Direct(Rule::PlacedFound)) && step.given.is_empty()
}
