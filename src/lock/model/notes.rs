//! The facts known so far, with what follows from them at a glance.

use std::ops::Range;

use super::fact::Facts;
use super::limits::MAX_WHEELS;
use super::symbol::Symbols;
use crate::lock::solve::sieve::Outline;
use crate::lock::{Code, Lock, Symbol};

/// A placed symbol is also present and strikes the rest of its wheel; an absent one is struck from
/// every wheel. Nothing else is taken as read: a wheel with one option left takes a step to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    pub wheels: usize,
    pub alphabet: Symbols,
    /// For each wheel, the symbols that it has.
    pub carried: [Symbols; MAX_WHEELS],
    pub known: Facts,
}

impl Notes {
    pub fn blank(lock: &Lock) -> Self {
        let (alphabet, carried) = (lock.alphabet().all(), *lock.carried());
        Self { wheels: lock.wheels(), alphabet, carried, known: Facts::none() }
    }

    #[inline]
    pub fn with(&self, facts: &Facts) -> Self {
        Self { known: self.known | self.implied_by(facts), ..*self }
    }

    /// Notes on the same lock that hold nothing but `facts`.
    #[inline]
    pub fn only(&self, facts: &Facts) -> Self {
        Self { known: self.implied_by(facts), ..*self }
    }

    /// `facts`, and what follows from them at a glance.
    #[inline]
    pub fn implied_by(&self, facts: &Facts) -> Facts {
        let mut implied = *facts;
        for wheel in self.wheels() {
            implied.not_at[wheel] |= facts.absent;
            if !facts.at[wheel].is_empty() {
                implied.not_at[wheel] |= self.alphabet - facts.at[wheel];
                implied.present |= facts.at[wheel];
            }
        }
        implied
    }

    pub fn wheels(&self) -> Range<usize> {
        0..self.wheels
    }

    pub fn options(&self, wheel: usize) -> Symbols {
        self.carried[wheel] - self.known.not_at[wheel]
    }

    pub fn placed(&self, wheel: usize) -> Option<Symbol> {
        self.known.at[wheel].only()
    }

    pub fn open_wheels(&self) -> impl Iterator<Item = usize> + Clone {
        self.wheels().filter(|&wheel| self.placed(wheel).is_none())
    }

    pub fn placed_symbols(&self) -> Symbols {
        self.known.at.iter().fold(Symbols::NONE, |all, &symbol| all | symbol)
    }

    /// The symbols known to be in the code, but not where.
    pub fn homeless(&self) -> Symbols {
        self.known.present - self.placed_symbols()
    }

    /// The symbols not yet known to be in or out.
    pub fn undecided(&self) -> Symbols {
        self.alphabet - self.known.present - self.known.absent
    }

    /// The wheels that may carry `symbol`.
    pub fn places(&self, symbol: Symbol) -> impl Iterator<Item = usize> {
        self.wheels().filter(move |&wheel| self.options(wheel).has(symbol))
    }

    /// The code, once every wheel is placed.
    pub fn code(&self) -> Option<Code> {
        self.wheels().try_fold(Code::lowest(self.wheels), |mut code, wheel| {
            code.set(wheel, self.placed(wheel)?);
            Some(code)
        })
    }

    /// Whether any of `facts` is known to be false.
    pub fn denies(&self, facts: &Facts) -> bool {
        let Facts { at, not_at, present, absent } = self.known;
        !(*facts & Facts { at: not_at, not_at: at, present: absent, absent: present }).is_empty()
    }

    /// What is known, without what follows from the rest at a glance.
    pub fn written(&self) -> Facts {
        let firm = Facts { at: self.known.at, ..Facts::absent(self.known.absent) };
        firm | (self.known - self.implied_by(&firm))
    }

    /// Roughly how many times the codes that the notes allow must be halved to leave one.
    pub fn halvings(&self) -> usize {
        let codes: u64 = self.wheels().map(|wheel| self.options(wheel).len() as u64).product();
        // Knowing that a symbol is in is worth about one halving.
        (codes.max(1).ilog2() as usize).saturating_sub(self.homeless().len())
    }

    pub fn outline(&self) -> Outline {
        let options = std::array::from_fn(|wheel| self.options(wheel));
        Outline { options, present: self.known.present }
    }

    /// What a narrower outline adds, in as few facts as can say it.
    pub fn news(&self, outline: &Outline) -> Facts {
        let anywhere = outline.options.iter().fold(Symbols::NONE, |any, &options| any | options);
        let mut facts = Facts::absent(self.alphabet - anywhere);
        for wheel in self.wheels() {
            match outline.options[wheel].only() {
                Some(symbol) => facts.at[wheel].add(symbol),
                None => {
                    facts.not_at[wheel] = (anywhere & self.carried[wheel]) - outline.options[wheel];
                }
            }
        }
        facts.present = outline.present - self.implied_by(&facts).present;
        facts - self.known
    }
}
