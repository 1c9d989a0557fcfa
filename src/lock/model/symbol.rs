//! Symbols, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// One symbol of a lock, known by its place in the [`Alphabet`](crate::lock::Alphabet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u8);

impl Symbol {
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place in the alphabet, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of symbols: bit `i` stands for the alphabet's `i`th.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Symbols(u64);

impl Symbols {
    pub const NONE: Self = Self(0);

    /// The alphabet's first `count` symbols.
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn of(symbol: Symbol) -> Self {
        Self(1 << symbol.0)
    }

    pub fn has(self, symbol: Symbol) -> bool {
        self.0 >> symbol.0 & 1 == 1
    }

    pub fn add(&mut self, symbol: Symbol) {
        *self |= Self::of(symbol);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The member, if there is exactly one.
    pub fn only(self) -> Option<Symbol> {
        self.0.is_power_of_two().then(|| Symbol(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> Members {
        Members(self.0)
    }

    /// How many members come before `symbol`.
    pub fn place(self, symbol: Symbol) -> usize {
        (self & Self::first(symbol.index())).len()
    }

    /// The member with that many before it.
    pub fn nth(self, place: usize) -> Symbol {
        let has_no_gap = self == Self::first(self.len());
        if has_no_gap {
            Symbol::new(place)
        } else {
            self.iter().nth(place).unwrap_or(Symbol::FIRST)
        }
    }

    pub fn keeping(self, keep: impl Fn(Symbol) -> bool) -> Self {
        self.iter().filter(|&symbol| keep(symbol)).collect()
    }
}

/// The members of a set, in the alphabet's order.
#[derive(Clone)]
pub(crate) struct Members(u64);

impl Iterator for Members {
    type Item = Symbol;

    #[inline]
    fn next(&mut self) -> Option<Symbol> {
        let lowest = (self.0 != 0).then(|| Symbol(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        symbols.into_iter().fold(Self::NONE, |set, symbol| set | Self::of(symbol))
    }
}

impl BitOr for Symbols {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Symbols {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Symbols {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Symbols {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAndAssign for Symbols {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}
