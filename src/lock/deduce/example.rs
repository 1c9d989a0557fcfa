//! Shows one rule at work, for the test beside it.
//!
//! Facts are written `+4` (4 is in), `-38` (3 and 8 are out), `A=4` (the first wheel is 4) and
//! `B≠16` (the second is neither 1 nor 6).

use super::{Repertoire, Rule, Rules};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::{Alphabet, Clue, Fact, Lock, Puzzle};

/// Three wheels of digits.
fn lock() -> Lock {
    Lock::new(3, Alphabet::digits()).unwrap()
}

pub fn guess(code: &str, bulls: u8, cows: u8) -> Clue {
    Clue::Guess { guess: lock().code(code).unwrap(), bulls, cows: Some(cows) }
}

/// Checks that `rule`, given these clues and notes, adds just the facts `expected`.
#[track_caller]
pub fn shows(rule: Rule, clues: &[Clue], notes: &str, expected: &str) {
    let puzzle = Puzzle::new(lock(), clues.to_vec()).unwrap();
    let notes = Notes::blank(puzzle.lock()).with(&facts(notes));
    let found = Rules::new(&puzzle, Repertoire::EXPLAINER).apply(rule, &notes).ok();
    assert_eq!(found.map(|found| (found - notes.known).list()), Some(facts(expected).list()));
}

fn facts(text: &str) -> Facts {
    let mut facts = Facts::none();
    for word in text.split_whitespace() {
        let (sign, digits) = word.split_at(word.find(char::is_numeric).unwrap());
        let wheel = || usize::from(word.as_bytes()[0] - b'A');
        for symbol in digits.chars().filter_map(|digit| Alphabet::digits().symbol(digit)) {
            facts.add(match sign {
                "+" => Fact::Present(symbol),
                "-" => Fact::Absent(symbol),
                _ if sign.ends_with('=') => Fact::At(wheel(), symbol),
                _ => Fact::NotAt(wheel(), symbol),
            });
        }
    }
    facts
}
