//! The fourth stage: what becomes of a sentence that gave no clue. The first rule that fits decides.

use super::grammar::verdict;
use super::note::Standing::{self, Doubted, Unread};
use super::words::word::Word::{self, *};
use super::words::word::{
    AMOUNTS, ARITHMETIC, COMPARING, JUDGEMENTS, MARKS, POSITIONS, SORTS, Shade, TALK,
};
use super::words::{Line, Run, Token};

/// Words that can stand beside a guess without judging it.
pub const LEAD_INS: &[Word] =
    &[Label, Code, Digit, Lock, Stated, In, Of, To, Is, Has, And, But, A, Filler];

pub struct Sentence<'s> {
    words: Vec<Token<'s>>,
    line: &'s Line<'s>,
    wheels: usize,
    /// Whether it stands among clues, or in a list.
    is_suspect: bool,
}

pub struct Rule {
    fits: fn(&Sentence<'_>) -> bool,
    /// `None` for talk.
    pub standing: Option<Standing>,
    pub why: &'static str,
}

const fn rule(
    fits: fn(&Sentence<'_>) -> bool,
    standing: Option<Standing>,
    why: &'static str,
) -> Rule {
    Rule { fits, standing, why }
}

#[rustfmt::skip]
const RULES: &[Rule] = &[
    rule(|it| it.words.without(LEAD_INS).without(MARKS).is_empty(), None, "it says nothing"),
    rule(|it| it.doubts_a_clue(), Some(Unread), "clues that may be false cannot be read"),
    rule(|it| it.has(&[Opinion]), None, "it is someone's reply"),
    rule(|it| it.key() == Some(true), None, "it is the usual key"),
    rule(|it| it.key() == Some(false), Some(Unread), "it gives the pegs another meaning than the usual"),
    rule(|it| it.has_signs(), Some(Unread), "not every sign and number in it is understood"),
    rule(|it| it.instructs(), None, "it says what to do"),
    rule(|it| it.judges(), Some(Unread), "it counts right digits, but not in a way that is understood"),
    rule(|it| it.speaks_of_digits(), Some(Unread), "it speaks of the digits, but not in a way that is understood"),
    rule(|it| it.is_a_numbered_hint(), Some(Unread), "it is listed as a clue, but is not understood"),
    rule(|it| it.is_faintly_a_clue(), Some(Doubted), "it looks like a clue, but is not understood"),
    rule(|it| it.is_suspect && !it.has(TALK) && !it.is_story(), Some(Doubted), "it stands among the clues, but is not understood"),
    rule(|_| true, None, "it has no word that a clue needs"),
];

pub fn judge<'s>(
    words: &[Token<'s>],
    line: &'s Line<'s>,
    wheels: usize,
    is_suspect: bool,
) -> &'static Rule {
    let mut words = words.rewritten(&[(&[All, Label], &[Chat]), (&[All, Of, Label], &[Chat])]);
    words.truncate(
        words
            .iter()
            .position(|it| it.shade == Shade::Example)
            .filter(|&at| at > 2)
            .unwrap_or(words.len()),
    );
    // A title may well speak of "the right three digits".
    for index in 1..words.len() {
        let is_size =
            words[index - 1..].opens(&[Number, Digit]) && words[index - 1].value as usize == wheels;
        if is_size && (words.has(TALK) || !words.has(JUDGEMENTS)) {
            (words[index - 1].word, words[index].word) = (Stated, Stated);
        }
    }
    let sentence = Sentence { words, line, wheels, is_suspect };
    RULES.iter().find(|rule| (rule.fits)(&sentence)).unwrap_or(&RULES[0])
}

/// Whether words within a sentence look like a clue.
pub fn is_telling(words: &[Token<'_>]) -> bool {
    let line = Line::default();
    judge(words, &line, 0, false).standing.is_some()
}

impl Sentence<'_> {
    fn has(&self, words: &[Word]) -> bool {
        self.words.has(words)
    }

    fn key(&self) -> Option<bool> {
        verdict::agrees_as_key(&self.words)
    }

    /// What follows "the code is", "the digits have" and the like.
    fn said_of(&self, subjects: &[Word]) -> &[Token<'_>] {
        let is_subject = |pair: &[Token<'_>]| pair[0].is(subjects) && pair[1].is(&[Is, Has, Not]);
        self.words.windows(2).position(is_subject).map_or(&[], |at| &self.words[at + 1..])
    }

    /// "One of these clues is a lie", "Lie: the first digit is 4".
    fn doubts_a_clue(&self) -> bool {
        self.words.has_shade(Shade::Lie) && (self.has(&[Label, Digit]) || self.has(POSITIONS))
            || self.has(&[Label])
                && self.has(&[Wrong])
                && self.has(&[Is])
                && !self.has(&[Digit, Place, Answer])
            || self.words.windows(3).any(|run| run.opens(&[Number, Of, Label]))
    }

    /// "x + y = 7", "B ≥ 4". An arrow or a line of signs has nothing on one side.
    fn has_signs(&self) -> bool {
        let is_operand = |it: &Token<'_>| {
            it.is(&[Number, Nth, NthLast, Times])
                || it.text.len() == 1 && it.is(&[Unknown, A, Filler])
        };
        let is_sign = |it: &Token<'_>| {
            it.is_relation() || it.word == Maths && !it.text.starts_with(char::is_alphanumeric)
        };
        let at = self.words.iter().position(is_sign).unwrap_or(0);
        let (left, right) = self.words.split_at(at);
        left.iter().any(is_operand) && right.iter().any(is_operand)
    }

    /// "Type the correct digits below", "after each guess you are told how many are right".
    fn instructs(&self) -> bool {
        let is_exact =
            self.words.iter().any(|it| it.word == Number && it.value as usize != self.wheels);
        self.has(&[Chat])
            && self.has(JUDGEMENTS)
            && !is_exact
            && !self.has(&[No, Not, Guess])
            && !self.has(ARITHMETIC)
            && !self.has(POSITIONS)
    }

    /// "One is right, sort of".
    fn judges(&self) -> bool {
        let sides = [&[Right, Wrong, Miss][..], &[Digit, Letter], &[Place]];
        self.has(AMOUNTS)
            && (self.has(&[Placed, Misplaced, Bull, Cow])
                || sides.iter().filter(|words| self.has(words)).count() > 1)
    }

    fn speaks_of_digits(&self) -> bool {
        let calculates = self.has(ARITHMETIC) || self.has(&[Sum, AddsUpTo]);
        let of_code = self.said_of(&[Code, Answer]);
        let is_said = |words| {
            self.words.past(&[Label, Colon, Pause]).at(0, &[Is, Has]) && self.has(words)
                || of_code.has(words)
        };
        // "The last puzzle's answer".
        let has_position = self
            .words
            .windows(2)
            .any(|it| it[0].is(POSITIONS) && it[1].is(&[Digit, Letter, Is, Wheel, Number, A]));
        self.has(&[Digit, Letter])
            && (calculates || self.has(COMPARING) && self.has(&[Is, Has, Than]))
            || has_position
                && (self.has(&[Digit, Letter, Number, Starts, Ends]) || self.has(COMPARING))
                && self.has(&[Is, Has, Starts, Ends, Colon])
            || calculates && (self.has(&[Code, Stated]) || is_said(&[Is]) || self.has(POSITIONS))
            || is_said(&[Odd, More, Less]) && self.has(&[Than, Odd])
            || of_code.has(&[Number, Guess]) && of_code.has(&[Not, No, A])
    }

    /// "Clue 3: think of the moon landing".
    fn is_a_numbered_hint(&self) -> bool {
        self.line.is_listed
            && self.line.tokens.at(0, &[Label])
            && self.line.guesses.is_empty()
            && self.has(&[Unknown])
    }

    fn is_faintly_a_clue(&self) -> bool {
        let (is_talk, of_digits) = (self.has(TALK), self.has(&[Digit, Letter]));
        let of_code = of_digits || !self.said_of(&[Code, Answer]).is_empty();
        let states_a_number = !is_talk && self.has(&[Number]) && self.has(&[Is, Has]);
        let is_weighty = of_code || states_a_number || !is_talk && self.has(&[Code, Stated]);
        (self.has(ARITHMETIC) || self.has(&[Sum])) && (is_weighty || !is_talk || self.has(&[Is, Label]))
            || self.has(COMPARING) && (is_weighty || !is_talk && self.has(&[Than]))
            || self.has(POSITIONS) && (of_digits || states_a_number || !is_talk && self.has(&[Place, Wheel]))
            || self.words.windows(2).any(|it| it[0].shade == Shade::Between && it[1].is(&[Number, Guess]))
            || self.words.without(&[A]).has_pair(&[Is], SORTS) && !self.has(&[Question])
            || self.words.has_shade(Shade::Value) && !is_talk
            // "There is a 7 lurking".
            || self.has(&[Has]) && self.words.has_pair(&[A, No], &[Number])
            || self.has(&[Number]) && (self.has(&[Not, No]) && (of_code || !is_talk) || !is_talk && of_digits)
            // "The code is a year".
            || !self.has(&[Chat, Question]) && self.said_of(&[Code, Answer, Digit, Letter, Stated]).has(&[Unknown, Number, Hedge])
            || self.has(&[Label]) && self.has(&[Hedge]) && !is_talk
    }

    /// In a paragraph of guesses, "the guard is coming".
    fn is_story(&self) -> bool {
        let rest = self.words.rewritten(&[(&[Has, Number, Label], &[])]).without(MARKS);
        self.line.guesses.len() > 1
            && (!self.line.is_listed || self.has(&[Label]))
            && self.words.without(MARKS).len() > 1
            && rest.without(&[Unknown, Lock, A, Is, Has, In, Of, To, And, But]).is_empty()
    }
}
