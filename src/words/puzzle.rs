//! Whole puzzles as text that reads back.

use std::fmt;

use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::wording::{self, spell_wheels};
use crate::lock::{Clue, Lock, Puzzle};

impl Puzzle {
    /// Each clue as one sentence. The wording may change between releases.
    pub fn sentences(&self) -> Vec<String> {
        self.clues().iter().map(|clue| sentence(self.lock(), clue)).collect()
    }
}

/// The whole clue in English, with a guess's symbols.
pub fn sentence(lock: &Lock, clue: &Clue) -> String {
    Language::English.sentence(lock, clue)
}

impl Language {
    /// The whole clue, with a guess's symbols.
    pub fn sentence(self, lock: &Lock, clue: &Clue) -> String {
        self.say(&wording::sentence(lock, clue))
    }

    /// The clue on a card, where a guess's symbols are drawn beside it.
    pub fn on_card(self, lock: &Lock, clue: &Clue) -> String {
        self.say(&wording::on_card(lock, clue))
    }

    /// The lock and its numbered clues.
    pub fn puzzle(self, puzzle: &Puzzle) -> String {
        let line = |(number, clue)| format!("\n{number:3}. {}", self.sentence(puzzle.lock(), clue));
        let heading = self.say(&wording::heading(puzzle.lock()));
        heading + "\n" + &String::from_iter((1..).zip(puzzle.clues()).map(line))
    }
}

/// The lock and a clue a line, without numbers that editing would put out of step.
pub fn unnumbered(puzzle: &Puzzle) -> String {
    let lock = puzzle.lock();
    let heading = message!("puzzle-as-typed", wheels = lock.wheels(), symbols = spell_wheels(lock));
    [heading.to_string()].into_iter().chain(puzzle.sentences()).map(|line| line + "\n").collect()
}

/// The lock and its clues, in the shortest form that still reads back.
pub fn for_chat(puzzle: &Puzzle) -> Message {
    let lock = puzzle.lock();
    let heading =
        if lock.is_plain() { wording::lock_summary(lock) } else { wording::heading(lock) };
    let clues = puzzle.clues().iter().map(|clue| wording::sentence(lock, clue));
    Message::lines([heading].into_iter().chain(clues))
}

impl fmt::Display for Puzzle {
    /// The lock and its numbered clues, in a form that [`Riddle::read`](crate::lock::Riddle::read)
    /// reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.puzzle(self))
    }
}
