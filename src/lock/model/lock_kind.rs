//! The kinds of padlock that people own.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::alphabet::{Alphabet, SymbolKind};
use crate::common::message::Message;

/// The moves of a directional lock, clockwise from up.
pub const ARROWS: &str = "↑→↓←";
/// The symbols that stand for colours. The six of the classic game come first.
pub const COLOURS: &str = "🔴🟠🟡🟢🔵🟣🟤⚫⚪";

/// What a lock is, which its symbols tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LockKind {
    /// Wheels of digits.
    Number,
    /// A knob that is pushed up, down, left and right.
    Directional,
    /// Wheels of colours.
    #[serde(alias = "color")]
    Colour,
    /// Wheels of letters.
    Word,
}

impl LockKind {
    /// `None` for any other symbols, or a mix.
    pub fn of(alphabet: &Alphabet) -> Option<Self> {
        let is_within = |symbols: &str| alphabet.chars().iter().all(|&it| symbols.contains(it));
        match SymbolKind::of(alphabet) {
            SymbolKind::Digit => Some(Self::Number),
            SymbolKind::Letter => Some(Self::Word),
            SymbolKind::Other if is_within(ARROWS) => Some(Self::Directional),
            SymbolKind::Other => is_within(COLOURS).then_some(Self::Colour),
        }
    }
}

impl FromStr for LockKind {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        match name {
            "number" => Ok(Self::Number),
            "directional" => Ok(Self::Directional),
            "colour" | "color" => Ok(Self::Colour),
            "word" => Ok(Self::Word),
            _ => Err(message!("plan-unknown-lock")),
        }
    }
}
