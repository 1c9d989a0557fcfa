//! What a line says outright of the lock: its size and its symbols.

use super::line::Line;
use super::word::Word::*;
use super::word::{JUDGEMENTS, MARKS, POSITIONS, Run, Token};

impl Line<'_> {
    /// "A 4-digit code", "the code has four digits", "3 wheels".
    pub(super) fn note_size(&mut self) {
        self.tokens = self.tokens.rewritten(&[
            (&[Number, Dash, Digit, Code], &[Number, Digit, Code]),
            (&[Number, Dash, Digit, Lock], &[Number, Digit, Lock]),
            (&[Number, Dash, Digit, Digit], &[Number, Digit, Digit]),
        ]);
        for index in 0..self.tokens.len() {
            let (before, rest) = self.tokens.split_at(index);
            let back = |steps: usize, words| before.at(index.wrapping_sub(steps), words);
            let is_size = match rest[0].word {
                Stated => rest[0].value > 0,
                Number if rest[0].value < 2 || back(1, POSITIONS) => false,
                Number if rest.at(1, &[Wheel]) => {
                    !rest.at(2, &[Is, Has]) && !rest.at(2, JUDGEMENTS)
                }
                Number if rest.at(1, &[Digit, Letter, Place]) => {
                    // "The code of Ana's case has".
                    let mut subject = before.iter().rev().skip(1).skip_while(|token| {
                        token.is(&[Unknown, Chat, Of, To, In, A, Has, Is, Only])
                    });
                    let is_owned = back(1, &[Has, Is, Of, In, Colon, Bracket])
                        && (subject.next().is_some_and(|token| token.is(&[Code, Lock, Answer]))
                            || before.reads(&[Has]) && rest[0].value > 2
                            || back(3, &[Code, Lock, Answer]));
                    let ends = rest.len() == 2
                        || rest.at(2, MARKS)
                        || rest.at(2, &[And, Question, Chat, Of]);
                    // "A 4-digit number".
                    let is_kind =
                        rest.at(2, &[Digit]) && !rest.at(3, JUDGEMENTS) && !back(2, &[Sum]);
                    let is_whole_line = self.text.len() < "(4 letters)".len() + 1
                        && rest[0].figures() > 0
                        && self.tokens.without(MARKS).len() == 2;
                    // "4 digits from 1 to 6", "there are 4 places".
                    let has_range =
                        rest.at(2, &[Of]) && rest.at(3, &[Number]) && rest.at(4, &[To, Dash]);
                    let counts_places = rest.at(1, &[Place])
                        && ends
                        && back(1, &[Is, Has])
                        && !self.tokens.has(&[Right, Wrong, Placed, Misplaced, Guess]);
                    rest.at(2, &[Code, Lock, Answer])
                        || has_range && rest[0].value > 2
                        || counts_places
                        || is_kind
                        || is_whole_line
                        || is_owned && ends && !rest.at(3, JUDGEMENTS)
                }
                _ => false,
            };
            // "The 3-digit version" may be of another lock, so it settles nothing.
            let is_mention = rest.opens(&[Number, Digit])
                && rest[0].value > 2
                && rest[1].text == "digit"
                && (rest.at(2, &[Unknown, Chat])
                    || rest.get(2).is_some_and(|next| next.text == "one"))
                && !self.tokens.has(JUDGEMENTS);
            if is_size {
                self.wheels.get_or_insert(rest[0].value as usize);
            }
            if is_size || is_mention {
                let end =
                    if rest[0].word == Stated { 1 } else { 2 + usize::from(rest.at(2, &[Digit])) };
                self.tokens[index..index + end]
                    .iter_mut()
                    .for_each(|token| (token.word, token.value) = (Stated, 0));
            }
        }
    }

    /// "The digits 1 to 6", "letters A-H": a range that is said of no digit in particular.
    pub(super) fn note_symbols(&mut self) {
        let bound = |token: &Token<'_>| match token.word {
            Number if token.value < 10 => Some(b'0' + token.value as u8),
            _ => token.capital(),
        };
        let (mut is_general, mut has_subject) = (true, false);
        for index in 0..self.tokens.len() {
            let rest = &self.tokens[index..];
            let joins = rest.at(1, &[To, Dash, In])
                || rest.at(1, &[And]) && self.tokens.at(index.wrapping_sub(1), &[Of]);
            if is_general
                && joins
                && (has_subject || rest.at(3, &[Digit, Letter, Only]))
                && let (Some(first), Some(last)) = (bound(&rest[0]), rest.get(2).and_then(bound))
                && first + 1 < last
                && !is_denied(&rest[3..])
                && first.is_ascii_digit() == last.is_ascii_digit()
            {
                self.alphabet = Some(range(first, last));
                self.tokens[index..index + 3].iter_mut().for_each(|token| token.word = Stated);
                return;
            }
            let token = rest[0];
            has_subject |= token.is(&[Digit, Letter, Wheel, Stated, Code, Has]);
            let narrows = token.is(POSITIONS)
                || token
                    .is(&[Guess, Sum, AddsUpTo, Maths, Not, No, Hedge, Odd, Even, AtLeast, Rest])
                || token.word == Number && !rest.at(1, &[Different, Place, Unknown]);
            is_general = token.is(&[Stop, Question]) || is_general && !narrows;
        }
    }
}

/// What follows the range in "the digits 1 to 4 are not used".
fn is_denied(after: &[Token<'_>]) -> bool {
    let clause = &after[..after.find(&[Stop, Pause, Bracket, And, Guess]).unwrap_or(after.len())];
    clause.has(&[Not, No, Wrong]) && !clause.has(&[Repeat, Twice])
}

pub(super) fn range(first: u8, last: u8) -> String {
    (first..=last).map(char::from).collect()
}
