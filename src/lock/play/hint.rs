//! Working out the next hint from where the player's own notes stand, and paying for it.

use super::Game;
use super::marks::{Marks, Sheet};
use super::moves::{Hint, Move, StoredFact};
use crate::lock::{Code, Fact};

/// Where to look, what follows, and why.
const STAGES: usize = 3;

/// A hint, and how much of it has been paid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaidHint {
    pub(super) hint: Hint,
    /// The notes that it starts from.
    pub(super) start: Sheet,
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
        !self.is_complete() && !self.hint.erases && !self.hint.is_last && !hides_a_wheel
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
        last.into_iter().chain(0..self.hints.len()).find(is_lacking)
    }

    /// What [`hint_move`](Self::hint_move) costs. `None` with hints off, after the end, and once
    /// the notes spell the code.
    pub fn hint_cost(&self) -> Option<u32> {
        let after = match self.open_hint().map(|open| &self.hints[open]) {
            Some(open) if open.is_complete() => self.points,
            open => self.points.after_hint(open.map_or(0, PaidHint::stage)),
        };
        let is_of_use = self.ending.is_none() && self.spelled() != Some(self.answer);
        (is_of_use && !self.visit().terms.no_hints).then(|| self.points.left() - after.left())
    }

    /// The move that takes the open hint on, or starts the next. `None` once the notes spell the
    /// code. It can take a good part of a second.
    pub fn hint_move(&self) -> Option<Move> {
        match self.open_hint() {
            _ if self.spelled() == Some(self.answer) => None,
            Some(_) => Some(Move::ContinueHint),
            None => self.hint_from(&self.marks.firm).map(Move::StartHint),
        }
    }

    /// The move for "I knew that", if the open hint allows it.
    pub fn skip_move(&self) -> Option<Move> {
        let open = Some(&self.hints[self.open_hint()?]).filter(|open| open.can_skip())?;
        self.hint_from(&self.sheet_after(&open.hint)?).map(Move::SkipTo)
    }

    pub(super) fn start_hint(&mut self, hint: &Hint) -> Option<()> {
        self.sheet_after(hint)?;
        self.points = self.points.after_hint(0);
        self.hints.push(PaidHint { hint: hint.clone(), start: self.marks.firm, stage: 1 });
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
        self.sheet_after(next)?;
        let firm = self.sheet_after(&open.hint)?;
        let stage = if next.places_a_symbol() { 1 } else { open.stage };
        self.note(Marks { firm, ..self.marks });
        self.hints.push(PaidHint { hint: next.clone(), start: firm, stage });
        Some(())
    }

    /// The firm notes with `hint` acted on. `None` if it is not about this lock.
    fn sheet_after(&self, hint: &Hint) -> Option<Sheet> {
        let cites_ours = hint.cited().iter().all(|&clue| clue < self.puzzle.clues().len());
        let mut sheet = (cites_ours && !hint.facts.is_empty()).then_some(self.marks.firm)?;
        for stored in &hint.facts {
            let fact = stored.fact(self.puzzle.lock())?;
            if hint.erases { sheet.erase(fact) } else { sheet.write(fact) }
        }
        Some(sheet)
    }

    fn hint_from(&self, sheet: &Sheet) -> Option<Hint> {
        let stored = |facts: &[Fact]| facts.iter().copied().map(StoredFact::of).collect();
        let cited = |clues: &[usize]| clues.iter().map(|&clue| clue as u8).collect();
        if let Some(wrong) =
            sheet.written.list().into_iter().find(|&fact| !holds(fact, &self.answer))
        {
            let (clues, facts) = (cited(&self.objectors(wrong)), stored(&[wrong]));
            return Some(Hint { clues, facts, technique: None, erases: true, is_last: false });
        }
        let steps = self.puzzle.steps_from(&sheet.notes(self.puzzle.lock()));
        steps.first().map(|step| Hint {
            clues: cited(step.clues()),
            facts: stored(step.facts()),
            technique: Some(step.technique().to_string()),
            erases: false,
            is_last: steps.len() == 1,
        })
    }

    /// Clues that together leave no room for `wrong`, none of them spare.
    fn objectors(&self, wrong: Fact) -> Vec<usize> {
        let notes = Sheet { written: wrong.into() }.notes(self.puzzle.lock());
        self.puzzle.conflict_within(&notes.outline())
    }
}

fn holds(fact: Fact, code: &Code) -> bool {
    match fact {
        Fact::At(wheel, symbol) => code[wheel] == symbol,
        Fact::Present(symbol) => code.contains(&symbol),
        Fact::NotAt(..) | Fact::Absent(_) => !holds(fact.opposite(), code),
    }
}
