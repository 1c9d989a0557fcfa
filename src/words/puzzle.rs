//! Locks and boards as a whole.

use std::fmt;

use crate::breach::Tier;
use crate::lock::model::alphabet::SymbolKind;
use crate::lock::{Alphabet, Lock, Puzzle, Reading};

/// The symbols that stand for colours. The six of the classic game come first.
pub const COLOURS: &str = "🔴🟠🟡🟢🔵🟣🟤⚫⚪";

/// What to call one symbol.
pub fn noun(alphabet: &Alphabet) -> &'static str {
    match SymbolKind::of(alphabet) {
        SymbolKind::Digit => "digit",
        SymbolKind::Letter => "letter",
        SymbolKind::Other if alphabet.chars().iter().all(|&it| COLOURS.contains(it)) => "colour",
        SymbolKind::Other => "symbol",
    }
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

/// "3 digits, 0–9, may repeat".
pub fn lock_summary(lock: &Lock) -> String {
    format!("{}, may repeat", wheels_summary(lock))
}

/// The same, unless a clue forbids repeats.
pub fn puzzle_summary(puzzle: &Puzzle) -> String {
    match puzzle.forbids_repeats() {
        true => format!("{}, no repeats", wheels_summary(puzzle.lock())),
        false => lock_summary(puzzle.lock()),
    }
}

fn wheels_summary(lock: &Lock) -> String {
    let alphabet = lock.alphabet();
    format!("{} {}s, {}", lock.wheels(), noun(alphabet), alphabet_summary(alphabet))
}

/// "6×6, 3 daemons, buffer 7".
pub fn tier_summary(tier: Tier) -> String {
    let shape = tier.shape();
    format!("{0}×{0}, {1} daemons, buffer {2}", shape.side, shape.daemons.len(), shape.buffer)
}

/// What a reading assumes, to follow "if".
pub fn condition(reading: Reading) -> &'static str {
    match reading {
        Reading::NoRepeats => "no symbol repeats in the code",
        Reading::AtLeast => "the counts mean \"at least\"",
        Reading::PerGuess => "every guessed symbol that is anywhere in the code counts as right",
        Reading::PerCode => "a guessed symbol counts as right each time the code holds it",
    }
}

/// The lock and a clue a line, without numbers that editing would put out of step.
pub fn unnumbered(puzzle: &Puzzle) -> String {
    let lock = puzzle.lock();
    let heading = format!("Lock: {} wheels of {}", lock.wheels(), lock.alphabet());
    [heading].into_iter().chain(puzzle.sentences()).map(|line| line + "\n").collect()
}

impl fmt::Display for Puzzle {
    /// The lock and its numbered clues, in a form that [`Riddle::read`](crate::lock::Riddle::read)
    /// reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lock = self.lock();
        writeln!(f, "Lock: {} wheels of {} (repeats allowed)", lock.wheels(), lock.alphabet())?;
        (1..).zip(self.sentences()).try_for_each(|(number, clue)| write!(f, "\n{number:3}. {clue}"))
    }
}
