//! What each kind of clue says.

use super::english::capitalised;
use super::language::Filling::{Count, Text};
use super::language::{Fillings, Voice};
use super::spelled_out::spelled_out;
use super::{Language, alphabet_summary, arithmetic, formula, relation};
use crate::lock::{Clue, Direction, Kind, Lock, Majority, Property, Puzzle};

/// A clue in words. No form has a guess's own symbols, which are drawn beside it.
pub struct Wording {
    /// In full, without a full stop. In English it is in lower case.
    pub claim: String,
    /// In about 30 characters. It says as much, given the game's legend.
    pub brief: String,
    /// The claim as an explanation repeats it, without its reminders.
    pub gist: String,
}

impl Puzzle {
    /// Each clue as one sentence. The wording may change between releases.
    pub fn sentences(&self) -> Vec<String> {
        self.clues().iter().map(|clue| sentence(self.lock(), clue)).collect()
    }
}

/// The whole clue in English, with a guess's symbols.
pub fn sentence(lock: &Lock, clue: &Clue) -> String {
    Language::English.sentence(lock, clue)
}

/// What a kind of clue is called where one can be chosen.
pub fn kind_label(kind: Kind) -> &'static str {
    match kind {
        Kind::Guess => "Guess",
        Kind::Has => "Contains",
        Kind::Distinct => "Repeats",
        Kind::Order => "Order",
        Kind::Parity => "Odd and even",
        Kind::Sum => "Sum",
        Kind::SumIs => "Prime or square sum",
        Kind::Neighbours => "Neighbours",
        Kind::Linear => "Compare digits",
        Kind::Formula => "Arithmetic",
    }
}

impl Language {
    /// The whole clue, with a guess's symbols.
    pub fn sentence(self, lock: &Lock, clue: &Clue) -> String {
        let Clue::Guess { guess, .. } = clue else { return self.verdict(lock, clue) };
        self.with_colon(&lock.spell(guess), &self.wording(lock, clue).claim) + self.phrase("stop")
    }

    /// The same, without them.
    pub fn verdict(self, lock: &Lock, clue: &Clue) -> String {
        capitalised(self.wording(lock, clue).claim) + self.phrase("stop")
    }

    /// The same for a card, which need not read back, and so never has a formula's syntax.
    pub fn on_card(self, lock: &Lock, clue: &Clue) -> String {
        match clue {
            Clue::Formula { .. } => self.wording(lock, clue).brief + self.phrase("stop"),
            _ => self.verdict(lock, clue),
        }
    }

    pub fn wording(self, lock: &Lock, clue: &Clue) -> Wording {
        let voice = self.about(lock);
        let said = |key, fillings: &Fillings<'_>| {
            let wording = Wording::from_catalogue(voice, key, fillings);
            Wording { brief: capitalised(wording.brief), ..wording }
        };
        let counted = |key, all, count: u8| {
            let count = usize::from(count);
            said(if count == lock.wheels() { all } else { key }, &[("n", Count(count))])
        };
        match *clue {
            Clue::Guess { bulls, cows, .. } => of_guess(voice, bulls.into(), cows.map(usize::from)),
            Clue::Has { symbol, holds } => {
                let symbol = lock.alphabet().char(symbol).to_string();
                said(if holds { "has" } else { "lacks" }, &[("symbol", Text(&symbol))])
            }
            Clue::Distinct { count } => counted("distinct", "all_distinct", count),
            Clue::Neighbours { count } => counted("neighbours", "all_neighbours", count),
            Clue::Order { direction, holds } => {
                let turn = wrong_turn(self, lock, direction);
                said(if holds { "order" } else { "disorder" }, &[("turn", Text(&turn))])
            }
            Clue::Parity { more: Majority::Odd } => said("more_odd", &[]),
            Clue::Parity { more: Majority::Even } => said("more_even", &[]),
            Clue::Parity { more: Majority::Neither } => said("as_many", &[]),
            Clue::Sum { total } => said("sum", &[("total", Count(total.into()))]),
            Clue::SumIs { property, holds } => {
                let examples = match property {
                    Property::Prime => " (2, 3, 5, 7, 11…)",
                    Property::Square => " (0, 1, 4, 9, 16…)",
                    Property::Even | Property::Odd => "",
                };
                let sort = self.phrase(property.sort().text());
                let parts = [("sort", Text(sort)), ("examples", Text(examples))];
                said(if holds { "sum_is" } else { "sum_is_not" }, &parts)
            }
            Clue::Formula { ref formula } => {
                let wheels = lock.wheels();
                let (claim, gist) = match self {
                    Self::English => {
                        (formula::in_words(formula, wheels), spelled_out(formula, wheels))
                    }
                    _ => (
                        arithmetic::say(self, formula, wheels),
                        arithmetic::say(self, formula, wheels),
                    ),
                };
                Wording { brief: capitalised(gist.clone()), gist, claim }
            }
            Clue::Linear { ref weights, op, value } => {
                let brief = relation::in_signs(self, weights, op, value);
                let claim = match self {
                    Self::English => relation::in_words(weights, op, value),
                    _ => brief.clone(),
                };
                Wording { gist: claim.clone(), claim, brief }
            }
        }
    }
}

impl Wording {
    /// In English.
    pub fn of(lock: &Lock, clue: &Clue) -> Self {
        Language::English.wording(lock, clue)
    }

    /// The claim stands in for a shorter form that the catalogue lacks.
    fn from_catalogue(voice: Voice, key: &str, fillings: &Fillings<'_>) -> Self {
        let claim = voice.say(key, fillings);
        let [brief, gist] = [".brief", ".gist"].map(|form| {
            voice.try_to_say(&(key.to_owned() + form), fillings).unwrap_or_else(|| claim.clone())
        });
        Self { claim, brief, gist }
    }
}

fn of_guess(voice: Voice, bulls: usize, cows: Option<usize>) -> Wording {
    let key = match (bulls, cows) {
        (_, None) => "untold",
        (_, Some(0)) => "placed",
        (0, _) => "misplaced",
        _ => "mixed",
    };
    let cows = cows.unwrap_or(0);
    let counts = [("n", Count(bulls + cows)), ("bulls", Count(bulls)), ("cows", Count(cows))];
    Wording::from_catalogue(voice, key, &counts)
}

/// The move that `direction` forbids: "down", or "back in the order ZEBRA".
pub(super) fn wrong_turn(language: Language, lock: &Lock, direction: Direction) -> String {
    let alphabet = lock.alphabet();
    let key = match (direction, alphabet.is_numeric() && alphabet.chars().is_sorted()) {
        (Direction::Ascending, true) => "down",
        (Direction::Descending, true) => "up",
        (Direction::Ascending, false) => "back",
        (Direction::Descending, false) => "forward",
    };
    language.voice().say(key, &[("symbols", Text(&alphabet_summary(alphabet)))])
}
