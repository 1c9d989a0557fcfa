//! A proof as steps and lines that a twelve-year-old can follow. Their words are in `explain.ftl`.

mod clauses;
mod guesses;
mod line;
mod nudge;
mod numbers;
mod pairs;
mod phrases;
mod reasons;
mod shortlist;
mod technique;
mod wheels;
mod writer;

pub(crate) use self::line::Passage;
use self::line::Worded;
pub use self::line::{Line, Role};
use self::nudge::Nudge;
pub(crate) use self::phrases::Phrases;
pub use self::technique::Technique;
use self::writer::Writer;
use super::deduce::{Repertoire, prove};
use super::model::notes::Notes;
use super::{Error, Fact, Puzzle};

/// One idea of an explanation: facts that follow from earlier steps and the clues it cites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    clues: Vec<usize>,
    facts: Vec<Fact>,
    lines: Vec<Line>,
    pub(crate) nudge: Nudge,
    pub(crate) worded: Worded,
}

impl Step {
    /// Its idea.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The indexes of all the clues that it rests on, perhaps none.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// What it adds to the notes.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// Its argument, a line at a time.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }
}

impl Puzzle {
    /// Walks to the answer as a good player would, by the shortest argument that was found.
    ///
    /// With several solutions it goes as far as the clues do, and with none there are no steps.
    /// It fails only on a lock of over 12 million codes.
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        self.lock().check_small_enough_to_reason()?;
        Ok(self.steps_from(&Notes::blank(self.lock())))
    }

    /// How much work its explanation is: one for each inference and each case. The scale may change
    /// between releases. It fails as [`explain`](Self::explain) does.
    pub fn effort(&self) -> Result<usize, Error> {
        self.lock().check_small_enough_to_reason()?;
        Ok(prove(self, &Notes::blank(self.lock()), Repertoire::EXPLAINER).effort())
    }

    /// The steps that a player with these true notes has left.
    pub(crate) fn steps_from(&self, notes: &Notes) -> Vec<Step> {
        Writer::new(self, &prove(self, notes, Repertoire::EXPLAINER), notes).steps()
    }
}
