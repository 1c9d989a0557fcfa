//! What can be wrong with a lock, a clue or a request.

use super::model::limits::{MAX_CLUES, MAX_CODES_TO_REASON, MAX_CODES_TO_SOLVE, MAX_WEIGHT};
use super::{Edition, Kind};
use crate::common::message::{Message, ToMessage};
use crate::common::text::excerpt;

/// Why a lock, code, clue or request is refused. The messages are for people, and may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say enough")]
pub enum Error {
    WheelCount(usize),
    AlphabetSize(usize),
    RepeatedSymbol(char),
    InvisibleSymbol(char),
    UnknownSymbol {
        symbol: char,
        alphabet: String,
    },
    CodeLength {
        found: usize,
        wheels: usize,
    },
    ForeignSymbol,
    TooManyRight {
        counted: usize,
        wheels: usize,
    },
    NeedsDigits(Kind),
    Weights {
        wheels: usize,
    },
    Formula(String),
    TooMuchArithmetic,
    InClue {
        index: usize,
        cause: Box<Error>,
    },
    TooManyClues(usize),
    TooLargeToSolve(u64),
    TooLargeToReason(u64),
    UnknownName {
        name: String,
        known: Vec<&'static str>,
    },
    Unmeetable(String),
    Edition(u8),
    CompoundSymbol,
    NotOnWheel {
        symbol: char,
        wheel: usize,
        symbols: String,
    },
    WheelsListed {
        listed: usize,
        wheels: usize,
    },
    /// In place of a variant that holds English, with the feature `unworded`.
    #[doc(hidden)]
    Unworded(Message),
    NeedsArrows(Kind),
}

impl Error {
    pub(crate) fn unmeetable(reason: Message) -> Self {
        reason.into_english().map_or_else(Self::Unworded, Self::Unmeetable)
    }

    pub(crate) fn formula(cause: Message) -> Self {
        let unworded = |cause| Self::Unworded(message!("bad-formula", cause = cause));
        cause.into_english().map_or_else(unworded, Self::Formula)
    }
}

impl ToMessage for Error {
    fn message(&self) -> Message {
        let shown = |symbol: char| excerpt(&symbol.to_string());
        match self.clone() {
            Self::WheelCount(found) => message!("lock-wheel-count", found = found.to_string()),
            Self::AlphabetSize(found) => message!("alphabet-size", found = found),
            Self::RepeatedSymbol(symbol) => message!("alphabet-repeats", symbol = symbol),
            Self::InvisibleSymbol(symbol) => {
                message!("alphabet-invisible", number = format!("{:04X}", symbol as u32))
            }
            Self::CompoundSymbol => message!("alphabet-compound"),
            Self::UnknownSymbol { symbol, alphabet } => {
                message!("code-unknown-symbol", symbol = shown(symbol), alphabet = alphabet)
            }
            Self::CodeLength { found, wheels } => {
                message!("code-length", found = found, wheels = wheels)
            }
            Self::ForeignSymbol => message!("code-of-other-lock"),
            Self::NotOnWheel { symbol, wheel, symbols } => message!(
                "code-not-on-wheel",
                wheel = wheel + 1,
                symbols = symbols,
                symbol = shown(symbol)
            ),
            Self::TooManyRight { counted, wheels } => {
                message!("bad-clue-count", counted = counted, wheels = wheels)
            }
            Self::NeedsArrows(kind) => message!("bad-clue-needs-arrows", kind = kind.to_string()),
            Self::NeedsDigits(kind) => message!("bad-clue-needs-digits", kind = kind.to_string()),
            Self::Weights { wheels } => {
                message!("bad-clue-weights", wheels = wheels, most = MAX_WEIGHT)
            }
            Self::Formula(cause) => message!("bad-formula", cause = cause),
            Self::InClue { index, cause } => {
                message!("bad-clue", number = index + 1, cause = cause.message())
            }
            Self::TooMuchArithmetic => message!("limit-arithmetic"),
            Self::TooManyClues(found) => message!("limit-clues", most = MAX_CLUES, found = found),
            Self::TooLargeToSolve(codes) => {
                message!("limit-solving", codes = codes, most = MAX_CODES_TO_SOLVE)
            }
            Self::TooLargeToReason(codes) => {
                message!("limit-reasoning", codes = codes, most = MAX_CODES_TO_REASON)
            }
            Self::UnknownName { name, known } => {
                message!("unknown-name", name = excerpt(&name), known = known.join(", "))
            }
            Self::Edition(number) => {
                message!("lock-edition", number = number, newest = Edition::LATEST.number())
            }
            Self::WheelsListed { listed, wheels } => {
                message!("lock-wheels-listed", listed = listed, wheels = wheels)
            }
            Self::Unmeetable(reason) => Message::verbatim(reason),
            Self::Unworded(message) => message,
        }
    }
}
