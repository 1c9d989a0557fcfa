//! The symbols that the wheels of a lock carry.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use super::limits;
use super::symbol::{Symbol, Symbols};
use crate::common::text::takes_no_room;
use crate::lock::Error;

/// How a word lock's blank is written.
pub const BLANK: char = '_';
pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The 2 to 36 different symbols on a wheel, in order. Parse one from a string such as
/// `"0123456789"` or `"↑→↓←"`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// The digits 0 to 9.
    pub fn digits() -> Self {
        Self(('0'..='9').collect())
    }

    /// The symbols, in order.
    pub fn chars(&self) -> &[char] {
        &self.0
    }

    /// The symbol that `character` stands for, if the alphabet has it.
    pub fn symbol(&self, character: char) -> Option<Symbol> {
        self.0.iter().position(|&own| own == character).map(Symbol::new)
    }

    /// How `symbol` is written.
    ///
    /// # Panics
    /// If `symbol` comes from a longer alphabet.
    pub fn char(&self, symbol: Symbol) -> char {
        self.0[symbol.index()]
    }

    /// The symbols of all of them, sorted.
    pub(crate) fn union(alphabets: &[Self]) -> Result<Self, Error> {
        let mut all = Vec::new();
        for symbol in alphabets.iter().flat_map(Self::chars) {
            if let Err(place) = all.binary_search(symbol) {
                all.insert(place, *symbol);
            }
        }
        String::from_iter(all).parse()
    }

    pub(crate) fn require(&self, character: char) -> Result<Symbol, Error> {
        self.symbol(character)
            .ok_or_else(|| Error::UnknownSymbol { symbol: character, alphabet: self.to_string() })
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn all(&self) -> Symbols {
        Symbols::first(self.len())
    }

    pub(crate) fn is_numeric(&self) -> bool {
        self.0.iter().all(char::is_ascii_digit)
    }

    /// What `symbol` is worth in a numeric alphabet.
    pub(crate) fn digit(&self, symbol: Symbol) -> i32 {
        self.char(symbol) as i32 - '0' as i32
    }
}

/// What the symbols of an alphabet are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// All from 0 to 9.
    Digit,
    /// All of some script that has capitals, and perhaps a blank.
    Letter,
    /// Anything else, or a mix.
    Other,
}

impl SymbolKind {
    /// That of all its symbols.
    pub fn of(alphabet: &Alphabet) -> Self {
        let is_letter = |&it: &char| it.is_lowercase() || it.is_uppercase() || it == BLANK;
        if alphabet.is_numeric() {
            Self::Digit
        } else if alphabet.0.iter().all(is_letter) {
            Self::Letter
        } else {
            Self::Other
        }
    }
}

impl FromStr for Alphabet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = text.chars().count();
        if !limits::SYMBOLS.contains(&count) {
            return Err(Error::AlphabetSize(count));
        }
        let mut chars = Vec::new();
        for character in text.chars() {
            if is_invisible(character) {
                return Err(Error::InvisibleSymbol(character));
            }
            if chars.contains(&character) {
                return Err(Error::RepeatedSymbol(character));
            }
            chars.push(character);
        }
        Ok(Self(chars))
    }
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace() || character.is_control() || takes_no_room(character)
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&character| f.write_char(character))
    }
}
