//! What the player's own marks come to: clue by clue in a What if, and as a code.

use super::Game;
use crate::lock::Code;
use crate::lock::solve::sieve::Space;

/// How the marks stand with one clue, taken by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Every code that the marks leave fits it.
    Met,
    /// None does.
    Broken,
    /// Some do.
    Open,
}

impl Game {
    /// Whether marks are being pencilled.
    pub fn is_supposing(&self) -> bool {
        self.marks.what_if.is_some() && self.ending.is_none()
    }

    /// How the marks stand with each clue. `None` outside a What if, or if they leave no code at
    /// all.
    pub fn standings(&self) -> Option<Vec<Standing>> {
        let lock = self.puzzle.lock();
        let marks = self.marks.what_if.filter(|_| self.is_supposing())?.notes(lock).outline();
        let space = Space::new(lock);
        let left = Some(space.count(&[], &marks)).filter(|&left| left > 0)?;
        let standing = |clue| match space.count(&[&space.compile(lock, clue, None)], &marks) {
            0 => Standing::Broken,
            fitting if fitting == left => Standing::Met,
            _ => Standing::Open,
        };
        Some(self.puzzle.clues().iter().map(standing).collect())
    }

    /// The code that the firm notes spell, right or wrong, once each wheel has one symbol left.
    /// Pins are set one by one, so such a lock has none.
    pub fn spelled(&self) -> Option<Code> {
        let notes = (!self.has_pins()).then(|| self.marks.firm.notes(self.puzzle.lock()))?;
        notes.wheels().try_fold(Code::lowest(notes.wheels), |mut code, wheel| {
            code.set(wheel, notes.placed(wheel).or(notes.options(wheel).only())?);
            Some(code)
        })
    }
}
