//! Phrases that have the words of a clue, and are only talk.

use super::line::Line;
use super::word::Word::{self, *};
use super::word::{AMOUNTS, JUDGEMENTS, Rewrite, Run};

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
    pub(super) fn note_idioms(&mut self) {
        self.note_phrases();
        // Judged before an "ok" becomes talk.
        let is_prose = self.tokens.has(&[Unknown, Chat]) && self.guesses.is_empty();
        self.note_opening_ok();
        self.note_game_names(is_prose);
        self.note_below();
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

    /// "Ok, try this one" judges nothing.
    fn note_opening_ok(&mut self) {
        let is_aside = self.guesses.is_empty() && self.tokens.has(&[Unknown, Chat, Label]);
        if let [first, rest @ ..] = &mut self.tokens[..]
            && ["ok", "okay"].iter().any(|ok| first.text.eq_ignore_ascii_case(ok))
            && is_aside
            && !rest.has(JUDGEMENTS)
        {
            first.word = Chat;
        }
    }

    /// "Bulls and Cows", "1A2B".
    fn note_game_names(&mut self, is_prose: bool) {
        for index in 0..self.tokens.len() {
            let (before, rest) = self.tokens.split_at(index);
            let is_pair = rest.opens(&[Bull, And, Cow]) || rest.opens(&[Cow, And, Bull]);
            let length = match () {
                _ if is_pair && !before.at(index.wrapping_sub(1), AMOUNTS) => 3,
                _ if is_prose && self.text[rest[0].start..].starts_with("1A2B") => 4,
                _ => 0,
            };
            self.tokens[index..].iter_mut().take(length).for_each(|token| token.word = Chat);
        }
    }

    /// "Comment below" is talk, and "is below 100" compares.
    fn note_below(&mut self) {
        for index in 1..self.tokens.len() {
            if self.tokens[index].text == "below"
                && self.tokens.at(index - 1, &[Is])
                && self.tokens.at(index + 1, &[Number, Guess])
            {
                self.tokens[index].word = Less;
            }
        }
    }
}
