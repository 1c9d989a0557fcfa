//! What a line says outright of the lock: its size and its symbols.

use crate::lock::read::words::Line;
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{ARITHMETIC, JUDGEMENTS, MARKS, POSITIONS, Shade};
use crate::lock::read::words::{Run, Token};

/// What a number can be called.
const KINDS: &[Word] = &[Odd, Even, Prime, Composite, Square, Cube, Palindrome, Multiple, Factor];

impl Line<'_> {
    /// "A 4-digit code", "the code has four digits", "3 wheels".
    pub fn note_size(&mut self) {
        self.tokens = self.tokens.rewritten(&[
            (&[Number, Dash, Digit, Code], &[Number, Digit, Code]),
            (&[Number, Dash, Digit, Lock], &[Number, Digit, Lock]),
            (&[Number, Dash, Digit, Digit], &[Number, Digit, Digit]),
        ]);
        for index in 0..self.tokens.len() {
            let rest = &self.tokens[index..];
            let is_size = match rest[0].word {
                Stated => rest[0].value > 0,
                Number if rest[0].value < 2 || self.tokens.before(index, POSITIONS) => false,
                Number if rest.at(1, &[Wheel]) => {
                    !rest.at(2, &[Is, Has]) && !rest.at(2, JUDGEMENTS)
                }
                Number => rest.at(1, &[Digit, Letter, Place]) && self.counts_all(index),
                _ => false,
            };
            // "The 3-digit version" may be of another lock, so it settles nothing.
            let is_mention = rest.opens(&[Number, Digit])
                && rest[0].value > 2
                && rest[1].shade == Shade::Singular
                && (rest.at(2, &[Unknown, Chat]) || rest.get(2).is_some_and(|next| next.spells(1)))
                && !self.tokens.has(JUDGEMENTS);
            if is_size {
                self.wheels.get_or_insert(rest[0].value as usize);
                let around =
                    &self.tokens[index.saturating_sub(2)..self.tokens.len().min(index + 5)];
                self.is_of_number |= (around.has_shade(Shade::Whole)
                    || rest.at(1, &[Digit]) && rest.at(2, KINDS))
                    && !rest.at(2, &[Code, Lock])
                    && !rest.at(3, &[Code, Lock]);
            }
            if is_size || is_mention {
                let has_noun = rest.at(2, &[Digit]) && self.between(&rest[1], &rest[2]).len() < 2;
                let end = if rest[0].word == Stated { 1 } else { 2 + usize::from(has_noun) };
                self.tokens[index..index + end]
                    .iter_mut()
                    .for_each(|token| (token.word, token.value) = (Stated, 0));
            }
        }
    }

    /// Whether the "four digits" at `index` are all that the code has.
    fn counts_all(&self, index: usize) -> bool {
        let (before, rest) = self.tokens.split_at(index);
        let back = |steps: usize, words| before.at(index.wrapping_sub(steps), words);
        let (count, noun) = (rest[0], rest[1]);
        let ends = rest.len() == 2 || rest.at(2, MARKS) || rest.at(2, &[And, Question, Chat, Of]);
        let is_lettered = rest.at(2, &[A]) && rest.at(3, &[Pause]);
        let is_all_said = (ends || is_lettered) && !rest.at(3, JUDGEMENTS);
        let is_owner =
            |token: &&Token<'_>| token.is(&[Unknown, Chat, Of, To, In, A, Has, Is, Only]);
        let subject = before.iter().rev().skip(1).find(|token| !is_owner(token));
        let is_it = before.last().is_some_and(|it| it.shade == Shade::It || it.lead == Shade::It);
        [
            // "A 4-digit code", "a 4-digit number".
            rest.at(2, &[Code, Lock, Answer]),
            rest.at(2, &[Digit]) && !rest.at(3, JUDGEMENTS) && !back(2, &[Sum]),
            // "A 3-digit even number", "a 3-digit palindrome".
            noun.shade == Shade::Singular
                && rest.at(2, KINDS)
                && (back(1, &[A]) || rest.at(3, &[Digit])),
            // "The code of Ana's case has 4 digits".
            is_all_said
                && back(1, &[Has, Is, Of, In, Colon, Bracket])
                && (subject.is_some_and(|it| it.is(&[Code, Lock, Answer]))
                    || back(3, &[Code, Lock, Answer])),
            // "Has three digits", "it's four digits".
            is_all_said
                && (is_it
                    || back(1, &[Has])
                        && count.value > 2
                        && (index == 1 || noun.shade == Shade::Plain))
                && !self.tokens.has(&[Guess]),
            // "A number of three digits".
            index > 1
                && before[index - 2].shade == Shade::Whole
                && back(1, &[Of, And, Has, To])
                && !rest.at(2, JUDGEMENTS)
                && (back(1, &[Of]) || !rest.at(2, &[Is])),
            // "4 digits from 1 to 6".
            count.value > 2 && rest[2..].opens(&[Of, Number]) && rest.at(4, &[To, Dash]),
            // "There are 4 places".
            noun.word == Place
                && ends
                && back(1, &[Is, Has])
                && !self.tokens.has(&[Right, Wrong, Placed, Misplaced, Guess]),
            // "4 digits, no repeats".
            count.value > 2
                && noun.shade == Shade::Plain
                && rest.at(2, &[Pause])
                && (index == 0 || back(1, &[Stop, Colon, Bracket]))
                && !self.tokens.has(JUDGEMENTS)
                && !self.tokens.has(&[Guess]),
            // A line by itself.
            self.text.len() <= "(4 letters)".len()
                && count.figures() > 0
                && self.tokens.without(MARKS).len() == 2,
        ]
        .contains(&true)
    }

    /// "The digits 1 to 6", "letters A-H": a range that is said of no digit in particular.
    pub fn note_symbols(&mut self) {
        let bound = |token: &Token<'_>| match token.word {
            Number if token.value < 10 => Some(b'0' + token.value as u8),
            _ => token.capital(),
        };
        let (mut is_general, mut has_subject) = (true, false);
        for index in 0..self.tokens.len() {
            let rest = &self.tokens[index..];
            let joins = rest.at(1, &[To, Dash, In])
                || rest.at(1, &[And])
                    && index > 0
                    && self.tokens[index - 1].shade == Shade::Between;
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
                || token.is(ARITHMETIC) && token.word != Repeat
                || token.is(&[Guess, Sum, Not, No, Hedge, Odd, Even, AtLeast, Rest])
                || token.word == Number && !rest.at(1, &[Different, Place, Unknown]);
            is_general = token.is(&[Stop, Question]) || is_general && !narrows;
        }
    }

    /// "Colours: red, green, blue", "use the digits 2, 5 and 7 once each".
    pub fn note_list(&mut self) {
        let ([list], Some(at)) = (&self.guesses[..], self.tokens.find(&[Guess])) else { return };
        let is_end = |token: &Token<'_>| token.is(&[Stop, Question]);
        let before = self.tokens[..at].rsplit(is_end).next().unwrap_or_default();
        let after = self.tokens[at + 1..].split(is_end).next().unwrap_or_default();
        // "It has the digits 2, 5 and 7" may leave room for others.
        let is_all = !list.starts_with(|it: char| it.is_ascii_digit())
            || before.before(before.len(), &[Digit]) && [before, after].concat().has(&[Once, Only]);
        let is_each_once = is_all && list.char_indices().all(|(at, it)| !list[..at].contains(it));
        let is_named = before.has(&[Digit, Letter]) || after.has(&[Digit, Letter]);
        if is_each_once
            && is_named
            && !before.has(JUDGEMENTS)
            && !after.has(JUDGEMENTS)
            && !after.past(MARKS).at(0, &[No, Number])
        {
            self.alphabet = self.guesses.pop();
            self.tokens[at] = Token::implied(Stated, 0);
        }
    }
}

/// What follows the range in "the digits 1 to 4 are not used".
fn is_denied(after: &[Token<'_>]) -> bool {
    let clause = &after[..after.find(&[Stop, Pause, Bracket, And, Guess]).unwrap_or(after.len())];
    clause.has(&[Not, No, Wrong]) && !clause.has(&[Repeat, Twice])
}

pub fn range(first: u8, last: u8) -> String {
    (first..=last).map(char::from).collect()
}
