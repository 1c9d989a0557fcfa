//! Working out the lock from what a riddle states and from its guesses.

use super::guesses::Symbols;
use super::line::Line;
use super::word::Word::*;
use super::word::{JUDGEMENTS, MARKS, POSITIONS, Run, Token};
use crate::lock::{Alphabet, Lock};
use crate::text::{ReadError, quoted};

/// Marks the guesses and statements of size in `lines`, and tells the lock unless it is `given`.
pub(super) fn lock(lines: &mut Vec<Line<'_>>, given: Option<Lock>) -> Result<Lock, ReadError> {
    let with = |symbols| {
        let mut lines = lines.clone();
        for line in &mut lines {
            line.find_guesses(symbols);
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
        Some((usual_length(&lines)?, symbols, lines))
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

/// What follows the range in "the digits 1 to 4 are not used".
fn is_denied(after: &[Token<'_>]) -> bool {
    let clause = &after[..after.find(&[Stop, Pause, Bracket, And, Guess]).unwrap_or(after.len())];
    clause.has(&[Not, No, Wrong]) && !clause.has(&[Repeat, Twice])
}

fn range(first: u8, last: u8) -> String {
    (first..=last).map(char::from).collect()
}

impl Line<'_> {
    /// "A 4-digit code", "the code has four digits", "3 wheels".
    fn note_size(&mut self) {
        for index in 0..self.tokens.len() {
            let (before, rest) = self.tokens.split_at(index);
            let back = |steps: usize, words| before.at(index.wrapping_sub(steps), words);
            let is_size = match rest[0].word {
                Stated => rest[0].value > 0,
                Number if rest[0].value < 2 || back(1, POSITIONS) => false,
                Number if rest.at(1, &[Wheel]) => {
                    !rest.at(2, &[Is, Has]) && !rest.at(2, JUDGEMENTS)
                }
                Number if rest.at(1, &[Digit, Letter]) => {
                    let is_owned = back(1, &[Has, Is, Of, In, Colon])
                        && (2..=3).any(|steps| back(steps, &[Code, Lock, Answer]));
                    let ends = rest.len() == 2
                        || rest.at(2, MARKS)
                        || rest.at(2, &[And, Question, Chat, Of]);
                    // "A 4-digit number".
                    let is_kind =
                        rest.at(2, &[Digit]) && !rest.at(3, JUDGEMENTS) && !back(2, &[Sum]);
                    let is_whole_line = self.text.len() < "(4 letters)".len() + 1
                        && rest[0].figures() > 0
                        && self.tokens.without(MARKS).len() == 2;
                    rest.at(2, &[Code, Lock, Answer])
                        || is_kind
                        || is_whole_line
                        || is_owned && ends && !rest.at(3, JUDGEMENTS)
                }
                _ => false,
            };
            if is_size {
                self.wheels.get_or_insert(rest[0].value as usize);
                let end =
                    if rest[0].word == Stated { 1 } else { 2 + usize::from(rest.at(2, &[Digit])) };
                self.tokens[index..index + end]
                    .iter_mut()
                    .for_each(|token| (token.word, token.value) = (Stated, 0));
            }
        }
    }

    /// "The digits 1 to 6", "letters A-H": a range that is said of no digit in particular.
    fn note_symbols(&mut self) {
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
                || token.word == Number && !rest.at(1, &[Different]);
            is_general = token.is(&[Stop, Question]) || is_general && !narrows;
        }
    }
}
