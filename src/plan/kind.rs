//! What choosing a kind of lock does to the rest of what a host has typed.

use super::Padlock;
use crate::common::message::Message;
use crate::lock::Alphabet;
use crate::lock::internal::{ARROWS, COLOURS, LETTERS, LockKind, MAX_WHEELS};
use crate::read::typed::code::without_fillers;
use crate::read::typed::{kind_of_code, named_symbols, typed_alphabet};

/// A colour lock has these, unless its code has another.
const USUAL_COLOURS: usize = 6;

/// With arrows or colours in place of their names, on a lock that has such.
pub(super) fn with_symbols(kind: Option<LockKind>, text: &str) -> Result<String, Message> {
    match kind {
        Some(kind @ (LockKind::Directional | LockKind::Colour)) => named_symbols(kind, text),
        _ => Ok(text.to_owned()),
    }
}

impl Padlock {
    /// The kind that it names, or else the one that its symbols or its code tell.
    pub fn kind_told(&self) -> Option<LockKind> {
        let of = |typed: &String| LockKind::of(&typed_alphabet(&typed.replace(',', "")).ok()?);
        if self.kind.is_some() {
            return self.kind;
        } else if let [first, others @ ..] = &self.wheel_symbols[..] {
            return of(first).filter(|&kind| others.iter().all(|other| of(other) == Some(kind)));
        } else if !self.alphabet.is_empty() {
            return of(&self.alphabet);
        }
        // Letters that fit a word lock are a word, even "DULL": saved plans rely on that reading.
        let code = without_fillers(&self.code);
        let fits_word = code.chars().count() <= MAX_WHEELS && code.chars().all(char::is_alphabetic);
        match code.is_empty() {
            true if !self.has_words() => Some(LockKind::Number),
            _ if fits_word => Some(LockKind::Word),
            _ => kind_of_code(&self.code),
        }
    }

    pub(super) fn has_words(&self) -> bool {
        self.words.iter().any(|word| word.contains(char::is_alphabetic))
    }

    /// Every symbol that its code may have, for a keypad.
    pub fn keys(&self) -> String {
        let typed = |text: &String| typed_alphabet(&with_symbols(self.kind, text).ok()?).ok();
        match (typed(&self.alphabet), self.kind_told()) {
            (Some(alphabet), _) => alphabet.to_string(),
            (None, Some(LockKind::Number)) => Alphabet::digits().to_string(),
            (None, Some(LockKind::Directional)) => ARROWS.to_owned(),
            (None, Some(LockKind::Colour)) => COLOURS.to_owned(),
            (None, Some(LockKind::Word)) => LETTERS.to_owned(),
            (None, None) => String::new(),
        }
    }

    /// How many wheels it has if nothing else says.
    pub(super) fn usual_wheels(&self) -> usize {
        match self.kind {
            None => 3,
            Some(LockKind::Directional) => 5,
            Some(_) => 4,
        }
    }

    /// The same lock with symbols in place of names: an alphabet for its kind, and "↑" for "up".
    pub(super) fn spelled_out(&self) -> Result<Self, Message> {
        let kind = self.kind_told();
        let own = |text: &String| with_symbols(kind, text);
        let mut lock = Self {
            kind: None,
            code: own(&self.code)?,
            alphabet: own(&self.alphabet)?,
            wheel_symbols: self.wheel_symbols.iter().map(own).collect::<Result<_, _>>()?,
            ..self.clone()
        };
        if matches!(kind, Some(LockKind::Directional | LockKind::Colour)) {
            lock.alphabet = without_fillers(&lock.alphabet);
        }
        if !lock.alphabet.is_empty() || !lock.wheel_symbols.is_empty() {
            let is_other =
                self.kind.is_some() && lock.kind_told().is_some_and(|it| Some(it) != kind);
            return if is_other { Err(message!("plan-kind-and-symbols")) } else { Ok(lock) };
        }
        let rare_colours = Vec::from_iter(COLOURS.chars().skip(USUAL_COLOURS));

        let is_spelled = match self.code.trim() {
            "" => self.has_words(),
            _ => self.code.contains(char::is_alphabetic),
        };
        lock.alphabet = match kind {
            Some(LockKind::Colour) if !lock.code.contains(&rare_colours[..]) => {
                COLOURS.chars().take(USUAL_COLOURS).collect()
            }
            Some(LockKind::Colour | LockKind::Directional) => self.keys(),
            // The letters of its wheels are then chosen to suit the words.
            Some(LockKind::Word) if is_spelled => String::new(),
            _ if self.kind.is_some() => self.keys(),
            _ => String::new(),
        };
        Ok(lock)
    }
}
