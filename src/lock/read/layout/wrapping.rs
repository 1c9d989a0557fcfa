//! Sentences that a page or an email has broken into lines: telling them, and mending them.

use crate::common::text::quoted;
use crate::lock::read::judge;
use crate::lock::read::note::Note;
use crate::lock::read::words::Line;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{MARKS, POSITIONS, TALK};
use crate::lock::read::words::{Run, Token};

/// Shorter lines were broken on purpose.
const LEAST_WIDTH: usize = 36;

/// Whether a line may run on into the next: by its width, or else by how the next one starts.
pub const BREAKS: [fn(&str, &str) -> bool; 2] = [
    |above, _| above.len() >= LEAST_WIDTH && !ends_sentence(above),
    |above, below| {
        starts_small(below)
            && above.contains(char::is_alphabetic)
            && !above.ends_with(['.', '!', '?'])
    },
];

/// Each run of lines that breaks in mid-sentence as one line, with the number of its first.
pub fn unwrapped(lines: &[(usize, &str)], breaks: fn(&str, &str) -> bool) -> Vec<(usize, String)> {
    let runs_on = |&(number, above): &(usize, &str), &(next, below): &(usize, &str)| {
        next == number + 1 && (breaks(above, below) || before_hyphen(above).is_some())
    };
    let mut mended = Vec::new();
    for run in lines.chunk_by(runs_on) {
        // A list of clues has no full stops either, but its lines start afresh.
        let is_prose = run[0].1.split_once(". ").is_some_and(|(first, _)| first.contains(' '));
        if is_prose || run[1..].iter().any(|(_, text)| starts_small(text)) {
            let mut whole = String::new();
            for &(_, text) in run {
                whole.extend(before_hyphen(text).map_or([text, " "], |start| [start, ""]));
            }
            mended.push((run[0].0, whole.trim_end().to_owned()));
        } else {
            mended.extend(run.iter().map(|&(number, text)| (number, text.to_owned())));
        }
    }
    mended
}

/// The line up to its hyphen, if it breaks off within a word.
fn before_hyphen(line: &str) -> Option<&str> {
    line.strip_suffix('-').filter(|start| start.ends_with(|last: char| last.is_ascii_lowercase()))
}

/// The lines whose rule was changed or lost because a piece of it stands on an `ignored` line.
pub fn broken(lines: &[Line<'_>], ignored: &[usize]) -> Vec<Note> {
    let is_ignored = |line: &Line<'_>| ignored.binary_search(&line.number).is_ok();
    let mut notes = Vec::new();
    for (above, below) in lines.iter().zip(lines.iter().skip(1)) {
        if below.number > above.number + 1 || ends_sentence(above.text) || !below.guesses.is_empty()
        {
            continue;
        }
        let start = above
            .tokens
            .rsplit(|token| token.is(MARKS) || token.word == Question)
            .next()
            .unwrap_or_default();
        let is_broken = match (is_ignored(above), is_ignored(below)) {
            (true, false) => changes_what_follows(start, below),
            (false, true) => changes_what_precedes(above, below),
            (true, true) => {
                let whole = [start, &below.tokens].concat();
                start.has(&[Code, Digit])
                    && below.tokens.has(&[Number])
                    && !whole.has(TALK)
                    && judge::is_telling(&whole)
            }
            (false, false) => false,
        };
        if is_broken {
            let cause =
                "seems to go on in the next line; put them on one, or end it with a full stop";
            let note = Note::unread(above, format!("{} {cause}", quoted(above.text)));
            notes.push(Note { span: (above.first, below.number), ..note });
        }
    }
    notes
}

/// "The code does not" above "contain a 7".
fn changes_what_follows(start: &[Token<'_>], below: &Line<'_>) -> bool {
    let start = start.rewritten(&[(&[Not, Chat], &[]), (&[Not, Unknown], &[])]);
    let changes = start.has(&[Not, Hedge, Sum, Twice, Half, Times])
        || start.has(POSITIONS) && !start.has(TALK);
    start.at(start.len().wrapping_sub(1), &[Not, No]) || changes && starts_small(below.text)
}

/// "At most" below "they add up to 12". Below a guess, strange words are rather a signature.
fn changes_what_precedes(above: &Line<'_>, below: &Line<'_>) -> bool {
    let words = &below.tokens;
    let changes =
        words.has(&[Number, Not, Or, Hedge, AtLeast, AtMost, More, Less]) || words.has(POSITIONS);
    let is_talk = words.has(TALK) || !above.guesses.is_empty() && words.has(&[Unknown, Label]);
    starts_small(below.text) && (changes && !is_talk || before_hyphen(above.text).is_some())
}

fn ends_sentence(line: &str) -> bool {
    line.ends_with(['.', '!', '?', ':'])
}

fn starts_small(line: &str) -> bool {
    line.starts_with(|first| matches!(first, 'a'..='z' | 'а'..='я'))
}
