//! Facts as the clauses of a sentence.

use super::Phrases;
use super::phrases::one_of_places;
use crate::common::message::Message;
use crate::lock::Fact;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::{ordinal, ordinals};

/// From this many symbols up, a list has commas, those struck off are said a wheel at a time, and
/// those placed are shown as a pattern.
pub(super) const MANY: usize = 3;

/// "0 is first, and 6 is out".
#[derive(Default)]
pub(crate) struct Clauses(Vec<Clause>);

struct Clause {
    message: Message,
    /// The clues that cross its facts off.
    cited: Option<Message>,
    /// It has commas, or ends in a symbol, so a comma alone would not part it from the next.
    runs_on: bool,
}

impl Clause {
    fn new(message: Message, runs_on: bool) -> Self {
        Self { message, cited: None, runs_on }
    }
}

impl Clauses {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For the middle of a sentence.
    pub fn message(&self) -> Message {
        self.joined(false)
    }

    /// For the start of one. Only the clause knows whether it opens with a word, which takes a
    /// capital, or with a symbol of the lock, which must stay as it is.
    pub fn opening(&self) -> Message {
        self.joined(true)
    }

    /// As a sentence of their own.
    pub fn statement(&self) -> Message {
        message!("facts-stated", facts = self.opening())
    }

    fn joined(&self, opens: bool) -> Message {
        let runs_on = self.len() > 2 && self.0.iter().any(|clause| clause.runs_on);
        let said = self.0.iter().enumerate().map(|(index, Clause { message, cited, .. })| {
            let fact = message.clone().with("opens", opens && index == 0);
            match cited.clone() {
                None => (index, fact),
                Some(clues) => (index, message!("fact-cited", fact = fact, clues = clues)),
            }
        });
        let pair = |(_, start), (index, end)| {
            let is_last = index + 1 == self.len();
            let pair = if is_last { message!("facts-and") } else { message!("facts-more") };
            (index, pair.with("start", start).with("end", end).with("lists", runs_on))
        };
        said.reduce(pair).map_or_else(|| Message::verbatim(""), |(_, all)| all)
    }
}

impl Phrases<'_> {
    pub fn facts(&self, facts: &Facts) -> Clauses {
        self.facts_beside(facts, &Notes::blank(self.lock()), &|_| None)
    }

    /// For a reader who has `notes` in mind. `source` names a clue to cite for a fact.
    pub fn facts_beside(
        &self,
        facts: &Facts,
        notes: &Notes,
        source: &dyn Fn(Fact) -> Option<usize>,
    ) -> Clauses {
        let (after, mut clauses) = (notes.with(facts), Vec::from_iter(self.placed(facts)));
        let citing = |clause, wheels: &[usize], symbols: &dyn Fn(usize) -> Symbols| {
            let each = wheels.iter().flat_map(|&it| Facts::not_at(it, symbols(it)).list());
            let mut cited: Vec<_> = each.filter_map(source).collect();
            cited.sort_unstable();
            cited.dedup();
            Clause { cited: (!cited.is_empty()).then(|| self.0.cite(&cited)), ..clause }
        };
        let (by_wheel, by_symbol): (Vec<_>, Vec<_>) =
            notes.wheels().partition(|&wheel| facts.not_at[wheel].len() >= MANY);
        let struck: Symbols = by_symbol.iter().flat_map(|&it| facts.not_at[it].iter()).collect();
        let plainly_in = facts.present - struck;
        if !plainly_in.is_empty() {
            clauses.push(self.about(message!("fact-in"), plainly_in));
        }
        let left = after.alphabet - after.known.absent;
        if facts.absent.len() > left.len() + 2 {
            clauses.push(self.about(message!("fact-only"), left));
        } else if !facts.absent.is_empty() {
            clauses.push(self.about(message!("fact-out"), facts.absent));
        }
        let places =
            |symbol| by_symbol.iter().copied().filter(move |&it| facts.not_at[it].has(symbol));
        let is_alike = |one, other| {
            places(one).eq(places(other)) && facts.present.has(one) == facts.present.has(other)
        };
        for symbol in struck.iter() {
            let alike = struck.keeping(|other| is_alike(symbol, other));
            if alike.iter().next() == Some(symbol) {
                let wheels: Vec<_> = places(symbol).collect();
                let clause = self.not_at(alike, &wheels, facts.present.has(symbol));
                clauses.push(citing(clause, &wheels, &|_| alike));
            }
        }
        let limit = |wheel: usize| self.limit(facts.not_at[wheel], after.options(wheel));
        for wheels in by_wheel.chunk_by(|&one, &next| limit(one) == limit(next)) {
            let limited = limit(wheels[0]).with("places", ordinals(wheels.to_vec()));
            let clause = Clause::new(limited.with("count", wheels.len()), true);
            clauses.push(citing(clause, wheels, &|wheel| facts.not_at[wheel]));
        }
        Clauses(clauses)
    }

    /// "1, 3 and 5 are not fourth", however many they are.
    pub fn crossed_off(&self, symbols: Symbols, wheel: usize) -> Clauses {
        Clauses(vec![self.not_at(symbols, &[wheel], false)])
    }

    fn placed(&self, facts: &Facts) -> Option<Clause> {
        let wheels = self.lock().wheels();
        let placed: Vec<_> = (0..wheels).filter(|&wheel| !facts.at[wheel].is_empty()).collect();
        let on = |wheel: usize| self.all_of(facts.at[wheel]);
        let message = match placed[..] {
            [] => return None,
            _ if placed.len() == wheels => message!("fact-code", code = self.pattern(facts)),
            [_, _, _, ..] => message!("fact-pattern", pattern = self.pattern(facts)),
            [one, other] if facts.at[one] != facts.at[other] => {
                message!("fact-two-at", symbol = on(one), place = ordinal(one))
                    .with("other_symbol", on(other))
                    .with("other_place", ordinal(other))
            }
            [one, ..] => message!("fact-at", symbol = on(one), places = ordinals(placed.clone())),
        };
        Some(Clause::new(message, placed.len() >= MANY.min(wheels)))
    }

    fn about(&self, message: Message, symbols: Symbols) -> Clause {
        let message = message.with("symbols", self.all_of(symbols)).with("count", symbols.len());
        Clause::new(message, symbols.len() >= MANY)
    }

    fn not_at(&self, symbols: Symbols, wheels: &[usize], are_in: bool) -> Clause {
        let places = match wheels.len() == self.lock().wheels() {
            true => message!("fact-any-wheel"),
            false => one_of_places(wheels.to_vec()),
        };
        let not = if are_in { message!("fact-in-but-not-at") } else { message!("fact-not-at") };
        let clause = self.about(not.with("places", places), symbols);
        Clause { runs_on: clause.runs_on || wheels.len() >= MANY, ..clause }
    }

    /// What holds of a wheel with several symbols struck off, whichever way is shortest.
    fn limit(&self, struck: Symbols, left: Symbols) -> Message {
        let alphabet = self.lock().alphabet();
        if alphabet.is_numeric() && left.len() > 2 {
            let values = |set: Symbols| set.iter().map(|symbol| alphabet.digit(symbol));
            let [low, high] =
                [values(left).min(), values(left).max()].map(Option::unwrap_or_default);
            let odd = alphabet.all().keeping(|symbol| alphabet.digit(symbol) % 2 == 1);
            if values(struck).all(|digit| digit < low) {
                return message!("fact-at-least", digit = low);
            } else if values(struck).all(|digit| digit > high) {
                return message!("fact-at-most", digit = high);
            } else if left == odd {
                return message!("fact-odd");
            } else if left == alphabet.all() - odd {
                return message!("fact-even");
            }
        }
        if (2..=struck.len()).contains(&left.len()) {
            message!("fact-one-of", symbols = self.one_of(left))
        } else {
            message!("fact-none-of", symbols = self.one_of(struck))
        }
    }
}
