//! Advice in a live game.

use super::conflict;
use super::english::grouped;
use crate::lock::model::alphabet::LETTERS;
use crate::lock::wording::alphabet_summary;
use crate::lock::{Advice, Lock, Puzzle};

/// "Try 1356: at worst 84 are left."
pub fn advice(lock: &Lock, advice: &Advice) -> String {
    let guess = lock.spell(&advice.guess());
    match (advice.count(), advice.worst()) {
        (1, _) => format!("Try {guess}: no other code fits."),
        (_, 1) => format!("Try {guess}: whatever the answer, you will know the code."),
        (_, worst) => format!("Try {guess}: at worst {} are left.", grouped(worst)),
    }
}

/// How far to trust it.
pub fn assurance(advice: &Advice) -> &'static str {
    match advice.is_proven() {
        true => "Proven best: no guess finds the code sooner on average.",
        false => "The best that a quick search found. It is not proven best.",
    }
}

/// For a lock whose symbols were only guessed at. Nothing is proven of such a one.
pub fn assumed_symbols(lock: &Lock) -> String {
    let symbols = alphabet_summary(lock.alphabet());
    match lock.alphabet().to_string() == LETTERS {
        true => format!(
            "No line says which letters there are, so {symbols} are assumed. \
             If there are fewer, add a line such as \"Letters A-F\"."
        ),
        false => format!(
            "No line says which colours there are, so {symbols} are assumed. If there are others, \
             add a line such as \"Colours: red blue green yellow black white\"."
        ),
    }
}

/// How many codes fit, and the advice or what stands in its way.
pub fn advice_summary(puzzle: &Puzzle, next: Option<Advice>, is_lock_assumed: bool) -> String {
    match next {
        Some(next) if is_lock_assumed && next.count() > 1 => {
            format!("{} codes fit.\n{}", grouped(next.count()), advice(puzzle.lock(), &next))
        }
        Some(next) if next.count() == 1 => advice(puzzle.lock(), &next),
        Some(next) => format!(
            "{} codes fit.\n{}\n{}",
            grouped(next.count()),
            advice(puzzle.lock(), &next),
            assurance(&next)
        ),
        None => format!("No code fits: {}.", conflict(puzzle.solve().conflict())),
    }
}
