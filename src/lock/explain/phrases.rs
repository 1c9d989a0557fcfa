//! The messages that name symbols, wheels and clues.

use crate::common::message::Message;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::{gist, noun, number, ordinal};
use crate::lock::{Clue, Lock, Puzzle, Symbol};

#[derive(Clone, Copy)]
pub(crate) struct Phrases<'a>(pub &'a Puzzle);

impl Phrases<'_> {
    pub fn lock(&self) -> &Lock {
        self.0.lock()
    }

    /// The key that chooses what the symbols are called.
    pub fn noun(&self) -> &'static str {
        noun(self.lock().alphabet())
    }

    pub fn symbol(&self, symbol: Symbol) -> char {
        self.lock().alphabet().char(symbol)
    }

    /// "2, 4 and 5".
    pub fn all_of(&self, symbols: Symbols) -> Message {
        Message::and(symbols.iter().map(|symbol| self.symbol(symbol)))
    }

    /// "2, 4 or 5".
    pub fn one_of(&self, symbols: Symbols) -> Message {
        Message::or(symbols.iter().map(|symbol| self.symbol(symbol)))
    }

    /// "clue 2 (614)" for a guess, else "clue 5".
    pub fn clue(&self, index: usize) -> Message {
        match (&self.0.clues()[index], self.0.clue_number(index)) {
            (Clue::Guess { guess, .. }, Some(number)) => {
                message!("cite-guess", number = number, guess = self.lock().spell(guess))
            }
            _ => self.0.cite(&[index]),
        }
    }

    /// "clue 1 (682) and clue 2 (614)", or for more "clues 1, 2 and 5".
    pub fn clues(&self, clues: &[usize]) -> Message {
        let is_guess = |&clue: &usize| matches!(self.0.clues()[clue], Clue::Guess { .. });
        if clues.len() > 2 || !clues.iter().all(is_guess) {
            return self.0.cite(clues);
        }
        Message::and(clues.iter().map(|&clue| self.clue(clue)))
    }

    /// A guess as a player calls it: "614".
    pub fn guess(&self, index: usize) -> Message {
        match &self.0.clues()[index] {
            Clue::Guess { guess, .. } => Message::verbatim(self.lock().spell(guess)),
            _ => self.clue(index),
        }
    }

    /// "the digits add up to 6", or "clue 2 (614) has one right, misplaced".
    pub fn quote(&self, index: usize) -> Message {
        self.quote_as(index, self.clue(index))
    }

    /// The same, with a guess called by this name.
    pub fn quote_as(&self, index: usize, name: Message) -> Message {
        let clue = &self.0.clues()[index];
        let Clue::Guess { bulls, cows, .. } = *clue else { return gist(self.lock(), clue) };
        let (verdict, count) = match (bulls, cows) {
            (0, Some(0)) => (message!("quote-right"), 0),
            (_, None) => (message!("quote-in-place"), bulls),
            (_, Some(0)) => (message!("quote-all-in-place"), bulls),
            (0, Some(cows)) => (message!("quote-all-misplaced"), cows),
            (_, Some(cows)) => {
                (message!("quote-mixed", placed = number(bulls.into())), bulls + cows)
            }
        };
        counting(verdict.with("guess", name), count.into())
    }

    /// "0?2", from the symbols that are placed.
    pub fn pattern(&self, facts: &Facts) -> String {
        let shown = |at: &Symbols| at.only().map_or('?', |symbol| self.symbol(symbol));
        facts.at[..self.lock().wheels()].iter().map(shown).collect()
    }
}

/// Adds a count, both to choose a form by and to say.
pub(super) fn counting(message: Message, count: usize) -> Message {
    message.with("count", count).with("count_in_words", number(count))
}

/// "first or third".
pub(super) fn one_of_places(wheels: impl IntoIterator<Item = usize>) -> Message {
    Message::or(wheels.into_iter().map(ordinal))
}
