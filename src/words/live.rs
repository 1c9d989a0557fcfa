//! Advice in a live game.

use super::no_code_fits;
use crate::common::message::Message;
use crate::lock::model::alphabet::LETTERS;
use crate::lock::wording::alphabet_summary;
use crate::lock::{Advice, Lock, Puzzle};

/// "Try 1356: at worst 84 are left."
pub fn advice(lock: &Lock, advice: &Advice) -> Message {
    let guess = lock.spell(&advice.guess());
    match (advice.count(), advice.worst()) {
        (1, _) => message!("advice-only-code", guess = guess),
        (_, 1) => message!("advice-settles", guess = guess),
        (_, worst) => message!("advice-leaves", guess = guess, count = worst),
    }
}

/// How far to trust it.
pub fn assurance(advice: &Advice) -> Message {
    if advice.is_proven() { message!("advice-proven") } else { message!("advice-unproven") }
}

/// For a lock whose symbols were only guessed at. Nothing is proven of such a one.
pub fn assumed_symbols(lock: &Lock) -> Message {
    let symbols = alphabet_summary(lock.alphabet());
    match lock.alphabet().to_string() == LETTERS {
        true => message!("advice-assumed-letters", symbols = symbols),
        false => message!("advice-assumed-colours", symbols = symbols),
    }
}

/// How many codes fit, and the advice or what stands in its way.
pub fn advice_summary(puzzle: &Puzzle, next: Option<Advice>, is_lock_assumed: bool) -> Message {
    let Some(next) = next else { return no_code_fits(puzzle.solve().conflict()) };
    let (fitting, advised) =
        (message!("advice-codes-fit", count = next.count()), advice(puzzle.lock(), &next));
    match next.count() {
        1 => advised,
        _ if is_lock_assumed => Message::lines([fitting, advised]),
        _ => Message::lines([fitting, advised, assurance(&next)]),
    }
}
