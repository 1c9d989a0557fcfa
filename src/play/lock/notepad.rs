//! Keeping notes: marks, the way back and forth through them, and a line to jot on.

use super::marks::{Marks, Sheet};
use super::moves::{StoredFact, spot};
use super::{Game, Grid, Mark, Move, grid};
use crate::lock::{Clue, Fact, Symbol};

impl Game {
    /// The most characters that can be jotted.
    pub const MAX_JOTTED: usize = 200;

    /// What the notes say about a symbol: on one wheel, or overall.
    pub fn mark(&self, wheel: Option<usize>, symbol: Symbol) -> Mark {
        Mark::of(&self.marks.top().notes(self.puzzle.lock()), wheel, symbol)
    }

    /// All the notes, with those of a What if in pencil.
    pub fn notes(&self) -> Grid {
        let lock = self.puzzle.lock();
        grid::grid(&self.pinned(), &self.marks.firm.notes(lock), &self.marks.top().notes(lock))
    }

    /// Whether a clue is ticked off.
    pub fn is_ticked(&self, clue: usize) -> bool {
        self.marks.ticked >> clue & 1 == 1
    }

    /// Whether there is a change to the notes to take back.
    pub fn can_undo(&self) -> bool {
        self.ending.is_none() && !self.earlier_marks.is_empty()
    }

    /// Whether there is one that was taken back to make again.
    pub fn can_redo(&self) -> bool {
        self.ending.is_none() && !self.undone_marks.is_empty()
    }

    /// What is on the line to jot on. Only a lock with a sum to do has one.
    pub fn jotting(&self) -> Option<&str> {
        let is_a_sum = |clue: &Clue| {
            matches!(
                clue,
                Clue::Sum { .. } | Clue::SumIs { .. } | Clue::Linear { .. } | Clue::Formula { .. }
            )
        };
        let jotted = self.moves().iter().rev().find_map(|played| match played {
            Move::Jot(text) => Some(text.as_str()),
            _ => None,
        });
        self.puzzle.clues().iter().any(is_a_sum).then(|| jotted.unwrap_or_default())
    }

    /// A run of keystrokes is kept as one move.
    pub(super) fn jot(&mut self, text: &str) -> Option<()> {
        self.jotting().filter(|_| text.chars().count() <= Self::MAX_JOTTED)?;
        self.history.moves.pop_if(|last| matches!(last, Move::Jot(_)));
        Some(())
    }

    pub(super) fn cycle(&mut self, wheel: Option<u8>, symbol: u8) -> Option<()> {
        let (wheel, symbol) = spot(self.puzzle.lock(), wheel, symbol)?;
        (Mark::of(&self.pinned(), wheel, symbol) == Mark::Blank).then_some(())?;
        let mut sheet = self.marks.top();
        sheet.cycle(self.puzzle.lock(), wheel, symbol);
        self.note_on_top(sheet);
        Some(())
    }

    pub(super) fn toggle(&mut self, stored: StoredFact) -> Option<()> {
        let (fact, mut sheet) = (self.unpinned(stored)?, self.marks.top());
        if sheet.written.has(fact) {
            sheet.erase(fact)
        } else {
            sheet.write(fact)
        }
        self.note_on_top(sheet);
        Some(())
    }

    pub(super) fn write(&mut self, facts: &[StoredFact]) -> Option<()> {
        let mut sheet = self.marks.top();
        for &stored in facts {
            sheet.write(self.unpinned(stored)?);
        }
        self.note_on_top(sheet);
        Some(())
    }

    /// `None` if the lock has no such fact, or a pin has settled it either way.
    pub(super) fn unpinned(&self, stored: StoredFact) -> Option<Fact> {
        let pinned = self.pinned();
        let is_open = |&fact: &Fact| !pinned.known.has(fact) && !pinned.denies(&fact.into());
        stored.fact(self.puzzle.lock()).filter(is_open)
    }

    fn note_on_top(&mut self, sheet: Sheet) {
        let mut marks = self.marks;
        *marks.what_if.as_mut().unwrap_or(&mut marks.firm) = sheet;
        self.note(marks);
    }

    pub(super) fn note(&mut self, marks: Marks) {
        self.undone_marks.clear();
        self.move_on_to(marks);
    }

    pub(super) fn undo(&mut self) -> Option<()> {
        let earlier = self.earlier_marks.pop()?;
        self.undone_marks.push(std::mem::replace(&mut self.marks, earlier));
        Some(())
    }

    pub(super) fn redo(&mut self) -> Option<()> {
        let undone = self.undone_marks.pop()?;
        self.move_on_to(undone);
        Some(())
    }

    /// The wheels turn to a code as soon as the notes spell it.
    fn move_on_to(&mut self, marks: Marks) {
        let before = self.spelled();
        self.earlier_marks.push(std::mem::replace(&mut self.marks, marks));
        if let Some(code) = self.spelled().filter(|&code| Some(code) != before) {
            self.history.dial = code.indexes();
        }
    }
}
