//! The keys from which a statement is tapped in, in words.

use super::{Key, Sign};
use crate::common::message::Message;

impl Key {
    /// What is on it.
    pub fn label(self) -> Message {
        match self {
            Self::Wheel(wheel) => message!("keypad-wheel", wheel = wheel + 1),
            Self::Symbol(symbol) => Message::verbatim(symbol),
            Self::Sign(sign) => message!("keypad-sign", sign = format!("{sign:?}")),
        }
    }

    /// How it is said within a statement. A sign brings its own "is" if it `needs_verb`.
    fn said(self, needs_verb: bool) -> Message {
        match self {
            Self::Wheel(wheel) => message!("keypad-wheel-said", wheel = wheel + 1),
            Self::Symbol(symbol) => Message::verbatim(symbol),
            Self::Sign(sign) if needs_verb => message!("keypad-said", sign = format!("{sign:?}")),
            Self::Sign(sign) => message!("keypad-said-without-verb", sign = format!("{sign:?}")),
        }
    }
}

/// A statement as far as it has come: "The first digit plus…".
pub fn keys_so_far(keys: &[Key]) -> Message {
    let mut said = keys.first().map_or(Message::verbatim(""), |first| first.said(false));
    for (&before, &key) in keys.iter().zip(keys.iter().skip(1)) {
        let has_verb = matches!(before, Key::Sign(Sign::Not | Sign::DigitsAre));
        let joined = match (before, key) {
            (_, Key::Sign(Sign::Equal)) if has_verb => continue,
            (Key::Symbol(_), Key::Symbol(_)) => message!("keypad-then-figure"),
            (Key::Wheel(_), Key::Wheel(_)) => message!("keypad-then-wheel"),
            _ => message!("keypad-then"),
        };
        said = joined.with("start", said).with("end", key.said(!has_verb));
    }
    message!("keypad-so-far", said = said)
}
