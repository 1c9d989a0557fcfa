//! A riddle with the lines that are still unread, and choosing the reading that leaves fewest.

use super::grammar::Sense;
use super::layout::{self, Pass, parts, wrapping};
use super::note::{Note, Standing};
use super::{LONGEST_POST, Riddle};
use crate::common::text::{self, ReadError};
use crate::lock::model::limits::MAX_CLUES;
use crate::lock::{Clue, Comparison, Puzzle};

/// A paste with more lines unread is no riddle.
const MOST_UNREAD: usize = MAX_CLUES;
const LONGEST_TITLE: usize = 300;

/// As much of a riddle as could be read.
#[derive(Clone, Debug)]
pub struct Draft {
    /// Without the unread lines.
    pub riddle: Riddle,
    /// In the order of the text.
    pub unread: Vec<Unread>,
}

/// A line that may be a clue, and gave none.
#[derive(Clone, Debug)]
pub struct Unread {
    /// Why not, with its line and words.
    pub error: ReadError,
    /// Why not, for where its text is on show.
    pub cause: String,
    /// As it was typed.
    pub text: String,
    /// The guess that it has, if that is a code of the lock.
    pub guess: Option<String>,
}

type Lines<'t> = [(usize, &'t str)];

impl Draft {
    /// Fails only if the lock itself cannot be made out.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text::looks_like_json(text) {
            return Ok(Self { riddle: Riddle::of_json(text)?, unread: Vec::new() });
        }
        let lines = text::lines(text)?;
        let whole = Self::mended(&lines);
        let tails = if text.len() > LONGEST_POST { Vec::new() } else { parts::cuts(&lines).tails };
        if tails.is_empty() || whole.as_ref().is_ok_and(Self::is_sound) {
            return whole;
        }
        // What follows a finished riddle's answer, or the first reply to it, is no part of it.
        let cut = tails.into_iter().find_map(|at| {
            let mut head = Self::mended(&lines[..at]).ok().filter(Self::is_finished)?;
            let is_another = Self::mended(&lines[at..]).is_ok_and(|it| it.is_riddle_beside(&head));
            head.riddle.ignored.extend(lines[at..].iter().map(|&(line, it)| (line, it.to_owned())));
            (!is_another).then_some(head)
        });
        cut.map_or(whole, Ok)
    }

    /// The first riddle and the rest, if the text is two or more that cannot be one.
    pub fn parted(text: &str) -> Option<(&str, &str)> {
        (text.len() <= LONGEST_POST && !text::looks_like_json(text)).then_some(())?;
        let lines = text::lines(text).ok()?;
        let starts = parts::cuts(&lines).starts;
        if starts.is_empty() || Self::mended(&lines).is_ok_and(|it| it.is_sound()) {
            return None;
        }
        let start = starts.iter().enumerate().find(|&(index, &at)| {
            let Some(head) = Self::mended(&lines[..at]).ok().filter(Self::is_finished) else {
                return false;
            };
            let mut ends = starts[index + 1..].iter().copied().chain([lines.len()]);
            ends.any(|end| Self::mended(&lines[at..end]).is_ok_and(|it| it.is_riddle_beside(&head)))
        });
        text.split_at_checked(lines[*start?.1].1.as_ptr().addr() - text.as_ptr().addr())
    }

    /// Whether a short text is only a title: it has no clue, and is not our own heading.
    pub fn is_title(text: &str) -> bool {
        let is_empty =
            |draft: Self| draft.unread.is_empty() && draft.riddle.puzzle.clues().is_empty();
        text.len() <= LONGEST_TITLE
            && !text::looks_like_json(text)
            && !text.lines().any(|line| text::labelled(line, "Lock").is_some())
            && Self::read(text).map_or_else(|error| error.line().is_none(), is_empty)
    }

    /// All read, and some code fits.
    fn is_sound(&self) -> bool {
        self.unread.is_empty() && self.riddle.puzzle.count_fitting() > 0
    }

    fn is_finished(&self) -> bool {
        self.unread.is_empty() && self.riddle.puzzle.count_fitting() == 1
    }

    /// A worked answer repeats a riddle's clues, or states its digits one by one.
    fn is_riddle_beside(&self, other: &Self) -> bool {
        let answer = |draft: &Self| {
            let puzzle = &draft.riddle.puzzle;
            puzzle.solve().answer().map(|code| puzzle.lock().spell(&code))
        };
        self.is_finished() && self.riddle.puzzle.clues().len() > 1 && answer(self) != answer(other)
    }

    /// As it stands, or else with its wrapped lines joined.
    fn mended(lines: &Lines<'_>) -> Result<Self, ReadError> {
        let plain = Self::in_either_sense(lines);
        let size: usize = lines.iter().map(|it| it.1.len()).sum();
        let unread =
            |draft: &Result<Self, _>| draft.as_ref().map_or(usize::MAX, |it| it.unread.len());
        if unread(&plain) == 0 || size > LONGEST_POST {
            return plain;
        }
        let mended = wrapping::BREAKS.iter().find_map(|&breaks| {
            let joined = wrapping::unwrapped(lines, breaks);
            let joined: Vec<_> = joined.iter().map(|(number, line)| (*number, &line[..])).collect();
            let other = (joined.len() < lines.len()).then(|| Self::in_either_sense(&joined));
            other.filter(|it| unread(it) == 0)
        });
        mended.unwrap_or(plain)
    }

    fn in_either_sense(lines: &Lines<'_>) -> Result<Self, ReadError> {
        let loose = layout::pass(lines, Sense::Loose)?;
        if !loose.is_open {
            return Self::settled(lines, loose, true);
        }
        let tight = layout::pass(lines, Sense::Tight)?;
        let answer = |pass: &Pass| Some(puzzle(pass).ok()?.0.solve().answer());
        match (answer(&loose).flatten(), answer(&tight).flatten()) {
            (None, Some(_)) => Self::settled(lines, tight, true),
            (Some(one), Some(other)) => Self::settled(lines, loose, one == other),
            _ => Self::settled(lines, loose, true),
        }
    }

    /// Decides which assumptions and doubts stand. None do, unless they `may_stand`.
    fn settled(lines: &Lines<'_>, mut pass: Pass, may_stand: bool) -> Result<Self, ReadError> {
        let (whole, number_line) = puzzle(&pass)?;
        let has = |standing| pass.notes.iter().any(|note| note.standing == standing);
        let is_settled = may_stand && !pass.notes.is_empty() && whole.count_fitting() == 1;
        // While a line is unread, it may be what would leave one code.
        let assumptions_stand = is_settled
            || has(Standing::Unread)
            || may_stand && has(Standing::Assumed) && !whole.readings().is_empty();
        let stands = |note: &Note| match note.standing {
            Standing::Assumed => assumptions_stand,
            Standing::Doubted => is_settled,
            Standing::Unread => false,
        };
        let (standing, mut unread): (Vec<_>, Vec<_>) = pass.notes.drain(..).partition(stands);
        unread.sort_by_key(|note| note.line);
        unread.dedup_by(|a, b| a.line == b.line && a.part == b.part);
        unread.truncate(MOST_UNREAD);
        let is_read =
            |line: usize| !unread.iter().any(|note| (note.span.0..=note.span.1).contains(&line));
        let is_assumed = |line: usize| {
            let is_noted = |note: &Note| note.line == line && note.standing == Standing::Assumed;
            standing.iter().any(is_noted) || number_line == Some(line)
        };
        let listed = |is_listed: &dyn Fn(usize) -> bool| {
            let lines = lines.iter().filter(|it| is_listed(it.0) && is_read(it.0));
            lines.map(|&(line, text)| (line, text.to_owned())).collect()
        };
        let (assumed, ignored) =
            (listed(&is_assumed), listed(&|it| pass.ignored.binary_search(&it).is_ok()));
        let has_fallen =
            |line| unread.iter().any(|it| it.line == line && it.standing == Standing::Assumed);
        pass.clues.retain(|&(line, _)| !has_fallen(line));
        let puzzle = if unread.is_empty() { whole } else { puzzle(&pass)?.0 };
        let card = |Note { line, span, cause, quote, guess, part, .. }| {
            let own = lines.iter().filter(|it| (span.0..=span.1).contains(&it.0));
            let is_shared = pass.clues.iter().any(|it| (span.0..=span.1).contains(&it.0));
            let text =
                if is_shared { part } else { own.map(|it| it.1).collect::<Vec<_>>().join(" ") };
            let guess = guess.filter(|it: &String| puzzle.lock().code(it).is_ok());
            let message = quote.map_or(cause.clone(), |it| format!("cannot read {it}: {cause}"));
            Unread { error: ReadError::at(line, message), cause, text, guess }
        };
        let unread = unread.into_iter().map(card).collect();
        let states_symbols = pass.states_symbols;
        Ok(Self { riddle: Riddle { puzzle, ignored, assumed, states_symbols }, unread })
    }
}

/// The puzzle, and the line by which its code does not start with 0, if that rules out some codes
/// and not all.
fn puzzle(pass: &Pass) -> Result<(Puzzle, Option<usize>), ReadError> {
    let clues = pass.clues.iter().map(|(_, clue)| clue.clone()).collect();
    let plain = Puzzle::new(pass.lock.clone(), clues).map_err(ReadError::new)?;
    let weights = (0..pass.lock.wheels()).map(|wheel| (wheel == 0).into()).collect();
    let no_zero = Clue::Linear { weights, op: Comparison::Greater, value: 0 };
    let narrowed = pass.number_line.and_then(|_| plain.with_clue(no_zero).ok());
    Ok(match narrowed.filter(|it| (1..plain.count_fitting()).contains(&it.count_fitting())) {
        Some(narrowed) => (narrowed, pass.number_line),
        None => (plain, None),
    })
}
