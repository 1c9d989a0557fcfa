//! Pressing Open, and what is then said against a code that is not the one.

use super::{Foul, Game, Move};
use crate::lock::{Code, Fact};

/// Why the lock has stayed shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    Foul(Foul),
    /// The clues rule the code out, so it was not tried.
    Spared(Code),
    /// The clues rule the code out, and strict mode does not let it be tried anyway.
    Refused(Code),
    /// It was tried, at the cost of these points.
    Wrong(Code, u32),
    /// This claim was not certain, which cost these points.
    Slip(Fact, u32),
}

impl Game {
    /// Turns the wheels to a code and tries it. `None` if it opens the lock or joins the clues.
    /// A wary player is spared a code that the clues rule out.
    pub fn attempt(&mut self, dial: Vec<u8>, is_wary: bool) -> Option<Setback> {
        self.turn_to(&dial).filter(|()| self.ending.is_none())?;
        let (code, points) = (self.dialled(), self.points.left());
        if let Some(foul) = self.foul(&code) {
            return Some(Setback::Foul(foul));
        }
        let is_ruled_out = !self.puzzle.broken_by(&code).ok()?.is_empty();
        if is_ruled_out && is_wary {
            return Some(Setback::Spared(code));
        }
        self.play(Move::Try(dial))?;
        let lost = if self.is_replay() { 0 } else { points - self.points.left() };
        (is_ruled_out && self.secret.is_none()).then_some(Setback::Wrong(code, lost))
    }
}
