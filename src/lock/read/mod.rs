//! Reading a puzzle from typed text or JSON.
//!
//! A line is understood in full or not at all. One that looks like a clue and is not understood is
//! an error, so that a riddle is never solved with a clue misread or missing.

mod relation;
mod statement;
mod verdict;
mod words;

use super::json::PuzzleIn;
use super::limits::{MAX_CLUES, WHEELS};
use super::{Alphabet, Clue, Error, Lock, Puzzle};
use crate::text::{self, ReadError, labelled, quoted};

/// Lines that we print beside a puzzle, and that say nothing about its code.
const CAPTIONS: [&str; 3] = ["Id", "Difficulty", "Answer"];

/// A puzzle as it was read, with the lines that were passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    puzzle: Puzzle,
    ignored: Vec<(usize, String)>,
}

impl Riddle {
    /// Reads one puzzle: a JSON object, or a clue a line such as `682 - one bull`.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if !text::looks_like_json(text) {
            return Self::read_typed(text);
        }
        let puzzle = text::json::<PuzzleIn>(text)?.check().map_err(ReadError::new)?;
        Ok(Self { puzzle, ignored: Vec::new() })
    }

    /// [`Riddle::read`] without the JSON parser, which is too heavy for the pages.
    #[doc(hidden)]
    pub fn read_typed(text: &str) -> Result<Self, ReadError> {
        typed(&text::lines(text)?)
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

impl std::fmt::Display for Puzzle {
    /// The lock and its numbered clues, in a form that [`Riddle::read`] reads back.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lock = self.lock();
        writeln!(f, "Lock: {} wheels of {} (repeats allowed)", lock.wheels(), lock.alphabet())?;
        (1..).zip(self.sentences()).try_for_each(|(number, clue)| write!(f, "\n{number:3}. {clue}"))
    }
}

fn typed(lines: &[(usize, &str)]) -> Result<Riddle, ReadError> {
    let stated = lines.iter().find_map(|&(number, line)| Some((number, stated_lock(line)?)));
    let (header, lock) = match stated {
        Some((number, lock)) => (number, lock.map_err(|cause| ReadError::at(number, cause))?),
        None => (0, implied_lock(lines)?),
    };
    let (mut clues, mut ignored) = (Vec::new(), Vec::new());
    for &(number, line) in lines.iter().filter(|&&(number, _)| number != header) {
        let is_caption = CAPTIONS.iter().any(|caption| labelled(line, caption).is_some());
        match clue(&lock, unlabelled(line)).map_err(|cause| ReadError::at(number, cause))? {
            Some(_) if clues.len() == MAX_CLUES => {
                return Err(ReadError::at(number, Error::TooManyClues(MAX_CLUES + 1)));
            }
            Some(clue) => clues.push(clue),
            None if is_caption || !words::may_be_a_clue(line) => {
                ignored.push((number, line.to_owned()))
            }
            None => return Err(not_understood(number, line)),
        }
    }
    Ok(Riddle { puzzle: Puzzle::new(lock, clues).map_err(ReadError::new)?, ignored })
}

/// The lock in a line such as `Lock: 3 wheels of ABCDEF`.
fn stated_lock(line: &str) -> Option<Result<Lock, Error>> {
    match labelled(line, "Lock")?.split_whitespace().collect::<Vec<_>>()[..] {
        [wheels, "wheels", "of", alphabet]
        | [wheels, "wheels", "of", alphabet, "(repeats", "allowed)"] => {
            let wheels = wheels.parse().ok()?;
            Some(alphabet.parse().and_then(|alphabet| Lock::new(wheels, alphabet)))
        }
        _ => None,
    }
}

/// Without a stated lock: digits, on as many wheels as the first guess has.
fn implied_lock(lines: &[(usize, &str)]) -> Result<Lock, ReadError> {
    let guess = |line| split_guess(unlabelled(line)).map(|(guess, _)| guess);
    let first = lines.iter().find_map(|&(number, line)| {
        Some((number, guess(line).filter(|guess| guess.bytes().all(|b| b.is_ascii_digit()))?))
    });
    let Some((number, guess)) = first else {
        let advice = "type a clue a line, such as \"682 - one bull\"; for a lock that is not \
                      digits, or clues without a guess, add a line such as \"Lock: 4 wheels of ABCDEF\"";
        return Err(match lines.iter().find(|(_, line)| words::may_be_a_clue(line)) {
            Some(&(number, line)) => {
                ReadError::at(number, format!("cannot read {}: {advice}", quoted(line)))
            }
            None => ReadError::new(format!("found no clues: {advice}")),
        });
    };
    Lock::new(guess.len(), Alphabet::digits()).map_err(|cause| ReadError::at(number, cause))
}

/// `line` without a bullet or a number such as "3." in front.
fn unlabelled(line: &str) -> &str {
    let Some((label, rest)) = line.split_once(char::is_whitespace) else { return line };
    let numbered = label.strip_suffix(['.', ')']).is_some_and(|digits| {
        digits.parse().is_ok_and(|number: usize| number <= MAX_CLUES && !digits.starts_with('0'))
    });
    if numbered || matches!(label, "•" | "-" | "*") { rest.trim_start() } else { line }
}

/// A line's first word and the score that the rest gives it, if the rest is a verdict.
fn split_guess(line: &str) -> Option<(&str, verdict::Score)> {
    let (first, rest) = line.split_once(char::is_whitespace)?;
    let guess = first.strip_suffix(':').unwrap_or(first);
    let score = verdict::read(rest)?;
    (guess.chars().count() >= *WHEELS.start()).then_some((guess, score))
}

fn clue(lock: &Lock, line: &str) -> Result<Option<Clue>, String> {
    let clue = match (statement::read(lock, line), split_guess(line)) {
        (Some(clue), _) => clue,
        (None, Some((guess, (bulls, cows)))) => {
            let at_fault = |cause| format!("the guess {}: {cause}", quoted(guess));
            Clue::Guess { guess: lock.code(guess).map_err(at_fault)?, bulls, cows }
        }
        (None, None) => return Ok(None),
    };
    clue.check(lock).map_err(|cause| format!("{}: {cause}", quoted(line)))?;
    Ok(Some(clue))
}

fn not_understood(number: usize, line: &str) -> ReadError {
    let forms = "\"682 - one bull, no cows\" or \"The digits add up to 14\"";
    ReadError::at(number, format!("cannot read {} as a clue; write it like {forms}", quoted(line)))
}
