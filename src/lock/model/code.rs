//! A combination: one symbol a wheel.

use std::fmt;
use std::ops::Deref;

use super::limits::{MAX_SYMBOLS, MAX_WHEELS};
use super::symbol::{Symbol, Symbols};

/// One symbol for each wheel. [`Lock::code`](crate::lock::Lock::code) reads one and
/// [`Lock::spell`](crate::lock::Lock::spell) writes it. It is a slice of [`Symbol`]s, and sorts in the
/// alphabet's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    symbols: [Symbol; MAX_WHEELS],
    wheels: u8,
}

impl Code {
    /// The alphabet's first symbol on every wheel.
    pub(crate) fn lowest(wheels: usize) -> Self {
        Self { symbols: [Symbol::FIRST; MAX_WHEELS], wheels: wheels as u8 }
    }

    #[inline]
    pub(crate) fn symbols_mut(&mut self) -> &mut [Symbol] {
        &mut self.symbols[..usize::from(self.wheels)]
    }

    #[inline]
    pub(crate) fn set(&mut self, wheel: usize, symbol: Symbol) {
        self.symbols_mut()[wheel] = symbol;
    }

    /// The places of its symbols in the alphabet, as they are saved.
    pub(crate) fn indexes(&self) -> Vec<u8> {
        self.iter().map(|symbol| symbol.index() as u8).collect()
    }

    pub(crate) fn used(&self) -> Symbols {
        self.iter().copied().collect()
    }

    pub(crate) fn has_repeats(&self) -> bool {
        self.used().len() < self.len()
    }

    /// The bulls and cows of `guess` against this code.
    pub(crate) fn score(&self, guess: &Code) -> (u8, u8) {
        let mut unmatched = [0_u8; MAX_SYMBOLS];
        let (mut bulls, mut right) = (0, 0);
        for (own, guessed) in self.iter().zip(guess.iter()) {
            bulls += u8::from(own == guessed);
            unmatched[own.index()] += 1;
        }
        for guessed in guess.iter() {
            let matched = u8::from(unmatched[guessed.index()] > 0);
            unmatched[guessed.index()] -= matched;
            right += matched;
        }
        (bulls, right - bulls)
    }
}

impl Deref for Code {
    type Target = [Symbol];

    #[inline]
    fn deref(&self) -> &[Symbol] {
        &self.symbols[..usize::from(self.wheels)]
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({:?})", self.iter().map(|symbol| symbol.index()).collect::<Vec<_>>())
    }
}
