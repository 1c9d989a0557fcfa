//! The words for symbols, wheels, clues and facts.

use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Lock, Puzzle, Symbol};
use crate::words::english::{ORDINALS, by_count, capitalised, list};
use crate::words::{Wording, noun};

pub(in crate::lock) struct Phrases<'a>(pub &'a Puzzle);

impl Phrases<'_> {
    pub fn lock(&self) -> &Lock {
        self.0.lock()
    }

    pub fn noun(&self) -> &'static str {
        noun(self.lock().alphabet())
    }

    pub fn symbol(&self, symbol: Symbol) -> char {
        self.lock().alphabet().char(symbol)
    }

    /// "2, 4 or 5".
    pub fn symbols(&self, symbols: Symbols, conjunction: &str) -> String {
        let each: Vec<_> = symbols.iter().map(|symbol| self.symbol(symbol).to_string()).collect();
        list(&each, conjunction)
    }

    /// "the second digit".
    pub fn wheel(&self, wheel: usize) -> String {
        format!("the {} {}", ORDINALS[wheel], self.noun())
    }

    /// "clue 2 (614)" for a guess, else "clue 5".
    pub fn clue(&self, index: usize) -> String {
        match &self.0.clues()[index] {
            Clue::Guess { guess, .. } => {
                format!("clue {} ({})", index + 1, self.lock().spell(guess))
            }
            _ => format!("clue {}", index + 1),
        }
    }

    /// "clue 1 (682) and clue 2 (614)", or for more "clues 1, 2 and 5".
    pub fn clues(&self, clues: &[usize]) -> String {
        let is_guess = |&clue: &usize| matches!(self.0.clues()[clue], Clue::Guess { .. });
        if clues.len() > 2 || !clues.iter().all(is_guess) {
            let numbers: Vec<_> = clues.iter().map(|clue| (clue + 1).to_string()).collect();
            return format!("{} {}", by_count(clues.len(), "clue", "clues"), list(&numbers, "and"));
        }
        list(&clues.iter().map(|&clue| self.clue(clue)).collect::<Vec<_>>(), "and")
    }

    /// "clue 5 says the digits add up to 6".
    pub fn quote(&self, index: usize) -> String {
        let clue = &self.0.clues()[index];
        let claim = Wording::of(self.lock(), clue).claim;
        match clue {
            Clue::Order { .. } => format!("{} says that {claim}", self.clue(index)),
            _ => format!("{} says {claim}", self.clue(index)),
        }
    }

    /// The facts as a sentence of their own.
    pub fn statement(&self, facts: &Facts) -> String {
        self.sentence(self.facts(facts))
    }

    /// Capitalises only our own words, never a symbol of the lock.
    pub fn sentence(&self, clause: String) -> String {
        let starts_with_word = clause.bytes().take(2).all(|byte| byte.is_ascii_lowercase());
        (if starts_with_word { capitalised(clause) } else { clause }) + "."
    }

    /// "the first digit is 0 and 6 is out".
    pub fn facts(&self, facts: &Facts) -> String {
        let mut clauses = Vec::new();
        for (wheel, symbols) in facts.at.iter().enumerate().filter(|(_, at)| !at.is_empty()) {
            clauses.push(format!("{} is {}", self.wheel(wheel), self.symbols(*symbols, "and")));
        }
        for (symbols, state) in [(facts.present, "in the code"), (facts.absent, "out")] {
            if !symbols.is_empty() {
                let verb = by_count(symbols.len(), "is", "are");
                clauses.push(format!("{} {verb} {state}", self.symbols(symbols, "and")));
            }
        }
        let wheels = 0..self.lock().wheels();
        for wheel in wheels.clone().filter(|&wheel| !facts.not_at[wheel].is_empty()) {
            let struck = facts.not_at[wheel];
            let alike: Vec<_> = wheels.clone().filter(|&w| facts.not_at[w] == struck).collect();
            if struck.len() > 1 {
                clauses.push(self.limited(wheel, struck));
            } else if alike[0] == wheel {
                let places = self.places(&alike, "or");
                clauses.push(format!("{} cannot be {places}", self.symbols(struck, "")));
            }
        }
        join_clauses(&clauses)
    }

    /// "first or third".
    pub fn places(&self, wheels: &[usize], conjunction: &str) -> String {
        let each: Vec<_> = wheels.iter().map(|&wheel| ORDINALS[wheel].to_owned()).collect();
        list(&each, conjunction)
    }

    /// A wheel with several symbols struck off, whichever way is shortest.
    fn limited(&self, wheel: usize, struck: Symbols) -> String {
        let alphabet = self.lock().alphabet();
        let left = alphabet.all() - struck;
        let wheel = self.wheel(wheel);
        if alphabet.is_numeric() && left.len() > 2 {
            let values = |set: Symbols| set.iter().map(|symbol| alphabet.digit(symbol));
            let [low, high] =
                [values(left).min(), values(left).max()].map(Option::unwrap_or_default);
            if values(struck).all(|digit| digit < low) {
                return format!("{wheel} is at least {low}");
            }
            if values(struck).all(|digit| digit > high) {
                return format!("{wheel} is at most {high}");
            }
            for (remainder, sort) in [(0, "even"), (1, "odd")] {
                if left == alphabet.all().keeping(|s| alphabet.digit(s) % 2 == remainder) {
                    return format!("{wheel} is {sort}");
                }
            }
        }
        if (1..=struck.len()).contains(&left.len()) {
            format!("{wheel} can only be {}", self.symbols(left, "or"))
        } else {
            format!("{wheel} is not {}", self.symbols(struck, "or"))
        }
    }
}

/// Joins with "and". A comma keeps "2 and 0 are in the code, and 6 is out" apart.
pub(super) fn join_clauses(clauses: &[String]) -> String {
    let has_inner_list = clauses.iter().any(|c| c.contains(" and ") || c.contains(" or "));
    match clauses {
        [rest @ .., last] if has_inner_list && !rest.is_empty() => {
            format!("{}, and {last}", rest.join(", "))
        }
        _ => list(clauses, "and"),
    }
}
