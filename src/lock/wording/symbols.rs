//! What symbols are called, and the numbers that count them and their wheels.

use crate::common::message::Message;
use crate::lock::model::alphabet::SymbolKind;
use crate::lock::model::lock_kind::COLOURS;
use crate::lock::{Alphabet, Lock};

/// The key by which a catalogue chooses what to call the symbols.
pub fn noun(alphabet: &Alphabet) -> &'static str {
    match SymbolKind::of(alphabet) {
        SymbolKind::Digit => "digit",
        SymbolKind::Letter => "letter",
        SymbolKind::Other if alphabet.chars().iter().all(|&it| COLOURS.contains(it)) => "colour",
        SymbolKind::Other => "symbol",
    }
}

/// Each language says for itself which gender a noun has.
pub(super) fn gender(noun: &str) -> Message {
    message!("clue-gender", noun = noun)
}

/// "three", to go with this noun.
pub(super) fn number_of(count: usize, noun: &str) -> Message {
    match count {
        0..1_000 => message!("clue-number", count = count, gender = gender(noun)),
        // No number in a clue has its thousands grouped.
        _ => Message::verbatim(count.to_string()),
    }
}

/// "three", or "14" past ten.
pub(crate) fn number(count: usize) -> Message {
    number_of(count, "digit")
}

/// "first" for wheel 0.
pub(crate) fn ordinal(wheel: usize) -> Message {
    message!("clue-ordinal", wheel = wheel + 1)
}

/// "first and third".
pub(crate) fn ordinals(wheels: impl IntoIterator<Item = usize>) -> Message {
    Message::and(wheels.into_iter().map(ordinal))
}

/// "0–9" for an unbroken run of digits or letters, else every symbol.
pub fn alphabet_summary(alphabet: &Alphabet) -> String {
    let unbroken = alphabet.chars().windows(2).all(|pair| pair[1] as u32 == pair[0] as u32 + 1);
    match alphabet.chars() {
        [first, _, .., last] if unbroken && SymbolKind::of(alphabet) != SymbolKind::Other => {
            format!("{first}–{last}")
        }
        _ => alphabet.to_string(),
    }
}

/// The symbols of every wheel: once if they are alike, and else one wheel after another.
pub fn spell_wheels(lock: &Lock) -> String {
    if lock.is_plain() { lock.alphabet().to_string() } else { lock.own_wheels().join(" / ") }
}
