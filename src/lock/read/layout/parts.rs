//! Where a paste stops being one riddle: at its answer and replies, or at a second riddle.

use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{JUDGEMENTS, MARKS, POSITIONS, Shade};
use crate::lock::read::words::{Line, Run, spelling};

/// More are not worth trying.
const MOST_CUTS: usize = 6;

/// The indexes of the lines at which something else may begin.
pub struct Cuts {
    /// An answer or a reply.
    pub tails: Vec<usize>,
    /// A title, or a clue after a gap.
    pub starts: Vec<usize>,
}

pub fn cuts(typed: &[(usize, &str)]) -> Cuts {
    let texts: Vec<_> = typed.iter().map(|&(number, it)| (number, spelling::cleaned(it))).collect();
    let lines = Line::all(&texts);
    let is_clue = |line: &Line<'_>| {
        line.tokens.has(JUDGEMENTS)
            || line.tokens.has(POSITIONS)
            || line.tokens.has(&[Sum, AddsUpTo])
    };
    let is_tail = |line: &Line<'_>| {
        let words = line.tokens.without(&[Filler, Chat]);
        // "Tom: surely the last is odd", but not a guess of letters.
        let is_signed = (words.opens(&[Unknown, Colon]) || words.opens(&[Unknown, Unknown, Colon]))
            && words[0].text.contains(char::is_lowercase)
            && !words.has(JUDGEMENTS);
        let is_heading = line.tokens.has(&[Chat]) && words.without(MARKS).is_empty();
        let only_asks = words.has(&[Question]) && !is_clue(line) && !words.has(&[Number]);
        words.has(&[Answer, Opinion]) || is_signed || is_heading || only_asks
    };
    let later = || (1..lines.len()).filter(|&at| lines[..at].iter().rev().take(8).any(is_clue));
    let is_fresh = |&at: &usize| {
        let (above, line) = (&lines[at - 1], &lines[at]);
        line.number > above.number + 1
            || is_clue(above) && !is_clue(line) && line.tokens.has(&[Chat, Unknown])
    };
    let last_lie = lines.iter().rposition(|it| it.tokens.has_shade(Shade::Lie)).unwrap_or(0);
    Cuts {
        tails: later().filter(|&at| at > last_lie && is_tail(&lines[at])).take(MOST_CUTS).collect(),
        starts: later().filter(is_fresh).take(4 * MOST_CUTS).collect(),
    }
}
