//! Pairing each guess with its verdict: before or after it, on its line or the next.

use super::refusal::{GUESS_FORM, at_fault, not_understood, unread};
use super::verdict;
use super::word::Word::Ditto;
use super::word::{MARKS, Run, Token};
use crate::common::text::{ReadError, quoted};
use crate::lock::{Clue, Lock};

/// A guess, or the words of a verdict.
pub(super) struct Half<'a> {
    pub line: usize,
    /// How many clues came before it.
    pub place: usize,
    /// The text to quote in an error.
    pub text: &'a str,
    pub guess: Option<&'a str>,
    pub words: Vec<Token<'a>>,
}

impl Half<'_> {
    fn unread(&self, cause: &str) -> ReadError {
        unread(self.line, self.text, cause, GUESS_FORM)
    }
}

/// A clue for every two halves, each with its `place`.
pub(super) fn clues(lock: &Lock, halves: &[Half<'_>]) -> Result<Vec<(usize, Clue)>, ReadError> {
    let (mut pairs, mut verdicts) = (Vec::new(), Vec::new());
    let mut guess_is_above = None;
    for start in (0..halves.len()).step_by(2) {
        let (line, guess, said) = pair(&halves[start..], &mut guess_is_above)?;
        let code = lock.code(guess).map_err(|cause| {
            ReadError::at(line, format!("the guess {}: {cause}", quoted(guess)))
        })?;
        let verdict = match said.words.without(MARKS).reads(&[Ditto]) {
            true => verdicts.last().copied(),
            false => verdict::read(&said.words, lock.wheels()),
        };
        let puzzling = || not_understood(said.line, said.text, &said.words, GUESS_FORM);
        verdicts.push(verdict.ok_or_else(puzzling)?);
        pairs.push((code, said));
    }
    let mut clues = Vec::new();
    for (&(guess, said), verdict) in pairs.iter().zip(&verdicts) {
        let score = verdict.score(&verdicts, lock.wheels() as u32);
        let (bulls, cows) = score.map_err(|cause| said.unread(cause))?;
        let clue = Clue::Guess { guess, bulls: bulls as u8, cows: cows.map(|cows| cows as u8) };
        clue.check(lock).map_err(|cause| at_fault(said.line, said.text, &cause))?;
        clues.push((said.place, clue));
    }
    Ok(clues)
}

/// The guess's line, the guess and the verdict that `halves` start with. All the pairs that span
/// two lines must be the same way up.
fn pair<'h, 'a>(
    halves: &'h [Half<'a>],
    guess_is_above: &mut Option<bool>,
) -> Result<(usize, &'a str, &'h Half<'a>), ReadError> {
    let first = &halves[0];
    let is_above = first.guess.is_some();
    let second = halves.get(1).filter(|second| {
        // A line with one guess and one verdict is a clue by itself.
        let on_its_line = halves.iter().filter(|half| half.line == second.line);
        second.guess.is_some() != is_above
            && (first.line == second.line
                || on_its_line.count() != 2 && *guess_is_above.get_or_insert(is_above) == is_above)
    });
    match (first.guess, second) {
        (Some(guess), Some(second)) => Ok((first.line, guess, second)),
        (None, Some(&Half { line, guess: Some(guess), .. })) => Ok((line, guess, first)),
        (Some(_), _) => Err(first.unread("no verdict goes with this guess")),
        (None, _) => Err(first.unread("no guess goes with it")),
    }
}
