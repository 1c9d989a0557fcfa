//! One application of one rule of thumb. The words for it are in `explain`.

use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Code, Symbol};

/// A set of clue indexes: bit `i` stands for clue `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cited(u128);

impl Cited {
    pub const NONE: Self = Self(0);

    pub fn of(clue: usize) -> Self {
        Self(1 << clue)
    }

    pub fn all(clues: &[usize]) -> Self {
        clues.iter().fold(Self::NONE, |cited, &clue| cited.and(Self::of(clue)))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn list(self) -> Vec<usize> {
        (0..128).filter(|clue| self.0 >> clue & 1 == 1).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// A wheel has one option left, or none.
    LastSymbol(usize),
    /// A symbol of the code has one wheel left, or none.
    LastWheel(Symbol),
    /// No wheel can take a symbol.
    NoWheel,
    /// The symbols known to be in, and those that the cited guesses still owe, fill every wheel.
    NoRoom,
    /// A guess has all its right symbols already. With none to have, this is "nothing is right".
    RightFound,
    /// A guess needs every symbol it has left.
    RightNeeded,
    /// `RightFound` for a guess that repeats a symbol, counting copies.
    CopiesFound,
    /// `RightNeeded` for a guess that repeats a symbol, counting copies.
    CopiesNeeded,
    /// One guess needs so many of the symbols it shares with another that the other is full.
    Overlap { needy: usize, full: usize },
    /// A guess has all its well-placed symbols already.
    PlacedFound,
    /// A guess needs every symbol that can still be in place.
    PlacedNeeded,
    /// A guess has no misplaced symbol, so this one is in its place or out.
    PlacedOrOut(Symbol),
    /// A symbol has the same wheel in a guess without cows and in a guess without bulls.
    Torn { wheel: usize, symbol: Symbol },
    /// The clue says it outright.
    Stated,
    /// The limits on the other wheels bar these symbols, the highest or the lowest, from a wheel.
    Bound { wheel: usize, barred: Symbols },
    /// Even at their limits, the wheels add up to too much or too little.
    OutOfBounds { too_much: bool },
    /// The code has all the odd digits, or even digits, that the clue allows.
    ParityFull { odd: bool },
    /// The code has all its different symbols.
    DifferentFound,
    /// The code can afford no further repeat.
    RepeatsSpent,
    /// With at most two wheels open, these are the only ways to meet the clue.
    Trial { open: Vec<usize>, fits: Vec<Code> },
    /// The notes leave these few codes, each with a clue it breaks unless it survives.
    Shortlist(Vec<(Code, Option<usize>)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub rule: Rule,
    pub clues: Cited,
    /// Every note that it relies on.
    pub given: Facts,
    /// What follows; empty when the notes contradict the clues.
    pub found: Facts,
}

impl Inference {
    pub fn is_clash(&self) -> bool {
        self.found.is_empty()
    }

    /// How hard it is to see and to follow.
    pub fn effort(&self) -> usize {
        match &self.rule {
            Rule::Stated => 1,
            Rule::RightFound if self.given.is_empty() => 1,
            Rule::LastSymbol(_) | Rule::LastWheel(_) | Rule::RightNeeded | Rule::RightFound => 2,
            Rule::PlacedNeeded | Rule::Torn { .. } | Rule::DifferentFound => 3,
            Rule::PlacedOrOut(_) | Rule::PlacedFound | Rule::RepeatsSpent => 4,
            Rule::NoWheel | Rule::CopiesFound | Rule::CopiesNeeded => 6,
            Rule::Overlap { .. } => 7,
            Rule::NoRoom => 4 + 2 * self.clues.len(),
            Rule::ParityFull { .. } | Rule::Bound { .. } | Rule::OutOfBounds { .. } => 5,
            Rule::Trial { open, fits } => 3 + open.len() + fits.len().div_ceil(2),
            Rule::Shortlist(codes) => 2 + 2 * codes.len(),
        }
    }
}
