//! The words for the rules about guesses.

use super::phrases::{Phrases, join_clauses};
use crate::lock::deduce::Inference;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Code, Symbol};
use crate::words::english::{ORDINALS, by_count, counted, number};

struct Guess {
    symbols: Code,
    in_place: usize,
    right: usize,
}

impl Guess {
    /// The symbols that `given` leaves undecided, and how many of them are right.
    fn debt(&self, given: &Facts) -> (Symbols, usize) {
        let used = self.symbols.used();
        (used - given.present - given.absent, self.right - (used & given.present).len())
    }
}

impl Phrases<'_> {
    fn guess(&self, clue: usize) -> Guess {
        let Clue::Guess { guess, bulls, cows } = self.0.clues()[clue] else {
            unreachable!("the rules for guesses cite only guesses")
        };
        Guess { symbols: guess, in_place: bulls.into(), right: (bulls + cows.unwrap_or(0)).into() }
    }

    /// "clue 3 (206) has two right digits".
    pub fn has_right(&self, clue: usize, only: &str) -> String {
        match self.guess(clue).right {
            0 => format!("nothing in {} is right", self.clue(clue)),
            right => format!(
                "{} has {only}{}",
                self.clue(clue),
                counted(right, &format!("right {}", self.noun()))
            ),
        }
    }

    /// "clue 1 (682) has one digit in its place".
    pub fn has_in_place(&self, clue: usize, only: &str) -> String {
        match self.guess(clue).in_place {
            0 => format!("nothing in {} is in its place", self.clue(clue)),
            count => {
                let place = by_count(count, "in its place", "in their places");
                format!("{} has {only}{} {place}", self.clue(clue), counted(count, self.noun()))
            }
        }
    }

    pub fn placed_needed(&self, inference: &Inference, clue: usize) -> String {
        let given = &inference.given;
        let mut reasons = Vec::new();
        for (wheel, &symbol) in self.guess(clue).symbols.iter().enumerate() {
            let shown = self.symbol(symbol);
            if given.absent.has(symbol) {
                continue;
            } else if given.not_at[wheel].has(symbol) {
                reasons.push(format!("{shown} cannot be {}", ORDINALS[wheel]));
            } else if let Some(other) = given.at[wheel].only() {
                reasons.push(format!("{} has taken the place of {shown}", self.symbol(other)));
            }
        }
        if !given.absent.is_empty() {
            reasons.push(self.facts(&Facts::absent(given.absent)));
        }
        let (claim, reasons) = (self.has_in_place(clue, ""), join_clauses(&reasons));
        if inference.is_clash() {
            return format!("But {claim}, and too few are left for that: {reasons}.");
        }
        self.argue(&claim, &reasons, inference)
    }

    pub fn placed_or_out(&self, inference: &Inference, clue: usize, symbol: Symbol) -> String {
        let guess = self.guess(clue).symbols;
        let wheels: Vec<_> = (0..guess.len()).filter(|&wheel| guess[wheel] == symbol).collect();
        let choice = format!(
            "{} has nothing misplaced, so its {} is either {} or out",
            self.clue(clue),
            self.symbol(symbol),
            self.places(&wheels, "or")
        );
        let barriers = self.barriers(&inference.given);
        let known = match (inference.given.present.is_empty(), barriers.is_empty()) {
            (true, _) => barriers,
            (false, true) => "it is in the code".to_owned(),
            (false, false) => format!("it is in the code and {barriers}"),
        };
        if inference.is_clash() {
            return format!("But {choice}. It is neither: {known}.");
        }
        self.argue(&choice, &known, inference)
    }

    pub fn copies_needed(&self, inference: &Inference, clue: usize) -> String {
        let (claim, known) = (self.has_right(clue, ""), self.facts(&inference.given));
        if inference.is_clash() {
            return format!("But {claim}, and too few can fit, since {known}.");
        }
        let since = if known.is_empty() {
            known
        } else {
            format!(" Since {known}, no more than that can fit.")
        };
        let found = self.facts(&inference.found);
        format!("{}{since} Every one is needed, so {found}.", self.sentence(claim))
    }

    pub fn overlap(&self, inference: &Inference, needy: usize, full: usize) -> String {
        let given = &inference.given;
        let ((pool, owed), (other_pool, allowed)) =
            (self.guess(needy).debt(given), self.guess(full).debt(given));
        let (own, shared) = (pool - other_pool, pool & other_pool);
        let (needs, allows) =
            (self.has_right_besides(needy, given), self.has_right_besides(full, given));
        let some = self.some_of(owed - own.len(), shared);
        if inference.is_clash() {
            let even_so = match own.is_empty() {
                true => String::new(),
                false => format!("even counting {}, ", self.symbols(own, "and")),
            };
            let so = self.sentence(format!("so {even_so}it needs {some}"));
            return format!("{} {so} But that is too many: {allows}.", self.sentence(needs));
        }
        let (shown, found) = (self.symbols(shared, "and"), self.facts(&inference.found));
        let limit = match shared.len() > allowed {
            true => {
                format!("{allows}, so at most {} of {shown} can be in the code", number(allowed))
            }
            false => format!(
                "{allows}, and {shown} {} in both guesses",
                by_count(shared.len(), "is", "are")
            ),
        };
        let besides = match own.is_empty() {
            true => String::new(),
            false => format!(", and {} too", self.symbols(own, "and")),
        };
        let spent = match inference.found.absent.is_empty() {
            true => String::new(),
            false => format!(" That leaves nothing for the rest of clue {}.", full + 1),
        };
        let demand = self.sentence(format!("{needs}, so it needs {some}{besides}"));
        format!("{} {demand}{spent} So {found}.", self.sentence(limit))
    }

    /// "one of 0 and 5", or just "0 and 5" for both.
    fn some_of(&self, count: usize, pool: Symbols) -> String {
        let all = self.symbols(pool, "and");
        if count == pool.len() { all } else { format!("{} of {all}", number(count)) }
    }

    /// "clue 1 (682) has two right digits (6 is out)".
    fn has_right_besides(&self, clue: usize, given: &Facts) -> String {
        let used = self.guess(clue).symbols.used();
        match self.facts(&(*given & (Facts::present(used) | Facts::absent(used)))) {
            known if known.is_empty() => self.has_right(clue, ""),
            known => format!("{} ({known})", self.has_right(clue, "")),
        }
    }

    pub fn no_room(&self, inference: &Inference, clues: &[usize]) -> String {
        let given = &inference.given;
        let placed = given.at.iter().fold(Symbols::NONE, |all, &symbol| all | symbol);
        let wheels = self.lock().wheels();
        let room = wheels - given.at.iter().filter(|at| !at.is_empty()).count();
        let mut claims = Vec::new();
        if !(given.present - placed).is_empty() {
            claims.push(self.symbols(given.present - placed, "and"));
        }
        for &clue in clues {
            let (pool, owed) = self.guess(clue).debt(given);
            claims.push(format!("{} for {}", self.some_of(owed, pool), self.clue(clue)));
        }
        let places = match room {
            _ if room == wheels => format!("the code has only {}", counted(room, "place")),
            0 => "no place is open".to_owned(),
            _ => format!("only {} {} open", counted(room, "place"), by_count(room, "is", "are")),
        };
        let needs = format!("we still need {}, and {places}", claims.join(", plus "));
        if inference.is_clash() {
            return format!("But {needs}.");
        }
        format!("{} Nothing else fits, so {}.", self.sentence(needs), self.facts(&inference.found))
    }
}
