//! Working out the next hint from where the player's own notes stand, and paying for it.
//!
//! A hint is a free question, then its reasoning at a price, and last its conclusion in the notes.

use super::Game;
use super::marks::{Marks, Sheet};
use super::moves::{Hint, HintKind, Move, StoredFact};
use crate::lock::model::notes::Notes;
use crate::lock::{Fact, Step};

/// A hint that was asked for, and how far the player has gone with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakenHint {
    pub(super) hint: Hint,
    /// The notes that it starts from.
    pub(super) start: Sheet,
    /// How many clues there were. A live game goes on to have more.
    pub(super) clue_count: usize,
    pub(super) reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Question,
    Reasoning,
    Conclusion,
}

impl TakenHint {
    /// Whether its reasoning is paid for.
    pub fn is_explained(&self) -> bool {
        self.reach != Reach::Question
    }
}

impl Game {
    /// Every hint that was asked for, in order.
    pub fn hints(&self) -> &[TakenHint] {
        &self.hints
    }

    /// How many hints were asked for. An old save's `SkipTo` added one unasked, which does not
    /// count.
    pub fn hint_count(&self) -> usize {
        self.hints.len() - self.moves().iter().filter(|it| matches!(it, Move::SkipTo(_))).count()
    }

    /// The index of the hint that the player is in the middle of. That is one whose reasoning is
    /// paid for but not yet in the notes, or else the last question if the notes have not changed
    /// since.
    pub fn open_hint(&self) -> Option<usize> {
        self.hints.iter().enumerate().rev().find_map(|(index, taken)| {
            let is_fresh = index + 1 == self.hints.len()
                && taken.start == self.marks.firm
                && self.is_of_these_clues(taken);
            ((taken.is_explained() || is_fresh) && !self.is_answered(taken)).then_some(index)
        })
    }

    /// Whether the player has no more use for it. Any part of its conclusion answers a question.
    pub fn is_answered(&self, taken: &TakenHint) -> bool {
        let (lock, hint) = (self.puzzle.lock(), &taken.hint);
        let is_new = |fact| {
            self.marks.firm.notes(lock).known.has(fact) && !taken.start.notes(lock).known.has(fact)
        };
        match taken.reach {
            _ if self.has_pins() && !self.is_of_these_clues(taken) => true,
            _ if hint.guess().is_some() => taken.is_explained() || !self.is_of_these_clues(taken),
            Reach::Question if !hint.erases() => hint.facts(lock).list().into_iter().any(is_new),
            // A pin that is noted is not yet proved.
            Reach::Reasoning if self.has_pins() && hint.is_last => false,
            _ => !self.lacks(hint),
        }
    }

    /// What a hint's reasoning costs. `None` with hints off, after the end, and once there is
    /// nothing left to work out.
    pub fn hint_cost(&self) -> Option<u32> {
        let cost = || self.points.left() - self.points.after_reasoning().left();
        let is_of_use = self.ending.is_none() && !self.needs_only_a_try();
        (is_of_use && self.offers_hints()).then(|| if self.is_scored() { cost() } else { 0 })
    }

    /// The move that asks for a hint. `None` while one is open, or if none is on offer. It can take
    /// a good part of a second.
    pub fn next_question(&self) -> Option<Move> {
        self.hint_cost().filter(|_| self.open_hint().is_none())?;
        self.hint_from(&self.marks.firm).map(Move::Ask)
    }

    /// Whether a hint has nothing left to tell. A live game does not go by the notes, since that
    /// would give away that they spell the code by luck.
    fn needs_only_a_try(&self) -> bool {
        let last = self.hints.last().filter(|last| self.is_of_these_clues(last));
        match self.secret {
            Some(_) => last.is_some_and(|it| it.hint.guess().is_some() && it.is_explained()),
            None if self.has_pins() => {
                last.is_some_and(|it| it.hint.is_last && it.reach == Reach::Conclusion)
            }
            None => self.spelled() == Some(self.answer),
        }
    }

    pub(super) fn is_of_these_clues(&self, taken: &TakenHint) -> bool {
        taken.clue_count == self.puzzle.clues().len()
    }

    /// Whether its conclusion would change the firm notes.
    pub(super) fn lacks(&self, hint: &Hint) -> bool {
        let lock = self.puzzle.lock();
        self.sheet_after(hint).notes(lock) != self.marks.firm.notes(lock)
    }

    /// The same question twice running is one hint.
    pub(super) fn ask(&mut self, hint: &Hint) -> Option<()> {
        let is_again = self.hints.last().is_some_and(|last| {
            last.hint == *hint && !last.is_explained() && self.is_of_these_clues(last)
        });
        if is_again {
            self.hints.pop();
        }
        self.add_hint(hint, Reach::Question)
    }

    /// `None` if it is not about this lock.
    pub(super) fn add_hint(&mut self, hint: &Hint, reach: Reach) -> Option<()> {
        let (start, clue_count) = (self.marks.firm, self.puzzle.clues().len());
        hint.is_about(&self.puzzle).then_some(())?;
        self.hints.push(TakenHint { hint: hint.clone(), start, clue_count, reach });
        self.points = self.points.after_question();
        Some(())
    }

    pub(super) fn explain(&mut self, index: usize) -> Option<()> {
        let taken = self.hints.get_mut(index).filter(|taken| !taken.is_explained())?;
        taken.reach = Reach::Reasoning;
        if let Some(guess) = taken.hint.guess() {
            self.history.dial = guess.to_vec();
        }
        self.points = self.points.after_reasoning();
        Some(())
    }

    /// Writes a hint's conclusion into the firm notes, and ends any What if.
    pub(super) fn conclude(&mut self, index: usize) -> Option<()> {
        let taken = self.hints.get(index).filter(|taken| taken.is_explained())?;
        self.note(Marks { firm: self.sheet_after(&taken.hint), what_if: None, ..self.marks });
        self.hints[index].reach = Reach::Conclusion;
        Some(())
    }

    /// The firm notes with `hint` acted on.
    pub(super) fn sheet_after(&self, hint: &Hint) -> Sheet {
        let mut sheet = self.marks.firm;
        for fact in hint.facts(self.puzzle.lock()).list() {
            if hint.erases() { sheet.erase(fact) } else { sheet.write(fact) }
        }
        sheet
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
