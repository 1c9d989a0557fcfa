//! Working out the lock from what a riddle states and from its guesses.

use super::guesses::Symbols;
use super::line::Line;
use super::stated::range;
use super::word::Word::*;
use super::word::{AMOUNTS, JUDGEMENTS, MARKS, Run};
use crate::common::text::{ReadError, quoted};
use crate::lock::{Alphabet, Lock};

/// Marks the guesses and statements of size in `lines`, and tells the lock unless it is `given`.
pub(super) fn lock(lines: &mut Vec<Line<'_>>, given: Option<Lock>) -> Result<Lock, ReadError> {
    let with = |symbols| {
        let mut lines = lines.clone();
        for line in &mut lines {
            line.find_guesses(symbols);
            line.note_idioms();
            line.note_size();
            line.note_symbols();
        }
        lines
    };
    let ways: &[Symbols] = match &given {
        Some(lock) if !lock.alphabet().is_numeric() => &[Symbols::Figures, Symbols::Letters],
        _ => &[Symbols::Figures, Symbols::FewFigures, Symbols::Letters],
    };
    let found = ways.iter().find_map(|&symbols| {
        let lines = with(symbols);
        // With no verdict anywhere, a word in capitals is only shouted.
        let is_judged = |line: &Line<'_>| {
            line.tokens.has(JUDGEMENTS) && line.tokens.has(AMOUNTS)
                || line.tokens.has(&[No, Bull, Cow, Miss])
        };
        let length = usual_length(&lines)
            .filter(|_| symbols != Symbols::Letters || lines.iter().any(is_judged));
        Some((length?, symbols, lines))
    });
    let (guessed, symbols);
    (guessed, symbols, *lines) = match found {
        Some((length, symbols, lines)) => (Some(length), symbols, lines),
        None => (None, Symbols::Figures, with(Symbols::Figures)),
    };
    if let Some(lock) = given {
        return Ok(lock);
    }
    let stated = lines.iter().find_map(|line| Some((line.number, line.wheels?)));
    let (number, wheels) =
        guessed.or(stated).or_else(|| different(lines)).ok_or_else(|| no_lock(lines))?;
    if stated.is_none() {
        check_unnumbered(lines, wheels)?;
    }
    let alphabet = match lines.iter().find_map(|line| line.alphabet.as_ref()) {
        Some(stated) => stated.parse(),
        None if symbols != Symbols::Letters => Ok(Alphabet::digits()),
        None if lines.iter().any(|line| line.tokens.has(&[Letter])) => range(b'A', b'Z').parse(),
        None => {
            return Err(ReadError::at(
                number,
                "add a line that names the symbols, such as \"Letters A-F\" or \
                 \"Lock: 4 wheels of RGBY\"",
            ));
        }
    };
    alphabet
        .and_then(|alphabet| Lock::new(wheels, alphabet))
        .map_err(|cause| ReadError::at(number, cause))
}

/// The commonest length of the guesses that are beside a verdict or alone, and its first line.
fn usual_length(lines: &[Line<'_>]) -> Option<(usize, usize)> {
    // For each length: how many, and the first one's line.
    let mut votes = [(0, 0); 16];
    let mut best = 0;
    for (index, line) in lines.iter().enumerate() {
        let is_judged = |line: &Line<'_>| {
            line.tokens.has(JUDGEMENTS)
                || line.tokens.has(&[No])
                || line.tokens.at(0, &[Guess]) && line.tokens.has(&[Digit])
        };
        let is_above_verdict = lines
            .get(index + 1)
            .is_some_and(|next| next.guesses.is_empty() && next.tokens.has(JUDGEMENTS));
        let is_alone = line.tokens.without(MARKS).without(&[Label]).len() == 1;
        if line.tokens.has(&[Sum, AddsUpTo]) && !line.tokens.has(JUDGEMENTS)
            || !(is_judged(line) || is_alone || is_above_verdict)
        {
            continue;
        }
        for guess in &line.guesses {
            let length = guess.chars().count().min(votes.len() - 1);
            let (count, first) = &mut votes[length];
            if *count == 0 {
                *first = line.number;
            }
            *count += 1;
            if votes[length].0 > votes[best].0 {
                best = length;
            }
        }
    }
    (best > 0).then_some((votes[best].1, best))
}

/// For want of anything better, "four different digits" are all there are.
fn different(lines: &[Line<'_>]) -> Option<(usize, usize)> {
    lines.iter().find_map(|line| {
        let pair = line.tokens.windows(3).find(|run| {
            run.opens(&[Number, Different]) || run.opens(&[Number, Digit, Different])
        })?;
        Some((line.number, pair[0].value as usize))
    })
}

fn no_lock(lines: &[Line<'_>]) -> ReadError {
    let example = "\"682: one digit is right and in its place\"";
    match lines
        .iter()
        .find(|line| super::doubt::is_telling(&line.tokens) || line.tokens.has(&[Guess]))
    {
        Some(line)
            if line.tokens.has(JUDGEMENTS)
                || line.tokens.has(&[Guess]) && !line.tokens.has(&[Is]) =>
        {
            ReadError::at(
                line.number,
                format!("cannot read {}; write a clue like {example}", quoted(line.text)),
            )
        }
        Some(line) => ReadError::at(
            line.number,
            "the length of the code is not given; add a line such as \"The code has 4 digits\"",
        ),
        None => ReadError::new(format!("found no clues; write them like {example}")),
    }
}

/// Spaced guesses that start 1, 2, 3… may have taken in the numbers of their rows.
fn check_unnumbered(lines: &[Line<'_>], wheels: usize) -> Result<(), ReadError> {
    let rows: Vec<_> = lines
        .iter()
        .filter(|line| line.guesses.iter().any(|guess| guess.len() == wheels))
        .collect();
    let is_numbered = |(number, line): (u8, &&Line<'_>)| {
        let is_spaced =
            line.tokens.iter().any(|token| token.word == Guess && token.text.len() > wheels);
        is_spaced && !line.is_listed && line.guesses[0].as_bytes()[0] == number
    };
    if wheels > 3 && rows.len() > 2 && (b'1'..=b'9').zip(&rows).all(is_numbered) {
        let cause = "the first digit of each guess may be the number of its row; write the guesses without spaces";
        return Err(ReadError::at(rows[0].number, cause));
    }
    Ok(())
}
