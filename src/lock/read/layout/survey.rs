//! Working out the lock from what a riddle states and from its guesses.

use super::guesses::GuessStyle;
use super::length;
use super::stated::range;
use crate::common::text::{ReadError, quoted};
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::read::grammar::verdict;
use crate::lock::read::note::{Note, Standing, culprit};
use crate::lock::read::words::Line;
use crate::lock::read::words::Run;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{ARITHMETIC, JUDGEMENTS, MARKS, POSITIONS, TALK};
use crate::lock::{Alphabet, Lock};

const NO_LENGTH: &str =
    "the length of the code is not given; add a line such as \"The code has 4 digits\"";
const NO_SYMBOLS: &str =
    "add a line that names the symbols, such as \"Letters A-F\" or \"Lock: 4 wheels of RGBY\"";

/// Marks the guesses and statements of size in `lines`, and tells the lock unless it is `given`. The
/// note is for a length that only the clues imply.
pub fn lock(
    lines: &mut Vec<Line<'_>>,
    given: Option<Lock>,
) -> Result<(Lock, Option<Note>), ReadError> {
    let with = |style| {
        let mut lines = lines.clone();
        for line in &mut lines {
            line.find_guesses(style);
            line.note_idioms();
            line.note_size();
            line.note_symbols();
            line.note_list();
        }
        lines
    };
    let ways: &[GuessStyle] = match &given {
        Some(lock) if !lock.alphabet().is_numeric() => {
            &[GuessStyle::Figures, GuessStyle::Colours, GuessStyle::Letters]
        }
        _ => {
            &[GuessStyle::Figures, GuessStyle::FewFigures, GuessStyle::Colours, GuessStyle::Letters]
        }
    };
    let found = ways.iter().find_map(|&style| {
        let lines = with(style);
        // With no verdict anywhere, a word in capitals is only shouted, and 14 is a sum.
        let is_judged = |line: &Line<'_>| {
            let mut parts = line.tokens.split(|token| token.is(&[Guess, Stop]));
            !line.tokens.has(POSITIONS)
                && parts.any(|part| verdict::read(part, MAX_WHEELS).is_some())
        };
        let stated = lines.iter().find_map(|line| line.wheels);
        let length = usual_length(&lines, stated).filter(|&(_, length)| match style {
            GuessStyle::Figures => true,
            _ => lines.iter().any(is_judged) && (length > 2 || stated <= Some(2)),
        });
        Some((length?, style, lines))
    });
    let (guessed, style);
    (guessed, style, *lines) = match found {
        Some((length, style, lines)) => (Some(length), style, lines),
        None => (None, GuessStyle::Figures, with(GuessStyle::Figures)),
    };
    if let Some(lock) = given {
        return Ok((lock, None));
    }
    let stated = lines.iter().find_map(|line| Some((line.number, line.wheels?)));
    let known = guessed.or(stated).or_else(|| length::of_different(lines));
    let (number, wheels) =
        known.or_else(|| length::implied(lines)).ok_or_else(|| no_lock(lines))?;
    let inferred = lines.iter().find(|line| line.number == number && known.is_none());
    let inferred =
        inferred.map(|line| Note::unread(line, NO_LENGTH.into()).with(Standing::Assumed));
    if stated.is_none() {
        check_unnumbered(lines, wheels)?;
    }
    let alphabet = alphabet(lines, style).map_err(|cause| ReadError::at(number, cause))?;
    let lock = Lock::new(wheels, alphabet).map_err(|cause| ReadError::at(number, cause))?;
    Ok((lock, inferred))
}

/// The symbols that a line states, or else those that the guesses imply.
fn alphabet(lines: &[Line<'_>], style: GuessStyle) -> Result<Alphabet, String> {
    let parsed = match lines.iter().find_map(|line| line.alphabet.as_ref()) {
        Some(stated) => stated.parse(),
        None if style == GuessStyle::Colours => {
            let mut seen = String::new();
            for colour in lines.iter().flat_map(|line| &line.guesses).flat_map(|it| it.chars()) {
                seen.extend(Some(colour).filter(|&it| !seen.contains(it)));
            }
            seen.parse()
        }
        None if style != GuessStyle::Letters => Ok(Alphabet::digits()),
        None if lines.iter().any(|line| line.tokens.has(&[Letter])) => range(b'A', b'Z').parse(),
        None => return Err(NO_SYMBOLS.to_owned()),
    };
    parsed.map_err(|cause| cause.to_string())
}

/// The commonest length of the guesses that are beside a verdict or alone, and its first line.
/// Against a `stated` length, one long number may be a year.
fn usual_length(lines: &[Line<'_>], stated: Option<usize>) -> Option<(usize, usize)> {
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
            .is_some_and(|next| next.guesses.is_empty() && next.tokens.has(JUDGEMENTS))
            && !line.tokens.has_pair(TALK, &[Guess]);
        let is_alone = line.tokens.without(MARKS).without(&[Label]).len() == 1;
        if (line.tokens.has(&[Sum, More, Less])
            || line.tokens.has(ARITHMETIC)
            || line.tokens.has(POSITIONS))
            && !line.tokens.has(JUDGEMENTS)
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
    let is_outvoted = votes[best].0 == 1 && stated.is_some_and(|stated| stated != best);
    (best > 0 && !is_outvoted).then_some((votes[best].1, best))
}

fn no_lock(lines: &[Line<'_>]) -> ReadError {
    let example = "\"682: one digit is right and in its place\"";
    match lines.iter().find(|line| {
        crate::lock::read::judge::is_telling(&line.tokens) || line.tokens.has(&[Guess])
    }) {
        Some(line)
            if line.tokens.has(JUDGEMENTS)
                || line.tokens.has(&[Guess]) && !line.tokens.has(&[Is]) =>
        {
            let cause = culprit(&line.tokens).map_or(String::new(), |it| format!(": {it}"));
            let text = quoted(line.text);
            ReadError::at(
                line.number,
                format!("cannot read {text}{cause}; write a clue like {example}"),
            )
        }
        Some(line) => ReadError::at(line.number, NO_LENGTH),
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
