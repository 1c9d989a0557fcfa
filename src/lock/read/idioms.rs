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
    /// Makes talk of these, and of the games' names: "Bulls and Cows", "1A2B".
    pub(super) fn note_idioms(&mut self) {
        for (idioms, literal) in IDIOMS {
            let mut tokens = Vec::new();
            for sentence in self.tokens.split_inclusive(|token| token.is(&[Stop, Question])) {
                tokens.append(&mut sentence.rewritten(if sentence.has(literal) {
                    &[]
                } else {
                    idioms
                }));
            }
            self.tokens = tokens;
        }
        let is_prose = self.tokens.has(&[Unknown, Chat]) && self.guesses.is_empty();
        // "Ok, try this one" judges nothing.
        let is_aside = self.guesses.is_empty() && self.tokens.has(&[Unknown, Chat, Label]);
        if let [first, rest @ ..] = &mut self.tokens[..]
            && ["ok", "okay"].iter().any(|ok| first.text.eq_ignore_ascii_case(ok))
            && is_aside
            && !rest.has(JUDGEMENTS)
        {
            first.word = Chat;
        }
        for index in 0..self.tokens.len() {
            let (before, rest) = self.tokens.split_at(index);
            // Elsewhere it is "comment below".
            let compares = rest[0].text == "below"
                && before.at(index.wrapping_sub(1), &[Is])
                && rest.at(1, &[Number, Guess]);
            let is_pair = rest.opens(&[Bull, And, Cow]) || rest.opens(&[Cow, And, Bull]);
            let length = match () {
                _ if is_pair && !before.at(index.wrapping_sub(1), AMOUNTS) => 3,
                _ if is_prose && self.text[rest[0].start..].starts_with("1A2B") => 4,
                _ => 0,
            };
            self.tokens[index..].iter_mut().take(length).for_each(|token| token.word = Chat);
            if compares {
                self.tokens[index].word = Less;
            }
        }
    }
}
