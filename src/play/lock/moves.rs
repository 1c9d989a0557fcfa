//! What a player does.

use crate::lock::model::fact::Facts;
use crate::lock::{Fact, Lock, Puzzle, Symbol};

/// One move. Wheels, symbols and clues are indexes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Tries the code with these symbols.
    Try(Vec<u8>),
    /// Cycles the mark on a symbol: on one wheel, or overall.
    Mark(Option<u8>, u8),
    /// Notes a fact, or rubs it out if it is noted.
    Toggle(StoredFact),
    /// Notes several at once.
    Write(Vec<StoredFact>),
    /// Puts this on the line to jot on, in place of what was there.
    Jot(String),
    /// Ticks a clue off, or back on.
    Tick(u8),
    /// Takes back the last change to the notes.
    Undo,
    /// Makes the change that was last taken back again.
    Redo,
    /// Takes a hint's question.
    Ask(Hint),
    /// Pays for the reasoning of the hint with this index.
    Explain(u16),
    /// Notes its conclusion.
    Conclude(u16),
    /// Gives up and shows the solution.
    Reveal,
    /// From here on, marks are pencilled.
    WhatIf,
    /// Ends a What if, and makes its marks firm.
    Keep,
    /// Ends a What if, and rubs out its marks.
    Discard,
    /// Sets a pin if it is certain, and otherwise slips.
    Pin(StoredFact),
    /// Only saves hold these three: see `ladder`.
    StartLadder(Hint),
    ClimbLadder,
    SkipTo(Hint),
}

impl Move {
    /// Whether a host who turns hints off forbids it.
    pub(super) fn is_help(&self) -> bool {
        matches!(self, Self::Ask(_) | Self::Explain(_) | Self::Conclude(_) | Self::Reveal)
    }
}

/// What a hint tells. A save holds that much, so that loading never has to reason, and still
/// replays when a later release reasons differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) clues: Vec<u8>,
    pub(crate) facts: Vec<StoredFact>,
    /// The technique's name. Hints of version 1 have none, and nor has one that erases.
    pub(crate) technique: Option<String>,
    pub(crate) kind: HintKind,
    /// Whether its facts complete the code or hold a pin.
    pub(crate) is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintKind {
    /// Its facts are to be written.
    Notes,
    /// Its one fact is a wrong note, to be rubbed out.
    Erases,
    /// In a live game where nothing more follows: it has no facts, and advises this guess.
    Advises(Vec<u8>),
}

impl Hint {
    pub(super) fn erases(&self) -> bool {
        self.kind == HintKind::Erases
    }

    pub(super) fn guess(&self) -> Option<&[u8]> {
        if let HintKind::Advises(guess) = &self.kind { Some(guess) } else { None }
    }

    pub(super) fn cited(&self) -> Vec<usize> {
        self.clues.iter().map(|&clue| clue.into()).collect()
    }

    pub(super) fn facts(&self, lock: &Lock) -> Facts {
        self.facts.iter().filter_map(|stored| stored.fact(lock)).collect()
    }

    /// Whether the puzzle has all that it names.
    pub(super) fn is_about(&self, puzzle: &Puzzle) -> bool {
        let lock = puzzle.lock();
        self.cited().iter().all(|&clue| clue < puzzle.clues().len())
            && self.facts.iter().all(|stored| stored.fact(lock).is_some())
            && self.facts.is_empty() == self.guess().is_some()
            && self.guess().is_none_or(|guess| lock.code_of(guess).is_ok())
    }
}

/// A fact by indexes, which need no lock to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredFact {
    pub is_there: bool,
    /// `None` for the code as a whole.
    pub wheel: Option<u8>,
    pub symbol: u8,
}

impl StoredFact {
    pub fn of(fact: Fact) -> Self {
        let (is_there, wheel) = match fact {
            Fact::At(wheel, _) => (true, Some(wheel as u8)),
            Fact::NotAt(wheel, _) => (false, Some(wheel as u8)),
            Fact::Present(_) => (true, None),
            Fact::Absent(_) => (false, None),
        };
        Self { is_there, wheel, symbol: fact.symbol().index() as u8 }
    }

    pub(super) fn all_of(facts: &Facts) -> Vec<Self> {
        facts.list().into_iter().map(Self::of).collect()
    }

    pub fn fact(self, lock: &Lock) -> Option<Fact> {
        let Self { is_there, wheel, symbol } = self;
        let (wheel, symbol) = spot(lock, wheel, symbol)?;
        let there = wheel.map_or(Fact::Present(symbol), |wheel| Fact::At(wheel, symbol));
        Some(if is_there { there } else { there.opposite() })
    }
}

/// The wheel and symbol with these indexes, if the lock has them.
pub(super) fn spot(lock: &Lock, wheel: Option<u8>, symbol: u8) -> Option<(Option<usize>, Symbol)> {
    let (wheel, symbol) = (wheel.map(usize::from), Symbol::new(symbol.into()));
    let is_on = |wheel: usize| lock.carried().get(wheel).is_some_and(|own| own.has(symbol));
    let exists = lock.check_symbol(symbol).is_ok() && wheel.is_none_or(is_on);
    exists.then_some((wheel, symbol))
}
