//! The length of a code that neither a guess nor a statement gives, each with its line.

use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{POSITIONS, Shade};
use crate::lock::read::words::{Line, Run, Token};

/// No phrase that tells a length has more tokens.
const REACH: usize = 12;

/// For want of anything better, "four different digits" are all there are.
pub fn of_different(lines: &[Line<'_>]) -> Option<(usize, usize)> {
    lines.iter().find_map(|line| {
        let pair = line.tokens.windows(3).find(|run| {
            run.opens(&[Number, Different]) || run.opens(&[Number, Digit, Different])
        })?;
        Some((line.number, pair[0].value as usize))
    })
}

/// The greatest that a sentence needs.
pub fn implied(lines: &[Line<'_>]) -> Option<(usize, usize)> {
    let speaks_of_digits = lines.iter().any(|line| line.tokens.has(&[Digit]));
    let of_line = |line: &Line<'_>| {
        let sentences = line.tokens.split(|token| token.is(&[Stop, Question]));
        let needs = sentences.flat_map(|sentence| {
            let phrases =
                (0..sentence.len()).map(|at| &sentence[at..sentence.len().min(at + REACH)]);
            phrases.map(|phrase| named(phrase, speaks_of_digits)).chain([bounded(sentence)])
        });
        Some((line.number, needs.max()?? as usize))
    };
    lines.iter().rev().filter_map(of_line).filter(|it| it.1 > 1).max_by_key(|it| it.1)
}

/// The line that gives the length, if the code is a number, which does not start with 0.
pub fn of_number(lines: &[Line<'_>], wheels: usize) -> Option<usize> {
    let guesses = || lines.iter().flat_map(|line| &line.guesses).filter(|it| it.len() == wheels);
    let tokens = || lines.iter().flat_map(|line| &line.tokens);
    let is_never_a_code = guesses().count() == 0
        && tokens().all(|it| !it.is(&[Code, Lock]) || it.shade != Shade::Plain)
        && tokens().any(|it| it.shade == Shade::Whole || it.lead == Shade::Me);
    let line = lines.iter().find(|it| it.is_of_number || is_never_a_code && it.wheels.is_some())?;
    guesses().all(|guess| !guess.starts_with('0')).then_some(line.number)
}

/// By "four digits", "the third digit", "my hundreds" or "C is".
fn named(phrase: &[Token<'_>], speaks_of_digits: bool) -> Option<u32> {
    let first = phrase[0];
    match first.word {
        Number if phrase.at(1, &[Digit]) => Some(first.value),
        Nth if speaks_of_digits && !phrase.at(1, &[Unknown, Chat]) => Some(first.value + 1),
        NthLast if first.shade == Shade::Value => Some(first.value + 1),
        _ => first
            .capital()
            .filter(|&it| it < b'I' && phrase.has(&[Is]))
            .map(|it| (it - b'@').into()),
    }
}

/// By "I am less than 70", "between 20 and 60" or "to the nearest ten, 470".
fn bounded(sentence: &[Token<'_>]) -> Option<u32> {
    let is_of_part = |token: &Token<'_>| {
        token.is(POSITIONS)
            || token.is(&[Sum, AddsUpTo, Product, Difference])
            || token.word == Digit && token.shade != Shade::Whole
    };
    let whole = sentence.split(is_of_part).next()?;
    if whole.has(&[Nearest]) {
        return whole.iter().map(|token| token.figures() as u32).max();
    }
    whole.windows(3).find_map(|run| {
        let is_range = run[0].is(&[Number, Guess]) && run[1].is(&[And, To]) && whole.has(&[Of]);
        let top = run[2].text.replace(',', "").parse::<u32>().ok()?;
        (is_range && !whole.has(&[Multiple, Factor]) || run.opens(&[Less, Than]))
            .then(|| Some(top.checked_sub(1)?.checked_ilog10()? + 1))?
    })
}
