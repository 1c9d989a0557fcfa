//! The player's own notes. Unlike the solver's, they can be wrong.

use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Fact, Lock, Symbol};

/// What the notes say about a symbol, anywhere or on one wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing yet.
    Blank,
    /// It is not there.
    Out,
    /// It is there.
    In,
}

impl Mark {
    fn of(is_in: bool, is_out: bool) -> Self {
        match (is_in, is_out) {
            (true, _) => Self::In,
            (_, true) => Self::Out,
            _ => Self::Blank,
        }
    }
}

/// The facts that were written down, none contradicting another at a glance, and the ticked clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub written: Facts,
    /// Bit `i` stands for clue `i`.
    pub ticked: u128,
}

impl Marks {
    pub fn notes(&self, lock: &Lock) -> Notes {
        Notes::blank(lock).with(&self.written)
    }

    /// Writes `fact`, and rubs out whatever says otherwise.
    pub fn write(&mut self, fact: Fact) {
        let written = &mut self.written;
        let symbol = Symbols::of(fact.symbol());
        match fact {
            Fact::At(wheel, _) => {
                written.at[wheel] = Symbols::NONE;
                written.absent = written.absent - symbol;
            }
            Fact::Absent(_) => written.at.iter_mut().for_each(|at| *at = *at - symbol),
            Fact::NotAt(..) | Fact::Present(_) => {}
        }
        self.erase(fact.opposite());
        self.written.add(fact);
    }

    pub fn erase(&mut self, fact: Fact) {
        self.written = self.written - fact.into();
    }

    /// What shows for a symbol, on one wheel or overall, counting what other marks imply.
    pub fn shown(&self, lock: &Lock, wheel: Option<usize>, symbol: Symbol) -> Mark {
        let known = self.notes(lock).known;
        match wheel {
            Some(wheel) => Mark::of(known.at[wheel].has(symbol), known.not_at[wheel].has(symbol)),
            None => Mark::of(known.present.has(symbol), known.absent.has(symbol)),
        }
    }

    /// Blank, out, in, and round again.
    pub fn cycle(&mut self, lock: &Lock, wheel: Option<usize>, symbol: Symbol) {
        let yes = wheel.map_or(Fact::Present(symbol), |wheel| Fact::At(wheel, symbol));
        match self.shown(lock, wheel, symbol) {
            Mark::Blank => self.write(yes.opposite()),
            Mark::Out => self.write(yes),
            Mark::In if wheel.is_some() => self.erase(yes),
            Mark::In => {
                self.erase(yes);
                (0..lock.wheels()).for_each(|wheel| self.erase(Fact::At(wheel, symbol)));
            }
        }
    }
}
