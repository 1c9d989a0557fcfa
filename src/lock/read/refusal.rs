//! Errors that name a line, say what is wrong with it, and show a form that works.

use super::line::Line;
use super::word::Word::*;
use super::word::{JUDGEMENTS, MARKS, Run, Token};
use crate::common::text::{ReadError, quoted};
use crate::lock::Error;

pub(super) const GUESS_FORM: &str =
    "\"682: two digits are right, one in its place and one misplaced\"";
const RULE_FORMS: &str = "\"682: one bull, no cows\", \"The digits add up to 14\" or \
                          \"The first digit is twice the third\"";

pub(super) fn at_fault(line: usize, text: &str, cause: &Error) -> ReadError {
    ReadError::at(line, format!("{}: {cause}", quoted(text)))
}

pub(super) fn unread(line: usize, text: &str, cause: &str, forms: &str) -> ReadError {
    ReadError::at(line, format!("cannot read {}: {cause}. Write it like {forms}", quoted(text)))
}

pub(super) fn not_understood(
    line: usize,
    text: &str,
    words: &[Token<'_>],
    forms: &str,
) -> ReadError {
    let culprit = words.find(&[Maths]).or(words.find(&[Hedge, Unknown])).map(|at| words[at]);
    let cause = match culprit.filter(|token| !token.text.is_empty()) {
        Some(Token { word: Maths, text, .. }) => {
            format!("no kind of clue can say {}", quoted(text))
        }
        Some(token) => format!("{} is not understood here", quoted(token.text)),
        None if words.has(&[Odd, Even]) && !words.has(&[Sum, AddsUpTo, More, Less, All]) => {
            "no kind of clue can say that one digit, or the code, is odd or even".to_owned()
        }
        None if words.has(&[AtLeast]) && words.has(JUDGEMENTS) => {
            "counts are exact, unless the reading \"at-least\" is chosen".to_owned()
        }
        None if words.without(MARKS).reads(&[Number, Number]) => {
            "its counts need headings, such as \"Guess, Bulls, Cows\"".to_owned()
        }
        None => "it looks like a clue, but not of a kind that is understood".to_owned(),
    };
    unread(line, text, &cause, forms)
}

/// For words that are no rule, no verdict and no mere talk.
pub(super) fn no_clue(line: &Line<'_>, words: &[Token<'_>]) -> ReadError {
    not_understood(line.number, line.excerpt(words), words, RULE_FORMS)
}
