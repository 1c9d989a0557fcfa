//! What is particular to a live game: every wrong try becomes a clue.

use super::{Game, Secret, Setback};
use crate::lock::advise::Review;
use crate::lock::model::limits::MAX_CLUES;
use crate::lock::{Advice, Code, Symbol};

/// Why a try is not allowed. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The game forbids repeats, and the try has this symbol twice.
    Repeats(Symbol),
    /// It is the clue with this number already.
    Tried(usize),
    /// There is no room for another clue.
    NoRoom,
}

impl Game {
    /// The secret, if the game is live.
    pub fn secret(&self) -> Option<&Secret> {
        self.secret.as_ref()
    }

    /// What forbids trying this code in a live game.
    pub fn foul(&self, code: &Code) -> Option<Foul> {
        let secret = self.secret()?;
        let twice = (1..code.len()).find(|&wheel| code[..wheel].contains(&code[wheel]));
        let repeats =
            twice.filter(|_| !secret.shape().may_repeat).map(|at| Foul::Repeats(code[at]));
        let tried = self.puzzle.clues().iter().position(|clue| *clue == secret.answer(*code));
        let tried = tried.and_then(|clue| self.puzzle.clue_number(clue));
        let is_full = self.puzzle.clues().len() == MAX_CLUES && *code != self.answer;
        repeats.or(tried.map(Foul::Tried)).or(is_full.then_some(Foul::NoRoom))
    }

    /// A try in strict mode, which refuses a code that the clues rule out.
    pub fn attempt_strictly(&mut self, dial: Vec<u8>) -> Option<Setback> {
        match self.attempt(dial, true)? {
            Setback::Spared(code) => Some(Setback::Refused(code)),
            other => Some(other),
        }
    }

    /// The guess for a hint to give. It never ends a run of strict tries.
    pub(super) fn advice(&self) -> Option<Advice> {
        match self.secret()?.is_strict(&self.wrong_codes) {
            true => self.puzzle.advise_strictly(),
            false => self.puzzle.advise(),
        }
    }

    /// Every different code that was tried, in order, with the one that opened the lock.
    pub fn tries(&self) -> Vec<Code> {
        let last = self.ending().filter(|(ending, _)| *ending == super::Ending::Opened);
        self.wrong_codes.iter().copied().chain(last.map(|(_, code)| code)).collect()
    }

    /// `None` unless it is a live game that has ended. It takes as long as a dozen pieces of advice.
    pub fn review(&self) -> Option<Review> {
        let secret = self.secret().filter(|_| self.ending.is_some())?;
        Some(Review::of(&secret.start, secret.code, &self.tries()))
    }
}
