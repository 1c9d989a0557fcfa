//! The second stage: what stands where. It finds the guesses, the labels and the lock, and joins
//! each guess to its verdict.

mod guesses;
mod idioms;
mod labels;
mod length;
mod notation;
mod pairing;
pub mod parts;
mod printed;
mod sorting;
mod stated;
mod survey;
mod translated;
pub mod wrapping;

use self::sorting::Sorting;
use super::grammar::Sense;
use super::note::Note;
use super::words::word::{TALK, Word};
use super::words::{Line, Run, Token, spelling};
use crate::common::text::{ReadError, quoted};
use crate::lock::{Clue, Formula, Lock};
use crate::words::Language;

/// One reading of a riddle's lines.
pub struct Pass {
    pub lock: Lock,
    /// Each with its line.
    pub clues: Vec<(usize, Clue)>,
    pub ignored: Vec<usize>,
    pub notes: Vec<Note>,
    /// Whether the other sense would read it differently.
    pub is_open: bool,
    /// The line that calls the code a number of so many digits, if nothing says that 0 may lead.
    pub number_line: Option<usize>,
    pub states_symbols: bool,
}

pub fn pass(typed: &[(usize, &str)], sense: Sense) -> Result<Pass, ReadError> {
    let heading = |&(number, line): &(usize, &str)| {
        let english = printed::lock(line).map(|lock| (Language::English, lock));
        Some((number, english.or_else(|| translated::lock(line))?))
    };
    let (header, language, given) = match typed.iter().find_map(heading) {
        Some((number, (language, lock))) => {
            (number, language, Some(lock.map_err(|cause| ReadError::at(number, cause))?))
        }
        None => (0, Language::English, None),
    };
    let foreign = given.as_ref().filter(|_| language != Language::English);
    let translations: Vec<_> =
        typed.iter().map(|(_, line)| translated::clue(language, foreign?, line)).collect();
    // Under our own heading, "100." is a label and not a guess, and a guess may be signs or a word.
    let (mut texts, mut set_aside) = (Vec::new(), Vec::new());
    for (&(number, line), translation) in typed.iter().zip(&translations) {
        let is_ours = translation.is_some()
            || given.is_some() && printed::is_of_handout(language, line, number < header);
        let line = if number == header || is_ours || printed::is_caption(line) { "" } else { line };
        let text = if given.is_some() { printed::unnumbered(line) } else { line };
        let guess = given.as_ref().and_then(|lock| printed::guess(lock, text));
        texts.push((number, spelling::cleaned(guess.map_or(text, |(_, rest)| rest))));
        set_aside.push((text.len() < line.len(), guess));
    }
    let stacked = guesses::join_stacked(&mut texts);
    let mut lines = Line::all(&texts);
    notation::spell_out(&mut lines);
    for (index, (is_listed, guess)) in set_aside.into_iter().enumerate() {
        let first =
            if index > 0 && stacked[index - 1] { lines[index - 1].first } else { typed[index].0 };
        let line = &mut lines[index];
        (line.is_listed, line.first) = (is_listed, first);
        line.is_spent |= stacked[index] || line.number == header;
        if let Some((guess, _)) = guess {
            line.tokens.insert(0, Token::implied(Word::Guess, 0));
            line.guesses.push(guess.to_owned());
        }
    }
    let (lock, inferred) = survey::lock(&mut lines, given)?;
    labels::drop_choices(&mut lines);

    let is_clue = |line: &Line<'_>| {
        line.guesses.iter().any(|guess| guess.chars().count() == lock.wheels())
            && !line.tokens.has(TALK)
    };
    let (first, last) = (lines.iter().position(is_clue), lines.iter().rposition(is_clue));
    let mut sorting = Sorting::new(&lock, sense);
    sorting.notes.extend(inferred);
    let mut ignored = Vec::new();
    for (index, (line, &(number, text))) in lines.iter().zip(typed).enumerate() {
        let translation = translations[index].clone().map(Ok);
        let signed = || Formula::signed(text).map(|formula| Ok(Clue::Formula { formula }));
        if let Some(clue) = translation.or_else(|| printed::clue(&lock, text)).or_else(signed) {
            sorting.add_rule(line, clue)?;
        } else if let Some(cause) = misfit(&lock, line) {
            sorting.notes.push(Note::unread(line, cause));
        } else if !line.is_spent {
            let among_clues = first.is_some_and(|first| first < index) && Some(index) < last;
            let gives_size = line.wheels.is_some() && (first.is_none() || !line.tokens.has(TALK));
            if !sorting.add_line(line, among_clues)? && !gives_size && line.alphabet.is_none() {
                ignored.push(number);
            }
        }
    }
    sorting.notes.extend(wrapping::broken(&lines, &ignored));
    let number_line = length::of_number(&lines, lock.wheels()).filter(|_| !sorting.allows_zero);
    let (clues, notes, is_open) = sorting.finish();
    let states_symbols = header > 0 || lines.iter().any(|line| line.alphabet.is_some());
    Ok(Pass { lock: lock.clone(), clues, ignored, notes, is_open, number_line, states_symbols })
}

/// Why what a line states of the lock cannot be so.
fn misfit(lock: &Lock, line: &Line<'_>) -> Option<String> {
    let agrees = line.wheels.is_none_or(|wheels| wheels == lock.wheels())
        && line.alphabet.as_ref().is_none_or(|stated| *stated == lock.alphabet().to_string());
    let (wheels, alphabet) = (lock.wheels(), || crate::words::alphabet_summary(lock.alphabet()));
    (!agrees).then(|| {
        format!(
            "{} does not fit the rest, which has {wheels} wheels of {}",
            quoted(line.text),
            alphabet()
        )
    })
}
