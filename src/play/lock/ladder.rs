//! Replaying saves in which a hint was a ladder of three paid stages.
//!
//! The notes come out as they were. The stages are charged as a question, its reasoning and its
//! conclusion, which never comes to more than was paid.

use super::Game;
use super::hint::Reach;
use super::marks::Marks;
use super::moves::Hint;

impl Game {
    /// Advice on a guess had no stages, and so starts at its conclusion.
    pub(super) fn start_ladder(&mut self, hint: &Hint) -> Option<()> {
        self.add_hint(hint, hint.guess().map_or(Reach::Question, |_| Reach::Conclusion))
    }

    pub(super) fn climb_ladder(&mut self) -> Option<()> {
        let open = self.open_ladder()?;
        if self.hints[open].is_explained() { self.conclude(open) } else { self.explain(open) }
    }

    /// Notes the open hint's facts, and gives the next hint up to the stage that was paid for.
    pub(super) fn skip_to(&mut self, next: &Hint) -> Option<()> {
        let open = &self.hints[self.open_ladder()?];
        let places_a_symbol = next.facts.iter().any(|it| it.is_there && it.wheel.is_some());
        let reach = if places_a_symbol { Reach::Question } else { open.reach };
        let firm = self.sheet_after(&open.hint);
        next.is_about(&self.puzzle).then_some(())?;
        self.note(Marks { firm, ..self.marks });
        self.add_hint(next, reach)
    }

    /// The hint to climb: the last if it is unfinished, or else the first that the notes lack.
    fn open_ladder(&self) -> Option<usize> {
        let is_unfinished = |&last: &usize| self.hints[last].reach != Reach::Conclusion;
        let last = self.hints.len().checked_sub(1).filter(is_unfinished);
        last.into_iter().chain(0..self.hints.len()).find(|&at| self.lacks(&self.hints[at].hint))
    }
}
