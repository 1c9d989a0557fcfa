//! Phrases that have the words of a clue, and are only talk.

use crate::lock::read::words::Line;
use crate::lock::read::words::word::AMOUNTS;
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::{Rewrite, Run};

/// Each set of idioms, with the words that make a sentence mean them literally.
#[rustfmt::skip]
const IDIOMS: &[(&[Rewrite], &[Word])] = &[
    // "She tried three times".
    (&[(&[Label, Number, Times], &[Chat]), (&[Chat, Number, Times], &[Chat])], &[Nth, NthLast, Middle, Sum]),
    // "The solution is unique".
    (&[(&[Answer, Is, Different], &[Chat]), (&[Different, Answer], &[Chat]), (&[Answer, Different], &[Chat])], &[Digit, Letter]),
    (&[(&[Has, Unknown, Number, Label], &[Chat])], &[]),
];

impl Line<'_> {
    pub fn note_idioms(&mut self) {
        self.note_phrases();
        let is_prose = self.tokens.has(&[Unknown, Chat]) && self.guesses.is_empty();
        self.note_game_names(is_prose);
    }

    fn note_phrases(&mut self) {
        for &(idioms, literal) in IDIOMS {
            let mut tokens = Vec::new();
            for sentence in self.tokens.split_inclusive(|token| token.is(&[Stop, Question])) {
                let meant = if sentence.has(literal) { &[] } else { idioms };
                tokens.append(&mut sentence.rewritten(meant));
            }
            self.tokens = tokens;
        }
    }

    /// "Bulls and Cows", "1A2B".
    fn note_game_names(&mut self, is_prose: bool) {
        for index in 0..self.tokens.len() {
            let (before, rest) = self.tokens.split_at(index);
            let is_pair = rest.opens(&[Bull, And, Cow]) || rest.opens(&[Cow, And, Bull]);
            let length = match () {
                _ if is_pair && !before.before(index, AMOUNTS) => 3,
                _ if is_prose && self.text[rest[0].start..].starts_with("1A2B") => 4,
                _ => 0,
            };
            self.tokens[index..].iter_mut().take(length).for_each(|token| token.word = Chat);
        }
    }
}
