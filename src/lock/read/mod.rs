//! Reading a puzzle from typed text or JSON.
//!
//! Typed text is read by vocabulary and grammar. `line` turns words of any language into meanings,
//! `survey` works out the lock, `layout` hands each sentence to `rule` or `verdict`, and `pairing`
//! joins guesses to verdicts. A sentence is understood in full or not at all, and `doubt` lets it be
//! passed over only if it looks like no clue. `docs/riddles.md` says where that can go wrong.

mod doubt;
mod guesses;
mod idioms;
mod labels;
mod layout;
mod lexicon;
mod line;
mod notation;
mod pairing;
mod printed;
mod refusal;
mod relation;
mod rule;
mod spelling;
mod stated;
mod survey;
mod tally;
pub(super) mod typed_code;
mod verdict;
mod word;
mod wrapping;

use self::layout::{Doubts, Layout};
use self::line::Line;
use self::word::{Run, TALK, Token, Word};
use super::formats::json::PuzzleIn;
use super::{Lock, Puzzle};
use crate::common::text::{self, ReadError};

/// In bytes. A longer text is no riddle with talk around it, and is refused at first sight.
const LONGEST_POST: usize = 50_000;

/// A puzzle as it was read, with the lines that were passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    puzzle: Puzzle,
    ignored: Vec<(usize, String)>,
}

impl Riddle {
    /// Reads one puzzle: a JSON object, or a riddle as people type it, such as `682 - one bull`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if !text::looks_like_json(text) {
            return Self::read_typed(text);
        }
        let puzzle = text::json::<PuzzleIn>(text)?.check().map_err(ReadError::new)?;
        Ok(Self { puzzle, ignored: Vec::new() })
    }

    fn read_typed(text: &str) -> Result<Self, ReadError> {
        let lines = text::lines(text)?;
        match typed(&lines, Doubts::Refused) {
            Err(error) if text.len() <= LONGEST_POST => second_look(&lines, error),
            outcome => outcome,
        }
    }

    /// The lock and clues as they were understood.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The lines that gave no clue or rule, each with its number from 1.
    pub fn ignored(&self) -> &[(usize, String)] {
        &self.ignored
    }
}

/// Reads a refused riddle with its wrapped lines joined, and then without its faint doubts. One more
/// true clue cannot change a single solution, so those may go if the rest has just one.
fn second_look(lines: &[(usize, &str)], error: ReadError) -> Result<Riddle, ReadError> {
    let mended = wrapping::unwrapped(lines);
    let mended: Vec<_> = mended.iter().map(|(number, line)| (*number, &line[..])).collect();
    let settled = |lines| {
        let riddle = typed(lines, Doubts::PassedOver)?;
        riddle.puzzle.solve().answer().map(|_| riddle).ok_or_else(|| error.clone())
    };
    if mended.len() < lines.len()
        && let Ok(riddle) = typed(&mended, Doubts::Refused).or_else(|_| settled(&mended))
    {
        return Ok(riddle);
    }
    settled(lines)
}

fn typed(typed: &[(usize, &str)], doubts: Doubts) -> Result<Riddle, ReadError> {
    let (header, given) = match typed
        .iter()
        .find_map(|&(number, line)| Some((number, printed::lock(line)?)))
    {
        Some((number, lock)) => (number, Some(lock.map_err(|cause| ReadError::at(number, cause))?)),
        None => (0, None),
    };
    // Under our own heading, "100." is a label and not a guess, and a guess may be signs or a word.
    let (mut texts, mut set_aside) = (Vec::new(), Vec::new());
    for &(number, line) in typed {
        let is_ours = given.is_some() && printed::is_of_handout(line, number < header);
        let line = if number == header || is_ours || printed::is_caption(line) { "" } else { line };
        let text = if given.is_some() { printed::unnumbered(line) } else { line };
        let guess = given.as_ref().and_then(|lock| printed::guess(lock, text));
        texts.push((number, spelling::cleaned(guess.map_or(text, |(_, rest)| rest))));
        set_aside.push((text.len() < line.len(), guess));
    }
    let stacked = guesses::join_stacked(&mut texts);
    let mut lines = Line::all(&texts);
    notation::spell_out(&mut lines);
    for (line, (is_listed, guess)) in lines.iter_mut().zip(set_aside) {
        line.is_listed = is_listed;
        if let Some((guess, _)) = guess {
            line.tokens.insert(0, Token::implied(Word::Guess, 0));
            line.guesses.push(guess.to_owned());
        }
    }
    let lock = survey::lock(&mut lines, given)?;
    labels::drop_choices(&mut lines);

    let is_clue = |line: &Line<'_>| {
        line.guesses.iter().any(|guess| guess.chars().count() == lock.wheels())
            && !line.tokens.has(TALK)
    };
    let (first, last) = (lines.iter().position(is_clue), lines.iter().rposition(is_clue));
    let mut layout = Layout::new(&lock, doubts);
    let mut ignored = Vec::new();
    for (index, (line, &(number, text))) in lines.iter().zip(typed).enumerate() {
        if stacked[index] {
            continue;
        }
        if let Some(clue) = printed::clue(&lock, text) {
            layout.add_rule(line, clue)?;
            continue;
        }
        check_stated(&lock, line)?;
        let among_clues = first.is_some_and(|first| first < index) && Some(index) < last;
        let gives_size = line.wheels.is_some() && (first.is_none() || !line.tokens.has(TALK));
        let shapes_lock = number == header || gives_size || line.alphabet.is_some();
        if !layout.add_line(line, among_clues)? && !shapes_lock && !line.is_heading {
            ignored.push((number, text.to_owned()));
        }
    }
    wrapping::check_unbroken(&lines, &ignored)?;
    let clues = layout.clues()?;
    Ok(Riddle { puzzle: Puzzle::new(lock, clues).map_err(ReadError::new)?, ignored })
}

fn check_stated(lock: &Lock, line: &Line<'_>) -> Result<(), ReadError> {
    let agrees = line.wheels.is_none_or(|wheels| wheels == lock.wheels())
        && line.alphabet.as_ref().is_none_or(|stated| *stated == lock.alphabet().to_string());
    if agrees {
        return Ok(());
    }
    let (wheels, alphabet) = (lock.wheels(), crate::words::alphabet_summary(lock.alphabet()));
    let cause = format!(
        "{} does not fit the rest, which has {wheels} wheels of {alphabet}",
        text::quoted(line.text)
    );
    Err(ReadError::at(line.number, cause))
}
