//! A lock as a whole.

use super::{alphabet_summary, noun, spell_wheels};
use crate::common::message::Message;
use crate::lock::{Lock, Puzzle, Reading};

/// "3 digits, 0–9, may repeat".
pub fn lock_summary(lock: &Lock) -> Message {
    summary(lock, true)
}

/// The lock's summary, unless a clue forbids repeats.
pub fn puzzle_summary(puzzle: &Puzzle) -> Message {
    summary(puzzle.lock(), !puzzle.forbids_repeats())
}

fn summary(lock: &Lock, may_repeat: bool) -> Message {
    let symbols = match lock.is_plain() {
        true => Message::verbatim(alphabet_summary(lock.alphabet())),
        false => message!("puzzle-own-symbols"),
    };
    message!("puzzle-summary", wheels = lock.wheels(), symbols = symbols, repeats = may_repeat)
        .with("noun", noun(lock.alphabet()))
}

/// The line that tells all about a lock.
pub fn heading(lock: &Lock) -> Message {
    message!("puzzle-heading", wheels = lock.wheels(), symbols = spell_wheels(lock))
}

/// What a reading assumes, to follow "if".
pub fn condition(reading: Reading) -> Message {
    match reading {
        Reading::NoRepeats => message!("condition-no-repeats"),
        Reading::AtLeast => message!("condition-at-least"),
        Reading::PerGuess => message!("condition-per-guess"),
        Reading::PerCode => message!("condition-per-code"),
    }
}
