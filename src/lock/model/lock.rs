//! A lock without its clues: wheels and an alphabet.

use super::limits::{self, MAX_WHEELS};
use super::symbol::Symbols;
use crate::lock::{Alphabet, Code, Error, Symbol};

/// A number of wheels, and the symbols on them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    wheels: usize,
    alphabet: Alphabet,
    /// Each wheel's symbols in its own order. Empty if all have the alphabet.
    own: Vec<Alphabet>,
    /// Each wheel's symbols as a set, even if all are alike. Empty past the last wheel.
    carried: [Symbols; MAX_WHEELS],
}

impl Lock {
    /// A lock of 2 to 8 wheels that all carry one alphabet, with at most 100 million codes.
    pub fn new(wheels: usize, alphabet: Alphabet) -> Result<Self, Error> {
        Self::checked(wheels, alphabet, Vec::new())
    }

    /// A lock whose wheels each have their own symbols, as a word lock's do. Its alphabet is all of
    /// them, sorted. Only codes that can be dialled count, as solutions, as guesses and for the limits.
    ///
    /// ```
    /// # use picklock::lock::Lock;
    /// let lock = Lock::with_wheels(vec!["BCH".parse()?, "AU".parse()?, "TB_".parse()?])?;
    /// assert_eq!(lock.code_count(), 18);
    /// assert!(lock.code("CUB").is_ok() && lock.code("TUB").is_err());
    /// # Ok::<(), picklock::lock::Error>(())
    /// ```
    pub fn with_wheels(wheels: Vec<Alphabet>) -> Result<Self, Error> {
        match &wheels[..] {
            [] => Err(Error::WheelCount(0)),
            [first, rest @ ..] if rest.iter().all(|wheel| wheel == first) => {
                Self::new(wheels.len(), first.clone())
            }
            _ => Self::checked(wheels.len(), Alphabet::union(&wheels)?, wheels),
        }
    }

    /// From the symbols of each wheel as text, of which there must be `wheels`.
    pub(crate) fn parse_wheels<'a>(
        wheels: usize,
        each: impl Iterator<Item = &'a str>,
    ) -> Result<Self, Error> {
        let each: Vec<_> = each.map(str::parse).collect::<Result<_, _>>()?;
        match each.len() {
            listed if listed == wheels => Self::with_wheels(each),
            listed => Err(Error::WheelsListed { listed, wheels }),
        }
    }

    fn checked(wheels: usize, alphabet: Alphabet, own: Vec<Alphabet>) -> Result<Self, Error> {
        if !limits::WHEELS.contains(&wheels) {
            return Err(Error::WheelCount(wheels));
        }
        let mut lock = Self { wheels, alphabet, own, carried: Default::default() };
        for wheel in 0..wheels {
            lock.carried[wheel] = if lock.is_plain() {
                lock.alphabet.all()
            } else {
                lock.symbols_on(wheel).collect()
            };
        }
        match lock.code_count() {
            count if count > limits::MAX_CODES_TO_SOLVE => Err(Error::TooLargeToSolve(count)),
            _ => Ok(lock),
        }
    }

    /// How many wheels it has.
    pub fn wheels(&self) -> usize {
        self.wheels
    }

    /// All the symbols on its wheels.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The symbols on one wheel, in the order in which they come round.
    pub fn wheel(&self, wheel: usize) -> &Alphabet {
        self.own.get(wheel).unwrap_or(&self.alphabet)
    }

    /// The same, one by one.
    pub(crate) fn symbols_on(&self, wheel: usize) -> impl Iterator<Item = Symbol> {
        self.wheel(wheel).chars().iter().filter_map(|&it| self.alphabet.symbol(it))
    }

    /// Each wheel's first symbol.
    pub(crate) fn at_rest(&self) -> Code {
        let mut code = Code::lowest(self.wheels);
        for wheel in 0..self.wheels {
            self.symbols_on(wheel).take(1).for_each(|first| code.set(wheel, first));
        }
        code
    }

    /// Whether all its wheels are alike.
    pub(crate) fn is_plain(&self) -> bool {
        self.own.is_empty()
    }

    /// Each wheel's symbols, unless it [`is_plain`](Self::is_plain).
    pub(crate) fn own_wheels(&self) -> Vec<String> {
        self.own.iter().map(Alphabet::to_string).collect()
    }

    /// For each wheel, the symbols that it has.
    pub(crate) fn carried(&self) -> &[Symbols; MAX_WHEELS] {
        &self.carried
    }

    /// How many codes it can be set to.
    pub fn code_count(&self) -> u64 {
        self.carried[..self.wheels].iter().map(|symbols| symbols.len() as u64).product()
    }

    /// Reads a code such as `"042"`.
    pub fn code(&self, text: &str) -> Result<Code, Error> {
        self.check_length(text.chars().count())?;
        let mut code = Code::lowest(self.wheels);
        for (wheel, character) in text.chars().enumerate() {
            self.check_on(wheel, character)?;
            code.set(wheel, self.alphabet.require(character)?);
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
        let mut code = Code::lowest(self.wheels);
        for (symbol, carried) in code.symbols_mut().iter_mut().zip(&self.carried).rev() {
            let base = carried.len() as u32;
            *symbol = carried.nth((rank % base) as usize);
            rank /= base;
        }
        code
    }

    pub(crate) fn rank(&self, code: &Code) -> u32 {
        let wheels = code.iter().zip(&self.carried);
        wheels.fold(0, |rank, (&symbol, carried)| rank * carried.len() + carried.place(symbol))
            as u32
    }

    pub(crate) fn check_code(&self, code: &Code) -> Result<(), Error> {
        self.check_length(code.len())?;
        code.iter().enumerate().try_for_each(|(wheel, &symbol)| {
            self.check_symbol(symbol)?;
            self.check_on(wheel, self.alphabet.char(symbol))
        })
    }

    /// Whether each wheel has its symbol of `code`.
    pub(crate) fn can_dial(&self, code: &Code) -> bool {
        code.iter().zip(&self.carried).all(|(&symbol, carried)| carried.has(symbol))
    }

    fn check_on(&self, wheel: usize, symbol: char) -> Result<(), Error> {
        match self.own.get(wheel) {
            Some(own) if own.symbol(symbol).is_none() => {
                Err(Error::NotOnWheel { symbol, wheel, symbols: own.to_string() })
            }
            _ => Ok(()),
        }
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

/// For each wheel, its symbols as they come round.
pub fn wheel_symbols(lock: &Lock) -> Vec<Vec<Symbol>> {
    (0..lock.wheels).map(|wheel| lock.symbols_on(wheel).collect()).collect()
}
