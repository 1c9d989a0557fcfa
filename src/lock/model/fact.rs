//! What a person writes down while solving.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::limits::MAX_WHEELS;
use super::symbol::Symbols;
use crate::lock::Symbol;

/// One thing known about the code. Wheels count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// That wheel carries that symbol.
    At(usize, Symbol),
    /// That wheel does not carry that symbol.
    NotAt(usize, Symbol),
    /// The symbol is on some wheel.
    Present(Symbol),
    /// The symbol is on no wheel.
    Absent(Symbol),
}

impl Fact {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::At(wheel, symbol) => Self::NotAt(wheel, symbol),
            Self::NotAt(wheel, symbol) => Self::At(wheel, symbol),
            Self::Present(symbol) => Self::Absent(symbol),
            Self::Absent(symbol) => Self::Present(symbol),
        }
    }

    pub(crate) fn symbol(self) -> Symbol {
        let (Self::At(_, s) | Self::NotAt(_, s) | Self::Present(s) | Self::Absent(s)) = self;
        s
    }
}

/// A set of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    pub at: [Symbols; MAX_WHEELS],
    pub not_at: [Symbols; MAX_WHEELS],
    pub present: Symbols,
    pub absent: Symbols,
}

impl Facts {
    pub fn none() -> Self {
        Self::default()
    }

    pub fn present(present: Symbols) -> Self {
        Self { present, ..Self::none() }
    }

    pub fn absent(absent: Symbols) -> Self {
        Self { absent, ..Self::none() }
    }

    pub fn not_at(wheel: usize, symbols: Symbols) -> Self {
        let mut facts = Self::none();
        facts.not_at[wheel] = symbols;
        facts
    }

    pub fn add(&mut self, fact: Fact) {
        match fact {
            Fact::At(wheel, symbol) => self.at[wheel].add(symbol),
            Fact::NotAt(wheel, symbol) => self.not_at[wheel].add(symbol),
            Fact::Present(symbol) => self.present.add(symbol),
            Fact::Absent(symbol) => self.absent.add(symbol),
        }
    }

    pub fn has(&self, fact: Fact) -> bool {
        !(*self & fact.into()).is_empty()
    }

    #[inline]
    pub fn includes(&self, other: &Self) -> bool {
        (*other - *self).is_empty()
    }

    /// Not a comparison with `none()`, which WebAssembly would make a byte at a time.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let on_wheels = (0..MAX_WHEELS).map(|wheel| self.at[wheel] | self.not_at[wheel]);
        on_wheels.fold(self.present | self.absent, Symbols::bitor).is_empty()
    }

    pub fn len(&self) -> usize {
        let sets = self.at.iter().chain(&self.not_at).chain([&self.present, &self.absent]);
        sets.map(|symbols| symbols.len()).sum()
    }

    /// From those that tell most: placed, in, out, and not at a wheel.
    pub fn list(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (wheel, symbols) in self.at.iter().enumerate() {
            facts.extend(symbols.iter().map(|symbol| Fact::At(wheel, symbol)));
        }
        facts.extend(self.present.iter().map(Fact::Present));
        facts.extend(self.absent.iter().map(Fact::Absent));
        for (wheel, symbols) in self.not_at.iter().enumerate() {
            facts.extend(symbols.iter().map(|symbol| Fact::NotAt(wheel, symbol)));
        }
        facts
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, combine: impl Fn(Symbols, Symbols) -> Symbols) {
        for wheel in 0..MAX_WHEELS {
            self.at[wheel] = combine(self.at[wheel], other.at[wheel]);
            self.not_at[wheel] = combine(self.not_at[wheel], other.not_at[wheel]);
        }
        self.present = combine(self.present, other.present);
        self.absent = combine(self.absent, other.absent);
    }
}

impl From<Fact> for Facts {
    fn from(fact: Fact) -> Self {
        let mut facts = Self::none();
        facts.add(fact);
        facts
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut set = Self::none();
        facts.into_iter().for_each(|fact| set.add(fact));
        set
    }
}

impl BitOr for Facts {
    type Output = Self;
    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self.combine(&other, Symbols::bitor);
        self
    }
}

impl BitAnd for Facts {
    type Output = Self;
    #[inline]
    fn bitand(mut self, other: Self) -> Self {
        self.combine(&other, Symbols::bitand);
        self
    }
}

impl Sub for Facts {
    type Output = Self;
    #[inline]
    fn sub(mut self, other: Self) -> Self {
        self.combine(&other, Symbols::sub);
        self
    }
}

impl BitOrAssign for Facts {
    fn bitor_assign(&mut self, other: Self) {
        self.combine(&other, Symbols::bitor);
    }
}
