//! Pairing each guess with its verdict: before or after it, on its line or the next.

use crate::common::text::quoted;
use crate::lock::read::grammar::{Sense, verdict};
use crate::lock::read::note::{GUESS_FORM, Note, Standing, culprit};
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{AMOUNTS, MARKS, Shade};
use crate::lock::read::words::{Run, Token};
use crate::lock::{Clue, Lock};

/// A guess, or the words of a verdict.
#[derive(Clone)]
pub struct Half<'a> {
    pub line: usize,
    /// The first and last of the lines that it came from.
    pub span: (usize, usize),
    /// How many clues came before it.
    pub place: usize,
    /// The text to quote in an error.
    pub text: &'a str,
    pub guess: Option<&'a str>,
    pub words: Vec<Token<'a>>,
}

impl Half<'_> {
    fn note(&self, other: &Self, cause: String) -> Note {
        let span = (self.span.0.min(other.span.0), self.span.1.max(other.span.1));
        let guess = self.guess.or(other.guess).map(str::to_owned);
        let part = if self.text == other.text {
            self.text.into()
        } else {
            [other.text, self.text].join(" ")
        };
        Note { standing: Standing::Unread, line: self.line, span, cause, quote: None, guess, part }
    }

    fn unread(&self, other: &Self, cause: &str) -> Note {
        self.note(other, String::new()).about(self.text, cause, GUESS_FORM)
    }
}

#[derive(Default)]
pub struct Paired {
    /// Each with its place and its line.
    pub clues: Vec<(usize, usize, Clue)>,
    pub notes: Vec<Note>,
    /// Whether the sense made a difference.
    pub is_open: bool,
}

pub fn clues(lock: &Lock, halves: &[Half<'_>], sense: Sense) -> Paired {
    let halves = shared(halves);
    let (mut rest, mut paired) = (&halves[..], Paired::default());
    let (mut pairs, mut verdicts, mut guess_is_above) = (Vec::new(), Vec::new(), None);
    while let [first, ..] = rest {
        let Some((guess, said)) = pair(rest, &mut guess_is_above) else {
            let lacks = if first.guess.is_some() {
                "no verdict goes with this guess"
            } else {
                "no guess goes with it"
            };
            // Talk may have a verdict's words: "my query returns false".
            let is_verdict =
                first.words.has(AMOUNTS) && verdict::read(&first.words, lock.wheels()).is_some();
            let is_talk = first.words.has(&[Unknown]) && !is_verdict;
            let standing = if is_talk { Standing::Doubted } else { Standing::Unread };
            paired.notes.push(first.unread(first, lacks).with(standing));
            rest = &rest[1..];
            continue;
        };
        rest = &rest[2..];
        let verdict = match is_ditto(&said.words) {
            true => verdicts.last().copied(),
            false => verdict::read(&said.words, lock.wheels()),
        };
        let text = guess.guess.unwrap_or_default();
        let why = || culprit(&said.words).unwrap_or("it is no verdict that is understood".into());
        match (lock.code(text), verdict) {
            (Err(cause), _) => {
                paired.notes.push(guess.note(said, format!("the guess {}: {cause}", quoted(text))))
            }
            (_, None) => paired.notes.push(said.unread(guess, &why())),
            (Ok(code), Some(verdict)) => {
                if said.words.has(&[Unknown]) {
                    paired.notes.push(said.unread(guess, &why()).with(Standing::Assumed));
                }
                verdicts.push(verdict);
                pairs.push((code, guess, said));
            }
        }
    }
    for (&(code, guess, said), verdict) in pairs.iter().zip(&verdicts) {
        let (clue, open) = verdict.clue(lock, code, &verdicts, sense);
        paired.is_open |= open.is_some();
        // One assumption may stand, but not one upon another.
        let clue = clue.filter(|_| open.is_none() || !said.words.has(&[Unknown]));
        match clue.map(|clue| clue.check(lock).map(|()| clue)) {
            Some(Ok(clue)) => {
                paired.clues.push((said.place, said.line, clue));
                paired.notes.extend(open.map(|it| said.unread(guess, it).with(Standing::Assumed)));
            }
            Some(Err(cause)) => {
                paired.notes.push(said.note(guess, format!("{}: {cause}", quoted(said.text))))
            }
            None => paired.notes.push(said.unread(guess, open.unwrap_or_default())),
        }
    }
    paired
}

/// "Same as the previous one".
fn is_ditto(words: &[Token<'_>]) -> bool {
    let words = words.without(MARKS).without(&[Label]);
    words.at(0, &[Ditto]) && words[1..].iter().all(|it| it.spells(1))
}

/// The halves with a verdict for each guess, where one is said of the run of guesses after it, or
/// else before it.
fn shared<'a>(halves: &[Half<'a>]) -> Vec<Half<'a>> {
    let (mut done, mut rest): (Vec<Half<'a>>, _) = (Vec::new(), halves);
    while let [said, after @ ..] = rest {
        let has_own = |guess: &Half<'_>| {
            halves
                .iter()
                .any(|it| it.guess.is_none() && it.line == guess.line && it.line != said.line)
        };
        let is_bare = |half: &&Half<'a>| half.guess.is_some() && !has_own(half);
        rest = after;
        let Some(words) = said_of_each(&said.words) else {
            done.push(said.clone());
            continue;
        };
        let (above, below) = (
            done.iter().rev().take_while(is_bare).count(),
            after.iter().take_while(is_bare).count(),
        );
        let guesses = match (above, below) {
            (2.., _) => done.split_off(done.len() - above),
            (_, 2..) => rest.split_off(..below).unwrap_or_default().to_vec(),
            _ => Vec::new(),
        };
        done.extend(guesses.is_empty().then(|| said.clone()));
        for guess in guesses {
            let own = Half { line: guess.line, words: words.to_vec(), ..said.clone() };
            done.extend([guess, own]);
        }
    }
    done
}

/// The verdict in "each of these has one digit right" or "both have…".
pub fn said_of_each<'t, 'a>(words: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let is_each = |pair: &[Token<'_>]| {
        pair[0].shade == Shade::Each && pair[1].shade != Shade::Singular
            || pair.opens(&[All, Label])
            || pair[0].is(&[All, Both]) && pair[1].word == Has
    };
    let after = &words[words.windows(2).position(is_each)? + 1..];
    Some(&after[after.find(AMOUNTS)?..])
}

/// The guess and the verdict that `halves` start with. All the pairs that span two lines must be
/// the same way up.
fn pair<'h, 'a>(
    halves: &'h [Half<'a>],
    guess_is_above: &mut Option<bool>,
) -> Option<(&'h Half<'a>, &'h Half<'a>)> {
    let [first, second, ..] = halves else { return None };
    let is_above = first.guess.is_some();
    // A line with one guess and one verdict is a clue by itself.
    let on_its_line = halves.iter().take(4).filter(|half| half.line == second.line);
    let is_pair = second.guess.is_some() != is_above
        && (first.line == second.line
            || on_its_line.count() != 2 && *guess_is_above.get_or_insert(is_above) == is_above);
    is_pair.then_some(if is_above { (first, second) } else { (second, first) })
}
