//! The player's own notes. Unlike the solver's, they can be wrong.

use super::Mark;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Fact, Lock, Symbol};

/// All that Undo takes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub firm: Sheet,
    /// During a What if, a copy of `firm` that takes the marks in its place.
    pub what_if: Option<Sheet>,
    /// Bit `i` stands for clue `i`.
    pub ticked: u128,
}

impl Marks {
    /// The sheet on show.
    pub fn top(&self) -> Sheet {
        self.what_if.unwrap_or(self.firm)
    }
}

/// The facts that were written down, none contradicting another at a glance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sheet {
    pub written: Facts,
}

impl Sheet {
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

    /// Blank, out, in, and round again.
    pub fn cycle(&mut self, lock: &Lock, wheel: Option<usize>, symbol: Symbol) {
        let yes = wheel.map_or(Fact::Present(symbol), |wheel| Fact::At(wheel, symbol));
        match Mark::of(&self.notes(lock), wheel, symbol) {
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
