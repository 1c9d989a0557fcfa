//! Working out the next hint from where the player's own notes stand, and paying for it.

use super::Game;
use super::marks::{Marks, Sheet};
use super::moves::{Hint, HintKind, Move, StoredFact};
use crate::lock::model::notes::Notes;
use crate::lock::{Fact, Step};

/// Where to look, what follows, and why.
const STAGES: usize = 3;

/// A hint, and how much of it has been paid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaidHint {
    pub(super) hint: Hint,
    /// The notes that it starts from.
    pub(super) start: Sheet,
    /// How many clues there were. A live game goes on to have more.
    pub(super) clue_count: usize,
    /// From 1 to 3.
    pub(super) stage: usize,
}

impl PaidHint {
    /// How many stages are shown.
    pub fn stage(&self) -> usize {
        self.stage
    }

    /// Whether all three stages are shown.
    pub fn is_complete(&self) -> bool {
        self.stage == STAGES
    }

    /// Whether "I knew that" is on offer. It writes the notes, so a wheel must be paid for first.
    pub fn can_skip(&self) -> bool {
        let hides_a_wheel = self.stage == 1 && self.hint.places_a_symbol();
        !self.is_complete() && !self.hint.erases() && !self.hint.is_last && !hides_a_wheel
    }
}

impl Game {
    /// All that were begun, in order.
    pub fn hints(&self) -> &[PaidHint] {
        &self.hints
    }

    /// The index of the hint to go on with: one that the notes lack, so that none is paid for twice.
    pub fn open_hint(&self) -> Option<usize> {
        let notes = |sheet: Sheet| sheet.notes(self.puzzle.lock());
        let is_lacking = |&index: &usize| {
            self.sheet_after(&self.hints[index].hint).map(notes) != Some(notes(self.marks.firm))
        };
        let last = self.hints.len().checked_sub(1).filter(|&last| !self.hints[last].is_complete());
        if self.has_pins() {
            // A pin that is noted is not yet proved, and an earlier stage's hint is of no more use.
            return last.filter(|&last| self.hints[last].clue_count == self.puzzle.clues().len());
        }
        last.into_iter().chain(0..self.hints.len()).find(is_lacking)
    }

    /// What [`hint_move`](Self::hint_move) costs. `None` with hints off, after the end, and once
    /// the notes spell the code.
    pub fn hint_cost(&self) -> Option<u32> {
        let after = match self.open_hint().map(|open| &self.hints[open]) {
            Some(open) if open.is_complete() => self.points,
            open => self.points.after_hint(open.map_or(0, PaidHint::stage)),
        };
        let is_of_use = self.ending.is_none() && !self.needs_only_a_try();
        let cost = || if self.is_scored() { self.points.left() - after.left() } else { 0 };
        (is_of_use && self.offers_hints()).then(cost)
    }

    /// The move that takes the open hint on, or starts the next. `None` once the notes spell the
    /// code. It can take a good part of a second.
    pub fn hint_move(&self) -> Option<Move> {
        match self.open_hint() {
            _ if self.needs_only_a_try() => None,
            Some(_) => Some(Move::ContinueHint),
            None => self.hint_from(&self.marks.firm).map(Move::StartHint),
        }
    }

    /// In a live game the notes may spell the code by luck, which must not show.
    fn needs_only_a_try(&self) -> bool {
        let is_advice =
            |it: &PaidHint| it.hint.guess().is_some() && it.clue_count == self.puzzle.clues().len();
        let gives_a_pin = |it: &PaidHint| {
            it.is_complete() && it.hint.is_last && it.clue_count == self.puzzle.clues().len()
        };
        match self.secret {
            None if self.has_pins() => self.hints.last().is_some_and(gives_a_pin),
            Some(_) => self.hints.last().is_some_and(is_advice),
            None => self.spelled() == Some(self.answer),
        }
    }

    fn pay(&mut self, hint: &Hint, stage: usize) {
        let (start, clue_count) = (self.marks.firm, self.puzzle.clues().len());
        self.hints.push(PaidHint { hint: hint.clone(), start, clue_count, stage });
    }

    /// The move for "I knew that", if the open hint allows it.
    pub fn skip_move(&self) -> Option<Move> {
        let open = Some(&self.hints[self.open_hint()?]).filter(|open| open.can_skip())?;
        let next = self.hint_from(&self.sheet_after(&open.hint)?);
        next.filter(|next| next.guess().is_none()).map(Move::SkipTo)
    }

    pub(super) fn start_hint(&mut self, hint: &Hint) -> Option<()> {
        self.sheet_after(hint)?;
        let stage = hint.guess().map_or(Some(1), |guess| self.turn_to(guess).map(|()| STAGES))?;
        self.points = self.points.after_hint(0);
        self.pay(hint, stage);
        Some(())
    }

    pub(super) fn continue_hint(&mut self) -> Option<()> {
        let index = self.open_hint()?;
        let firm = self.sheet_after(&self.hints[index].hint)?;
        let open = &mut self.hints[index];
        if !open.is_complete() {
            self.points = self.points.after_hint(open.stage);
            open.stage += 1;
        }
        if open.is_complete() {
            self.note(Marks { firm, ..self.marks });
        }
        Some(())
    }

    pub(super) fn skip_to(&mut self, next: &Hint) -> Option<()> {
        let open = Some(&self.hints[self.open_hint()?]).filter(|open| open.can_skip())?;
        self.sheet_after(next).filter(|_| next.guess().is_none())?;
        let firm = self.sheet_after(&open.hint)?;
        let stage = if next.places_a_symbol() { 1 } else { open.stage };
        self.note(Marks { firm, ..self.marks });
        self.pay(next, stage);
        Some(())
    }

    /// The firm notes with `hint` acted on. `None` if it is not about this lock.
    fn sheet_after(&self, hint: &Hint) -> Option<Sheet> {
        let cites_ours = hint.cited().iter().all(|&clue| clue < self.puzzle.clues().len());
        let mut sheet = (cites_ours && hint.facts.is_empty() == hint.guess().is_some())
            .then_some(self.marks.firm)?;
        for stored in &hint.facts {
            let fact = stored.fact(self.puzzle.lock())?;
            if hint.erases() { sheet.erase(fact) } else { sheet.write(fact) }
        }
        Some(sheet)
    }

    fn hint_from(&self, sheet: &Sheet) -> Option<Hint> {
        let hint = |kind, clues: &[usize], facts: &[Fact]| Hint {
            clues: clues.iter().map(|&clue| clue as u8).collect(),
            facts: facts.iter().copied().map(StoredFact::of).collect(),
            technique: None,
            kind,
            is_last: false,
        };
        let settled = self.puzzle.settled();
        let is_wrong = |&fact: &Fact| settled.denies(&fact.into());
        if let Some(wrong) = sheet.written.list().into_iter().find(is_wrong) {
            return Some(hint(HintKind::Erases, &self.objectors(wrong), &[wrong]));
        }
        let (_, steps) = self.steps_left(self.puzzle.clues().len(), sheet);
        let Some(step) = steps.first() else {
            let advice = self.advice()?;
            return Some(hint(HintKind::Advises(advice.guess().indexes()), &[], &[]));
        };
        let pins = self.puzzle.new_pins(self.puzzle.clues().len()).unwrap_or_default();
        let found = step.facts().iter().copied().collect();
        Some(Hint {
            technique: Some(step.technique().to_string()),
            is_last: steps.len() == 1 || !(pins & found).is_empty(),
            ..hint(HintKind::Notes, step.clues(), step.facts())
        })
    }

    /// Clues that together leave no room for `wrong`, none of them spare.
    fn objectors(&self, wrong: Fact) -> Vec<usize> {
        let notes = Sheet { written: wrong.into() }.notes(self.puzzle.lock());
        self.puzzle.conflict_within(&notes.outline())
    }

    /// The notes to reason from with so many clues, and the steps from there. Notes may hold
    /// hunches, which those clues neither prove nor deny, and no step may rest on one. Nor may it
    /// rest on the very pin that is to be proved.
    pub(super) fn steps_left(&self, clues: usize, sheet: &Sheet) -> (Notes, Vec<Step>) {
        let puzzle = self.puzzle.first_clues(clues);
        let (settled, pins) = (puzzle.settled(), puzzle.new_pins(clues).unwrap_or_default());
        let implied = settled.implied_by(&(sheet.written - pins)) - pins;
        let notes = settled.only(&(implied & settled.known));
        (notes, puzzle.steps_from(&notes))
    }
}
