//! What can be wrong with a lock, a clue or a request.

use super::model::limits::{MAX_CLUES, MAX_CODES_TO_REASON, MAX_CODES_TO_SOLVE, MAX_WEIGHT};
use super::{Edition, Kind};
use crate::common::text::quoted;
use crate::words::english::grouped;

/// Why a lock, code, clue or request is refused. The messages are for people, and may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Error {
    #[error("a lock has 2 to 8 wheels, not {0}")]
    WheelCount(usize),
    #[error("an alphabet has 2 to 36 symbols, not {0}")]
    AlphabetSize(usize),
    #[error("the alphabet has {0} twice")]
    RepeatedSymbol(char),
    #[error("the alphabet holds U+{:04X}, which cannot be seen on a wheel", *.0 as u32)]
    InvisibleSymbol(char),
    #[error("{} is not among the lock's symbols, {alphabet}", quoted(&symbol.to_string()))]
    UnknownSymbol { symbol: char, alphabet: String },
    #[error("it has {found} symbols, but the lock has {wheels} wheels")]
    CodeLength { found: usize, wheels: usize },
    #[error("it was made for a lock with more symbols")]
    ForeignSymbol,
    #[error("it counts {counted} right symbols, but the lock has {wheels} wheels")]
    TooManyRight { counted: usize, wheels: usize },
    #[error("a {0} clue needs an alphabet of digits")]
    NeedsDigits(Kind),
    #[error("it needs {wheels} weights from -{MAX_WEIGHT} to {MAX_WEIGHT}, not all of them 0")]
    Weights { wheels: usize },
    #[error("bad formula: {0}")]
    Formula(String),
    #[error("the formulas are too much work to solve: use fewer, or fewer wheels in each")]
    TooMuchArithmetic,
    #[error("clue {}: {cause}", index + 1)]
    InClue { index: usize, cause: Box<Error> },
    #[error("a puzzle may have at most {MAX_CLUES} clues, not {0}")]
    TooManyClues(usize),
    #[error("this lock has {} codes; the limit for solving is {}", grouped(*.0), grouped(MAX_CODES_TO_SOLVE))]
    TooLargeToSolve(u64),
    #[error("this lock has {} codes; the limit for generating and explaining is {}", grouped(*.0), grouped(MAX_CODES_TO_REASON))]
    TooLargeToReason(u64),
    #[error("{} is not among {}", quoted(name), known.join(", "))]
    UnknownName { name: String, known: Vec<&'static str> },
    #[error("{0}")]
    Unmeetable(String),
    #[error("there is no edition {0} of the lock generator: the newest is {newest}", newest = Edition::LATEST.number())]
    Edition(u8),
    #[error(
        "a symbol is one character, and a flag, a keycap or a joined or toned emoji is several"
    )]
    CompoundSymbol,
    #[error("it cannot be dialled: wheel {} has {symbols}, and no {}", wheel + 1, quoted(&symbol.to_string()))]
    NotOnWheel { symbol: char, wheel: usize, symbols: String },
    #[error("the lock has {wheels} wheels, but the symbols of {listed} are given")]
    WheelsListed { listed: usize, wheels: usize },
}

/// The one of `all` that is called `name`.
pub(super) fn by_name<T: Copy>(
    all: &[T],
    name_of: fn(T) -> &'static str,
    name: &str,
) -> Result<T, Error> {
    all.iter().copied().find(|&each| name_of(each) == name).ok_or_else(|| Error::UnknownName {
        name: name.to_owned(),
        known: all.iter().copied().map(name_of).collect(),
    })
}
