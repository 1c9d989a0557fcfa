//! A lock without its clues: wheels and an alphabet.

use super::limits;
use crate::lock::{Alphabet, Code, Error, Symbol};

/// A number of wheels that all carry one alphabet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    wheels: usize,
    alphabet: Alphabet,
}

impl Lock {
    /// A lock of 2 to 8 wheels, with at most 100 million codes.
    pub fn new(wheels: usize, alphabet: Alphabet) -> Result<Self, Error> {
        if !limits::WHEELS.contains(&wheels) {
            return Err(Error::WheelCount(wheels));
        }
        let lock = Self { wheels, alphabet };
        match lock.code_count() {
            count if count > limits::MAX_CODES_TO_SOLVE => Err(Error::TooLargeToSolve(count)),
            _ => Ok(lock),
        }
    }

    /// How many wheels it has.
    pub fn wheels(&self) -> usize {
        self.wheels
    }

    /// The symbols on each wheel.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How many codes it can be set to.
    pub fn code_count(&self) -> u64 {
        (self.alphabet.len() as u64).pow(self.wheels as u32)
    }

    /// Reads a code such as `"042"`.
    pub fn code(&self, text: &str) -> Result<Code, Error> {
        self.check_length(text.chars().count())?;
        let mut code = Code::lowest(self.wheels);
        for (symbol, character) in code.symbols_mut().iter_mut().zip(text.chars()) {
            *symbol = self.alphabet.require(character)?;
        }
        Ok(code)
    }

    /// The code whose symbols have these places in the alphabet.
    pub(crate) fn code_of(&self, indexes: &[u8]) -> Result<Code, Error> {
        self.check_length(indexes.len())?;
        let mut code = Code::lowest(self.wheels);
        code.symbols_mut()
            .iter_mut()
            .zip(indexes)
            .for_each(|(symbol, &index)| *symbol = Symbol::new(index.into()));
        self.check_code(&code).map(|()| code)
    }

    /// Writes a code of this lock.
    ///
    /// # Panics
    /// If `code` comes from a lock with a longer alphabet.
    pub fn spell(&self, code: &Code) -> String {
        code.iter().map(|&symbol| self.alphabet.char(symbol)).collect()
    }

    /// The code at place `rank` in the alphabet's order, counting round.
    pub(crate) fn nth_code(&self, mut rank: u32) -> Code {
        let base = self.alphabet.len() as u32;
        let mut code = Code::lowest(self.wheels);
        for symbol in code.symbols_mut().iter_mut().rev() {
            *symbol = Symbol::new((rank % base) as usize);
            rank /= base;
        }
        code
    }

    pub(crate) fn rank(&self, code: &Code) -> u32 {
        code.iter().fold(0, |rank, symbol| rank * self.alphabet.len() + symbol.index()) as u32
    }

    pub(crate) fn check_code(&self, code: &Code) -> Result<(), Error> {
        self.check_length(code.len())?;
        code.iter().try_for_each(|&symbol| self.check_symbol(symbol))
    }

    pub(crate) fn check_symbol(&self, symbol: Symbol) -> Result<(), Error> {
        if symbol.index() < self.alphabet.len() { Ok(()) } else { Err(Error::ForeignSymbol) }
    }

    pub(crate) fn check_small_enough_to_reason(&self) -> Result<(), Error> {
        match self.code_count() {
            count if count > limits::MAX_CODES_TO_REASON => Err(Error::TooLargeToReason(count)),
            _ => Ok(()),
        }
    }

    fn check_length(&self, found: usize) -> Result<(), Error> {
        let wheels = self.wheels;
        if found == wheels { Ok(()) } else { Err(Error::CodeLength { found, wheels }) }
    }
}
