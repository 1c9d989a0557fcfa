//! The words for each rule of thumb.

use super::phrases::Phrases;
use crate::lock::deduce::{Inference, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Symbol};
use crate::words::english::{ORDINALS, by_count, counted};

impl Phrases<'_> {
    /// One inference, as one or a few sentences.
    pub fn reason(&self, inference: &Inference) -> String {
        let clues = inference.clues.list();
        let clue = clues.first().copied().unwrap_or_default();
        let known = self.facts(&inference.given);
        let argue = |claim: String| self.argue(&claim, &known, inference);
        match inference.rule {
            Rule::LastSymbol(wheel) => {
                let (noun, place) = (self.noun(), ORDINALS[wheel]);
                let which = if inference.is_clash() { "every" } else { "every other" };
                self.conclude(
                    &format!("{which} {noun} is ruled out for the {place} place"),
                    inference,
                )
            }
            Rule::LastWheel(symbol) => self.last_wheel(symbol, inference),
            Rule::NoWheel => {
                let symbol = self.symbols(inference.found.absent, "");
                let barriers = self.barriers(&inference.given);
                self.sentence(format!("{symbol} has nowhere to go: {barriers}. So {symbol} is out"))
            }
            Rule::NoRoom => self.no_room(inference, &clues),
            Rule::RightFound | Rule::CopiesFound => argue(self.has_right(clue, "only ")),
            Rule::RightNeeded => argue(self.has_right(clue, "")),
            Rule::CopiesNeeded => self.copies_needed(inference, clue),
            Rule::Overlap { needy, full } => self.overlap(inference, needy, full),
            Rule::PlacedFound => argue(self.has_in_place(clue, "only ")),
            Rule::PlacedNeeded => self.placed_needed(inference, clue),
            Rule::PlacedOrOut(symbol) => self.placed_or_out(inference, clue, symbol),
            Rule::Torn { wheel, symbol } => {
                let (symbol, place) = (self.symbol(symbol), ORDINALS[wheel]);
                let (one, other) = (self.clue(clues[0]), self.clue(clues[1]));
                format!(
                    "{symbol} is {place} in both {one} and {other}. If it were in the code, one \
                     clue would call it well placed and the other misplaced, so {symbol} is out."
                )
            }
            Rule::Stated | Rule::DifferentFound => argue(self.quote(clue)),
            Rule::Bound { wheel, barred } => self.bound(clue, &inference.given, wheel, barred),
            Rule::OutOfBounds { too_much } => {
                let excess = match self.0.clues()[clue] {
                    Clue::Sum { .. } if too_much => "they come to more than that",
                    Clue::Sum { .. } => "they cannot come to that much",
                    _ => "that cannot be",
                };
                let since = if known.is_empty() { known } else { format!(", since {known}") };
                format!("But {}, and {excess}{since}.", self.quote(clue))
            }
            Rule::RepeatsSpent if inference.is_clash() => argue(self.quote(clue)),
            Rule::RepeatsSpent => {
                argue(format!("{}, and there is no room for a new repeat", self.quote(clue)))
            }
            Rule::ParityFull { odd } => argue(self.parity_limit(clue, odd)),
            Rule::Trial { ref open, ref fits } => self.trial(inference, clue, open, fits),
            Rule::Shortlist(ref verdicts) => self.shortlist(inference, verdicts),
        }
    }

    /// "{Claim}. Since {known}, {found}.", or for a clash "But {claim}, and {known}."
    pub fn argue(&self, claim: &str, known: &str, inference: &Inference) -> String {
        if known.is_empty() {
            self.conclude(claim, inference)
        } else if inference.is_clash() {
            format!("But {claim}, and {known}.")
        } else {
            self.sentence(format!("{claim}. Since {known}, {}", self.facts(&inference.found)))
        }
    }

    /// "{Because}, so {found}.", or for a clash "But {because}."
    pub fn conclude(&self, because: &str, inference: &Inference) -> String {
        if inference.is_clash() {
            format!("But {because}.")
        } else {
            self.sentence(format!("{because}, so {}", self.facts(&inference.found)))
        }
    }

    /// What keeps one symbol off some wheels: "it cannot be first, and the third place is taken".
    pub fn barriers(&self, given: &Facts) -> String {
        let wheels_where = |facts: &[Symbols]| -> Vec<usize> {
            (0..facts.len()).filter(|&wheel| !facts[wheel].is_empty()).collect()
        };
        let (struck, taken) = (wheels_where(&given.not_at), wheels_where(&given.at));
        let mut clauses = Vec::new();
        if !struck.is_empty() {
            clauses.push(format!("it cannot be {}", self.places(&struck, "or")));
        }
        if !taken.is_empty() {
            let verb = by_count(taken.len(), "place is", "places are");
            clauses.push(format!("the {} {verb} taken", self.places(&taken, "and")));
        }
        clauses.join(", and ")
    }

    fn last_wheel(&self, symbol: Symbol, inference: &Inference) -> String {
        let (symbol, barriers) = (self.symbol(symbol), self.barriers(&inference.given));
        if inference.is_clash() {
            return format!("But {symbol} has nowhere to go: {barriers}.");
        }
        self.sentence(format!(
            "{symbol} has to go somewhere, but {barriers}. So {}",
            self.facts(&inference.found)
        ))
    }

    fn bound(&self, clue: usize, given: &Facts, wheel: usize, barred: Symbols) -> String {
        let alphabet = self.lock().alphabet();
        let limit = self.facts(&Facts::not_at(wheel, barred));
        let since =
            if given.is_empty() { String::new() } else { format!("since {}, ", self.facts(given)) };
        let consequence = if let Clue::Sum { .. } = self.0.clues()[clue] {
            let digits = |symbols: Symbols| symbols.iter().map(|symbol| alphabet.digit(symbol));
            let bars_the_highest = digits(barred).max() == digits(alphabet.all()).max();
            let extreme = |other: usize| {
                let options = if given.at[other].is_empty() {
                    alphabet.all() - given.not_at[other]
                } else {
                    given.at[other]
                };
                if bars_the_highest { digits(options).min() } else { digits(options).max() }
            };
            let others = (0..self.lock().wheels()).filter(|&other| other != wheel);
            let terms: Vec<_> = others.filter_map(extreme).map(|digit| digit.to_string()).collect();
            let side = if bars_the_highest { "least" } else { "most" };
            format!("{since}the others come to at {side} {}, so {limit}", terms.join(" + "))
        } else if since.is_empty() {
            format!("so {limit}")
        } else {
            since + &limit
        };
        format!("{} {}", self.sentence(self.quote(clue)), self.sentence(consequence))
    }

    fn parity_limit(&self, clue: usize, odd: bool) -> String {
        let Clue::Parity { more } = self.0.clues()[clue] else { unreachable!("not a parity clue") };
        let sort = if odd { "odd digit" } else { "even digit" };
        let allowed = match more.most(odd, self.lock().wheels()).unwrap_or_default() {
            0 => format!("no {sort}"),
            most => format!("at most {}", counted(most, sort)),
        };
        format!("{}, which allows {allowed}", self.quote(clue))
    }
}
