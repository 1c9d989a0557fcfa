//! Rules that try out the few ways left. They suit any kind of clue.

use super::inference::{Cited, Rule};
use super::rules::Rules;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::solve::sieve::Outline;
use crate::lock::{Clue, Code, Fact};

/// The longest lists that a reader is asked to go through.
const MAX_PAIRS: usize = 10;
const MAX_SHORTLIST: usize = 6;

impl Rules<'_> {
    /// With at most `most_open` of a clue's wheels open: every way to fill them that meets it.
    pub fn trial(&mut self, index: usize, most_open: usize) {
        let (notes, clue) = (self.notes, &self.puzzle.clues()[index]);
        let mut start = Code::lowest(self.lock().wheels());
        let (mut open, mut given) = (Vec::new(), Facts::none());
        for wheel in notes.wheels().filter(|&wheel| clue.involves(wheel)) {
            match notes.placed(wheel) {
                Some(symbol) => {
                    start.set(wheel, symbol);
                    given.add(Fact::At(wheel, symbol));
                }
                None => open.push(wheel),
            }
        }
        // Pairs that meet a guess are too hard to list in one's head.
        let is_guess = matches!(clue, Clue::Guess { .. });
        if open.len() > if is_guess { 1 } else { most_open } {
            return;
        }
        let mut fits = vec![start];
        for &wheel in &open {
            let fill = |mut code: Code| {
                notes.alphabet.iter().map(move |symbol| {
                    code.set(wheel, symbol);
                    code
                })
            };
            fits = fits.into_iter().flat_map(fill).collect();
        }
        self.space.spend(30 * fits.len());
        fits.retain(|code| clue.fits(self.lock(), code));
        if open.len() > 1 && fits.len() > MAX_PAIRS {
            return;
        }

        let mut objections = Facts::none();
        let mut survivors = Vec::new();
        for code in &fits {
            match open.iter().find(|&&wheel| !notes.options(wheel).has(code[wheel])) {
                Some(&wheel) => objections.add(notes.why_not(wheel, code[wheel])),
                None => survivors.push(*code),
            }
        }
        // A guess has better rules for all but settling its last wheel.
        if is_guess && survivors.len() > 1 {
            return;
        }
        let mut found = Facts::none();
        for &wheel in &open {
            let left: Symbols = survivors.iter().map(|code| code[wheel]).collect();
            match left.only() {
                Some(symbol) => found.add(Fact::At(wheel, symbol)),
                None => found.not_at[wheel] = notes.alphabet - left,
            }
        }
        // Striking the misfits off a single wheel needs no other note.
        if open.len() > 1 || survivors.len() < 2 {
            given |= objections;
        }
        let rule = Rule::Trial { open, fits };
        match survivors[..] {
            [] => self.clash(rule, Cited::of(index), given),
            _ => self.find(rule, Cited::of(index), given, found),
        }
    }

    /// When the notes leave only a few codes: each against the clues.
    pub fn shortlist(&mut self) {
        let notes = self.notes;
        let codes = self.space.list(&[], &notes.outline(), MAX_SHORTLIST + 1);
        if codes.len() > MAX_SHORTLIST {
            return;
        }
        let mut cited = Cited::NONE;
        let mut left = Outline { present: notes.alphabet, ..Outline::open(0, Symbols::NONE) };
        let mut verdicts = Vec::new();
        for code in codes {
            let breaks = |index: &usize| !self.puzzle.clues()[*index].fits(self.lock(), &code);
            let broken = self.clues.iter().copied().find(breaks);
            match broken {
                Some(index) => cited = cited.and(Cited::of(index)),
                None => {
                    left.options.iter_mut().zip(code.iter()).for_each(|(own, &s)| own.add(s));
                    left.present &= code.used();
                }
            }
            verdicts.push((code, broken));
        }
        let mut given = Facts::present(notes.homeless());
        notes.wheels().for_each(|w| given |= notes.why_none_of(w, notes.known.not_at[w]));
        if left.options[0].is_empty() {
            self.clash(Rule::Shortlist(verdicts), cited, given);
        } else {
            self.find(Rule::Shortlist(verdicts), cited, given, notes.news(&left));
        }
    }
}

impl Clue {
    /// Whether the symbol on `wheel` can matter to the clue.
    fn involves(&self, wheel: usize) -> bool {
        !matches!(self, Self::Linear { weights, .. } if weights[wheel] == 0)
    }
}
