//! Telling a title or a footer, which may be passed over, from a clue that was not understood.

use super::verdict;
use super::word::Word::{self, *};
use super::word::{AMOUNTS, JUDGEMENTS, POSITIONS, Run, TALK, Token};

/// Seldom said but of a code.
const ARITHMETIC: &[Word] = &[Maths, Sum, AddsUpTo, Repeat, Prime, Ascending, Descending, Starts, Ends];
/// Said of much else too: "even a genius", "more puzzles".
#[rustfmt::skip]
const COMPARING: &[Word] = &[
    Odd, Even, Square, More, Less, AtLeast, AtMost, Same, Different, Twice, Half, Once, Times, Plus,
    Minus,
];

/// Whether the words look like a clue, whatever stands around them.
pub(super) fn is_telling(sentence: &[Token<'_>]) -> bool {
    let sentence = sentence.rewritten(&[(&[All, Label], &[Chat]), (&[All, Of, Label], &[Chat])]);
    let has = |words| sentence.has(words);
    let (is_talk, of_digits) = (has(TALK), has(&[Digit, Letter]));
    let is_about = |subjects| {
        (0..sentence.len()).any(|index| sentence.at(index, subjects) && sentence.at(index + 1, &[Is, Has, Not]))
    };
    let of_code = is_about(&[Code, Answer]) || !is_talk && has(&[Code, Stated, Number]);
    has(ARITHMETIC) && (of_digits || of_code || !is_talk || has(&[Stated]))
        || has(COMPARING) && (of_digits || of_code)
        || has(POSITIONS) && (of_digits || !is_talk && (has(&[Place, Wheel]) || has(&[Is]) && has(&[Number])))
        || has(AMOUNTS) && has(JUDGEMENTS) && (of_digits || has(&[Place, Placed, Misplaced, Bull, Cow]))
        || has(&[Hedge]) && has(&[Label]) && !is_talk
        || has(&[Label]) && has(&[Wrong]) && has(&[Is])
        || has(&[Number]) && has(&[Not, No]) && (of_digits || of_code)
        || !has(&[Chat, Question]) && has(&[Unknown, Number, Hedge]) && is_about(&[Code, Answer, Digit, Letter])
        || !is_talk && has(&[Number]) && (of_digits || sentence.iter().any(|token| token.text == "="))
}

/// Whether it explains pegs, or bulls and cows, and as we take them. `None` if it is no such key.
pub(super) fn agrees_as_key(sentence: &[Token<'_>]) -> Option<bool> {
    if !sentence.has(&[Bull, Cow]) || sentence.has(&[Number, Guess]) {
        return None;
    }
    let words = verdict::boiled_down(sentence).rewritten(&[(&[Not, Placed], &[Misplaced])]);
    let is_first = |pair: [Word; 2]| words.find(&pair).map(|at| words[at].word == pair[0]);
    Some(is_first([Bull, Cow]) == Some(is_first([Placed, Misplaced])?))
}
