//! The words for each rule of thumb.

use super::phrases::Phrases;
use crate::english::{ORDINALS, by_count, counted, list, number};
use crate::lock::deduce::{Inference, Rule};
use crate::lock::fact::Facts;
use crate::lock::symbol::Symbols;
use crate::lock::{Clue, Code, Symbol};

/// A guess clue's symbols, bulls and cows.
type Guess = (Code, usize, usize);

impl Phrases<'_> {
    /// One inference, as one or a few sentences.
    pub fn reason(&self, inference: &Inference) -> String {
        let clues = inference.clues.list();
        let clue = clues.first().copied().unwrap_or_default();
        let given = &inference.given;
        let known = self.facts(given);
        let clash = inference.is_clash();
        let noun = self.noun();
        let because = match inference.rule {
            Rule::LastSymbol(wheel) if clash => {
                format!("nothing is left for {}", self.wheel(wheel))
            }
            Rule::LastSymbol(wheel) => {
                format!("every other {noun} is ruled out for the {} place", ORDINALS[wheel])
            }
            Rule::LastWheel(symbol) => self.last_wheel(symbol, given, clash),
            Rule::NoWheel => {
                let symbol = self.symbols(inference.found.absent, "");
                format!("no place is left for {symbol}: {}", self.barriers(given, &symbol))
            }
            Rule::NoRoom => return self.no_room(inference, &clues),
            Rule::RightFound if self.right(clue) == 0 => {
                format!("nothing in {} is right{}", self.clue(clue), self.and_also(given))
            }
            Rule::RightFound => {
                let already = if clash { "" } else { "already " };
                let verb = by_count(given.present.len(), "is", "are");
                let symbols = self.symbols(given.present, "and");
                format!(
                    "{}, and {symbols} {verb} {already}in the code",
                    self.has_right(clue, "only ")
                )
            }
            Rule::RightNeeded => self.has_right(clue, "") + &self.and_also(given),
            Rule::PlacedFound => self.has_in_place(clue, "only ") + &self.and_also(given),
            Rule::PlacedNeeded => self.has_in_place(clue, "") + &self.and_also(given),
            Rule::PlacedOrOut(symbol) => return self.placed_or_out(inference, clue, symbol),
            Rule::Torn { wheel, symbol } => format!(
                "{} is {} in both {} and {}. If it were in the code, one clue would call it well \
                 placed and the other misplaced",
                self.symbol(symbol),
                ORDINALS[wheel],
                self.clue(clues[0]),
                self.clue(clues[1])
            ),
            Rule::Stated | Rule::Bound | Rule::DifferentFound => {
                self.quote(clue) + &self.and_also(given)
            }
            Rule::RepeatsSpent if !clash => {
                format!(
                    "{}. {known}, and nothing may repeat now",
                    self.quote(clue),
                    known = crate::english::capitalised(known)
                )
            }
            Rule::RepeatsSpent => self.quote(clue) + &self.and_also(given),
            Rule::ParityFull { odd } => self.parity_full(clue, odd) + &self.and_also(given),
            Rule::Trial { ref open, ref fits } => return self.trial(inference, clue, open, fits),
            Rule::Shortlist(ref verdicts) => return self.shortlist(inference, verdicts),
        };
        self.conclude(because, inference)
    }

    /// "{Because}, so {facts}.", or for a clash "But {because}."
    fn conclude(&self, because: String, inference: &Inference) -> String {
        if inference.is_clash() {
            format!("But {because}.")
        } else {
            self.sentence(format!("{because}, so {}", self.facts(&inference.found)))
        }
    }

    /// ", and 6 is out", or nothing.
    pub fn and_also(&self, facts: &Facts) -> String {
        if facts.is_empty() { String::new() } else { format!(", and {}", self.facts(facts)) }
    }

    fn guess(&self, clue: usize) -> Guess {
        match self.0.clues()[clue] {
            Clue::Guess { guess, bulls, cows } => (guess, bulls.into(), cows.unwrap_or(0).into()),
            _ => unreachable!("the rules for guesses cite only guesses"),
        }
    }

    fn right(&self, clue: usize) -> usize {
        let (_, bulls, cows) = self.guess(clue);
        bulls + cows
    }

    /// "clue 3 (206) has two right digits".
    pub fn has_right(&self, clue: usize, only: &str) -> String {
        let right = counted(self.right(clue), &format!("right {}", self.noun()));
        format!("{} has {only}{right}", self.clue(clue))
    }

    /// "clue 1 (682) has one digit in its place".
    pub fn has_in_place(&self, clue: usize, only: &str) -> String {
        match self.guess(clue).1 {
            0 => format!("nothing in {} is in its place", self.clue(clue)),
            bulls => format!(
                "{} has {only}{} {}",
                self.clue(clue),
                counted(bulls, self.noun()),
                by_count(bulls, "in its place", "in their places")
            ),
        }
    }

    /// What keeps one symbol off some wheels: "it cannot be first, and the third place is taken".
    fn barriers(&self, given: &Facts, symbol: &str) -> String {
        let wheels_where = |facts: &[Symbols]| -> Vec<usize> {
            (0..facts.len()).filter(|&wheel| !facts[wheel].is_empty()).collect()
        };
        let (struck, taken) = (wheels_where(&given.not_at), wheels_where(&given.at));
        let mut clauses = Vec::new();
        if !struck.is_empty() {
            clauses.push(format!("{symbol} cannot be {}", self.places(&struck, "or")));
        }
        if !taken.is_empty() {
            let verb = by_count(taken.len(), "place is", "places are");
            clauses.push(format!("the {} {verb} taken", self.places(&taken, "and")));
        }
        clauses.join(", and ")
    }

    fn last_wheel(&self, symbol: Symbol, given: &Facts, clash: bool) -> String {
        let (symbol, barriers) = (self.symbol(symbol), self.barriers(given, "it"));
        if clash {
            format!("{symbol} is in the code and has nowhere to go: {barriers}")
        } else {
            format!("{symbol} is in the code, but {barriers}")
        }
    }

    fn placed_or_out(&self, inference: &Inference, clue: usize, symbol: Symbol) -> String {
        let (guess, ..) = self.guess(clue);
        let wheels: Vec<_> = (0..guess.len()).filter(|&wheel| guess[wheel] == symbol).collect();
        let but = if inference.is_clash() { "but " } else { "" };
        let choice = self.sentence(format!(
            "{but}{} has no misplaced {}: {} is either {} or out",
            self.clue(clue),
            self.noun(),
            self.symbol(symbol),
            self.places(&wheels, "or")
        ));
        let barriers = self.barriers(&inference.given, "it");
        let known = match (inference.given.present.is_empty(), barriers.is_empty()) {
            (true, _) => barriers,
            (false, true) => "it is in the code".to_owned(),
            (false, false) => format!("it is in the code, and {barriers}"),
        };
        if inference.is_clash() {
            format!("{choice} Yet {known}.")
        } else {
            format!("{choice} {}", self.conclude(known, inference))
        }
    }

    fn no_room(&self, inference: &Inference, clues: &[usize]) -> String {
        let given = &inference.given;
        let placed = given.at.iter().fold(Symbols::NONE, |all, &symbol| all | symbol);
        let room = self.lock().wheels() - given.at.iter().filter(|at| !at.is_empty()).count();
        let mut claims = Vec::new();
        if !(given.present - placed).is_empty() {
            claims.push(self.symbols(given.present - placed, "and"));
        }
        for &clue in clues {
            let used = self.guess(clue).0.used();
            let owed = self.right(clue) - (used & given.present).len();
            let pool = self.symbols(used - given.present - given.absent, "and");
            let besides = match used & given.present {
                found if found.is_empty() => String::new(),
                found => format!(", besides {}", self.symbols(found, "and")),
            };
            claims.push(format!("{} of {pool} (clue {}{besides})", number(owed), clue + 1));
        }
        let places = match room {
            _ if room == self.lock().wheels() => {
                format!("the code has only {}", counted(room, "place"))
            }
            0 => "no place is open".to_owned(),
            _ => format!("only {} {} open", counted(room, "place"), by_count(room, "is", "are")),
        };
        let needs = format!("{places}, and we need room for {}", claims.join(", plus "));
        if inference.is_clash() {
            return format!("But {needs}.");
        }
        format!("{} Nothing else fits, so {}.", self.sentence(needs), self.facts(&inference.found))
    }

    fn parity_full(&self, clue: usize, odd: bool) -> String {
        let Clue::Parity { more } = self.0.clues()[clue] else { unreachable!("not a parity clue") };
        let most = more.most(odd, self.lock().wheels()).unwrap_or_default();
        let sort = if odd { "odd digit" } else { "even digit" };
        let allowed = if most == 0 {
            format!("no {sort}")
        } else {
            format!("at most {}", counted(most, sort))
        };
        format!("{}. That allows {allowed}", self.quote(clue))
    }

    fn trial(&self, inference: &Inference, clue: usize, open: &[usize], fits: &[Code]) -> String {
        let placed = Facts { at: inference.given.at, ..Facts::none() };
        let objections = inference.given - placed;
        let wheels = 0..self.lock().wheels();
        let shown =
            |wheel: usize| placed.at[wheel].only().map_or('_', |symbol| self.symbol(symbol));
        let pattern: String = wheels.map(shown).collect();
        let quote = self.quote(clue);
        let with = match placed.list().len() {
            0 => String::new(),
            count if count > 1 && count + open.len() == self.lock().wheels() => {
                format!("with the code at {pattern}, ")
            }
            _ => format!("as {}, ", self.facts(&placed)),
        };
        let needs = match *open {
            [] => match self.lock().code(&pattern) {
                Ok(code) => {
                    let observed = self.0.clues()[clue].observed(self.lock(), &code);
                    return format!("But {quote}, and {pattern} {observed}.");
                }
                Err(_) => return format!("But {quote}{}.", self.and_also(&placed)),
            },
            _ if fits.is_empty() => "nothing can make that true".to_owned(),
            [wheel] => {
                let fitting: Symbols = fits.iter().map(|code| code[wheel]).collect();
                let misfits = self.lock().alphabet().all() - fitting;
                let wanted = match fitting.len() > 5 && misfits.len() < fitting.len() {
                    true => format!("anything but {}", self.symbols(misfits, "or")),
                    false => self.symbols(fitting, "or"),
                };
                format!("{} must be {wanted}", self.wheel(wheel))
            }
            [left, right, ..] => {
                let pair = |code: &Code| {
                    format!("{}-{}", self.symbol(code[left]), self.symbol(code[right]))
                };
                let pairs = list(&fits.iter().map(pair).collect::<Vec<_>>(), "or");
                format!("the {} {}s must be {pairs}", self.places(open, "and"), self.noun())
            }
        };
        let said = self.sentence(quote);
        let needs =
            self.sentence(if with.is_empty() { format!("so {needs}") } else { with + &needs });
        let rest = match (objections.is_empty(), inference.is_clash()) {
            (true, true) => String::new(),
            (true, false) if fits.len() == 1 => String::new(),
            (true, false) => format!(" So {}.", self.facts(&inference.found)),
            (false, true) => format!(" But {}.", self.facts(&objections)),
            (false, false) => format!(" {}", self.conclude(self.facts(&objections), inference)),
        };
        format!("{said} {needs}{rest}")
    }

    fn shortlist(&self, inference: &Inference, verdicts: &[(Code, Option<usize>)]) -> String {
        let lock = self.lock();
        let known = self.sentence(format!("we know that {}", self.facts(&inference.given)));
        if verdicts.is_empty() {
            return format!("{known} No code can do all that.");
        }
        let codes: Vec<_> = verdicts.iter().map(|(code, _)| lock.spell(code)).collect();
        let mut text = format!("{known} That leaves only {}.", list(&codes, "and"));
        for clue in inference.clues.list() {
            let failing = verdicts.iter().filter(|(_, broken)| *broken == Some(clue));
            let observe = |(code, _): &(Code, _)| {
                format!("{} {}", lock.spell(code), self.0.clues()[clue].observed(lock, code))
            };
            let observed = failing.map(observe).collect::<Vec<_>>().join("; ");
            text += &format!(" {} But {observed}.", self.sentence(self.quote(clue)));
        }
        if !inference.is_clash() {
            text += &format!(" So {}.", self.facts(&inference.found));
        }
        text
    }
}
