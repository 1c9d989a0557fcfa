//! Locks and boards as a whole.

use std::fmt;

use super::Language;
use super::language::Filling::{Count, Text};
use crate::breach::Tier;
use crate::lock::model::alphabet::SymbolKind;
use crate::lock::{Alphabet, Lock, Puzzle, Reading};

/// The symbols that stand for colours. The six of the classic game come first.
pub const COLOURS: &str = "🔴🟠🟡🟢🔵🟣🟤⚫⚪";

pub(crate) const BETWEEN_WHEELS: &str = " / ";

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

/// The symbols of every wheel: once if they are alike, and else one wheel after another.
pub fn spell_wheels(lock: &Lock) -> String {
    if lock.is_plain() {
        lock.alphabet().to_string()
    } else {
        lock.own_wheels().join(BETWEEN_WHEELS)
    }
}

/// "3 digits, 0–9, may repeat".
pub fn lock_summary(lock: &Lock) -> String {
    Language::English.summary(lock, true)
}

impl Language {
    /// The lock's summary, unless a clue forbids repeats.
    pub fn puzzle_summary(self, puzzle: &Puzzle) -> String {
        self.summary(puzzle.lock(), !puzzle.forbids_repeats())
    }

    pub(crate) fn summary(self, lock: &Lock, may_repeat: bool) -> String {
        let voice = self.about(lock);
        let symbols = match lock.is_plain() {
            true => alphabet_summary(lock.alphabet()),
            false => voice.say("own_symbols", &[]),
        };
        let repeats = Text(self.phrase(if may_repeat { "repeats" } else { "no_repeats" }));
        let wheels = Count(lock.wheels());
        voice.say(
            "summary",
            &[("wheels", wheels), ("symbols", Text(&symbols)), ("repeats", repeats)],
        )
    }

    /// The line that tells all about a lock.
    pub(crate) fn heading(self, lock: &Lock) -> String {
        self.heading_of(lock.wheels(), &spell_wheels(lock))
    }

    pub(crate) fn heading_of(self, wheels: usize, symbols: &str) -> String {
        self.voice().say("lock", &[("wheels", Count(wheels)), ("symbols", Text(symbols))])
    }

    /// The lock and its numbered clues, in a form that reads back.
    pub fn puzzle(self, puzzle: &Puzzle) -> String {
        let line = |(number, clue)| format!("\n{number:3}. {}", self.sentence(puzzle.lock(), clue));
        self.heading(puzzle.lock()) + "\n" + &String::from_iter((1..).zip(puzzle.clues()).map(line))
    }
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
    let heading = format!("Lock: {} wheels of {}", lock.wheels(), spell_wheels(lock));
    [heading].into_iter().chain(puzzle.sentences()).map(|line| line + "\n").collect()
}

/// The same as briefly as it still reads back.
pub fn for_chat(puzzle: &Puzzle) -> String {
    let lock = puzzle.lock();
    let heading =
        if lock.is_plain() { lock_summary(lock) } else { Language::English.heading(lock) };
    [vec![heading], puzzle.sentences()].concat().join("\n")
}

impl fmt::Display for Puzzle {
    /// The lock and its numbered clues, in a form that [`Riddle::read`](crate::lock::Riddle::read)
    /// reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.puzzle(self))
    }
}
