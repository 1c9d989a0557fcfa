//! Arithmetic in signs, with each wheel by its name, which any maths class can read.

use crate::common::message::{self, Message};
use crate::lock::Formula;
use crate::lock::formula::{Claim, Sort, Value};

/// "1st digit × 3rd digit = 12". One that has words in it keeps its letters.
pub(super) fn of_formula(formula: &Formula, wheels: usize) -> Message {
    let code = Value::Digits((0..wheels).collect());
    match formula.claim() {
        Claim::Is(Value::Digits(own), sort) if own.len() == 1 && *sort != Sort::Cube => {
            return message!("signs-digit-is", place = place(own[0]), sort = sort.text());
        }
        Claim::Multiple(value, Value::Number(factor)) if *value == code => {
            return message!("signs-multiple", factor = factor.to_string());
        }
        _ => {}
    }
    let text = formula.to_string();
    let has_words = tokens(&text).any(|it| it.len() > 1 && it.starts_with(char::is_alphabetic));
    let piece = |token: &str| match *token.as_bytes() {
        [letter @ b'A'..=b'H'] if !has_words => place((letter - b'A').into()).into(),
        [b'a'..=b'z', ..] => message!("signs-word", word = token).into(),
        _ => as_in_school(token).into(),
    };
    let signs = joined(&Vec::from_iter(tokens(&text).map(piece)));
    match has_words {
        true => message!("signs-with-letters", letters = code.to_string(), formula = signs),
        false => Message::verbatim(signs),
    }
}

/// "2nd digit".
pub(super) fn place(wheel: usize) -> Message {
    message!("signs-place", wheel = wheel + 1)
}

/// One after another. It halves them, so that a long formula does not nest deeply.
pub(super) fn joined(pieces: &[message::Value]) -> message::Value {
    match pieces {
        [] => "".into(),
        [only] => only.clone(),
        _ => {
            let (start, end) = pieces.split_at(pieces.len() / 2);
            message!("signs-joined", start = joined(start), end = joined(end)).into()
        }
    }
}

/// The words, numbers and signs of a formula, and each space, comma and bracket between them.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    const GAPS: [char; 4] = [' ', ',', '(', ')'];
    let parts = text.split_inclusive(GAPS).map(|it| it.split_at(it.trim_end_matches(GAPS).len()));
    parts.flat_map(|(word, gap)| [word, gap]).filter(|token| !token.is_empty())
}

fn as_in_school(token: &str) -> &str {
    match token {
        "*" => "×",
        "/" => "÷",
        "!=" => "≠",
        "<=" => "≤",
        ">=" => "≥",
        _ => token,
    }
}
