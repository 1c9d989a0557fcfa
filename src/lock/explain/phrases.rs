//! The words for symbols, wheels, clues and facts.

use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::wording::{gist, noun};
use crate::lock::{Clue, Fact, Lock, Puzzle, Symbol};
use crate::words::english::{ORDINALS, by_count, capitalised, list, number, numbered, ordinals};

/// From this many, symbols are said by wheel, and placed ones as a pattern.
const MANY: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Phrases<'a>(pub &'a Puzzle);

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
            return numbered("clue", clues);
        }
        list(&clues.iter().map(|&clue| self.clue(clue)).collect::<Vec<_>>(), "and")
    }

    /// A guess as a player calls it: "614".
    pub fn guess(&self, index: usize) -> String {
        match &self.0.clues()[index] {
            Clue::Guess { guess, .. } => self.lock().spell(guess),
            _ => self.clue(index),
        }
    }

    /// "has one right, misplaced".
    pub fn verdict(&self, index: usize) -> String {
        let Clue::Guess { bulls, cows, .. } = self.0.clues()[index] else { return String::new() };
        let [placed, misplaced] = [bulls, cows.unwrap_or(0)].map(|count| number(count.into()));
        let each = |count| ["", "", "both "].get(usize::from(count)).copied().unwrap_or("all ");
        let verdict = match (bulls, cows) {
            (0, Some(0)) => "nothing right".to_owned(),
            (0, None) => "nothing in place".to_owned(),
            (_, None) => format!("{placed} in place"),
            (_, Some(0)) => format!("{placed} right, {}in place", each(bulls)),
            (0, Some(cows)) => format!("{misplaced} right, {}misplaced", each(cows)),
            (_, Some(cows)) => {
                format!("{} right, {placed} in place", number((bulls + cows).into()))
            }
        };
        format!("has {verdict}")
    }

    /// "the digits add up to 6", or "clue 2 (614) has one right, misplaced".
    pub fn quote(&self, index: usize) -> String {
        match &self.0.clues()[index] {
            Clue::Guess { .. } => format!("{} {}", self.clue(index), self.verdict(index)),
            clue => gist(self.lock(), clue).to_string(),
        }
    }

    /// "0?2", from the symbols that are placed.
    pub fn pattern(&self, facts: &Facts) -> String {
        let shown = |at: &Symbols| at.only().map_or('?', |symbol| self.symbol(symbol));
        facts.at[..self.lock().wheels()].iter().map(shown).collect()
    }

    /// The facts as a sentence of their own.
    pub fn statement(&self, facts: &Facts) -> String {
        self.sentence(self.facts(facts))
    }

    /// Capitalises only our own words, never a symbol of the lock.
    pub fn sentence(&self, clause: String) -> String {
        let first = clause.split([' ', ',']).next().unwrap_or_default();
        let starts_with_word = first.chars().any(|it| self.lock().alphabet().symbol(it).is_none());
        (if starts_with_word { capitalised(clause) } else { clause }) + "."
    }

    /// "0 is first, and 6 is out".
    pub fn facts(&self, facts: &Facts) -> String {
        self.facts_beside(facts, &Notes::blank(self.lock()), &|_| None)
    }

    /// The same for a reader who has `notes` in mind. `source` names a clue to cite for a fact.
    pub fn facts_beside(
        &self,
        facts: &Facts,
        notes: &Notes,
        source: &dyn Fn(Fact) -> Option<usize>,
    ) -> String {
        let (after, mut clauses) = (notes.with(facts), self.placed(facts));
        let cite = |facts: &[Fact]| {
            let mut clues: Vec<_> = facts.iter().filter_map(|&fact| source(fact)).collect();
            clues.sort_unstable();
            clues.dedup();
            if clues.is_empty() {
                String::new()
            } else {
                format!(" ({})", numbered("clue", &clues))
            }
        };
        let (by_wheel, by_symbol): (Vec<_>, Vec<_>) =
            notes.wheels().partition(|&wheel| facts.not_at[wheel].len() >= MANY);
        let struck: Symbols = by_symbol.iter().flat_map(|&it| facts.not_at[it].iter()).collect();
        let plainly_in = facts.present - struck;
        if !plainly_in.is_empty() {
            clauses.push(self.are(plainly_in, "in"));
        }
        let left = after.alphabet - after.known.absent;
        if facts.absent.len() > left.len() + 2 {
            clauses.push(format!("only {} can be in", self.symbols(left, "and")));
        } else if !facts.absent.is_empty() {
            clauses.push(self.are(facts.absent, "out"));
        }
        let places =
            |symbol| by_symbol.iter().copied().filter(move |&it| facts.not_at[it].has(symbol));
        let is_alike = |one, other| {
            places(one).eq(places(other)) && facts.present.has(one) == facts.present.has(other)
        };
        for symbol in struck.iter() {
            let alike = struck.keeping(|other| is_alike(symbol, other));
            if alike.iter().next() != Some(symbol) {
                continue;
            }
            let wheels: Vec<_> = places(symbol).collect();
            let each = wheels.iter().flat_map(|&wheel| Facts::not_at(wheel, alike).list());
            let not = if facts.present.has(symbol) { "in but not" } else { "not" };
            let is_everywhere = wheels.len() == notes.wheels;
            let places =
                if is_everywhere { "on any wheel".to_owned() } else { self.places(&wheels, "or") };
            let state = format!("{not} {places}{}", cite(&each.collect::<Vec<_>>()));
            clauses.push(self.are(alike, &state));
        }
        for wheel in by_wheel {
            let cited = cite(&Facts::not_at(wheel, facts.not_at[wheel]).list());
            clauses.push(self.limited(wheel, facts.not_at[wheel], after.options(wheel)) + &cited);
        }
        join_clauses(&clauses)
    }

    fn placed(&self, facts: &Facts) -> Vec<String> {
        let wheels = 0..self.lock().wheels();
        let placed: Vec<_> = wheels.clone().filter(|&wheel| !facts.at[wheel].is_empty()).collect();
        let one = |&wheel: &usize| {
            if wheel != placed[0] && facts.at[wheel] == facts.at[placed[0]] {
                return ORDINALS[wheel].to_owned();
            }
            let verb = if wheel == placed[0] { " is" } else { "" };
            format!("{}{verb} {}", self.symbols(facts.at[wheel], "and"), ORDINALS[wheel])
        };
        match placed.len() {
            0 => Vec::new(),
            count if count == wheels.end => vec![format!("the code is {}", self.pattern(facts))],
            MANY.. => vec![format!("the code looks like {}", self.pattern(facts))],
            _ => vec![list(&placed.iter().map(one).collect::<Vec<_>>(), "and")],
        }
    }

    /// "2 and 4 are out".
    fn are(&self, symbols: Symbols, state: &str) -> String {
        format!("{} {} {state}", self.symbols(symbols, "and"), by_count(symbols.len(), "is", "are"))
    }

    /// "first or third".
    pub fn places(&self, wheels: &[usize], conjunction: &str) -> String {
        ordinals(wheels.iter().copied(), conjunction)
    }

    /// A wheel with several symbols struck off, whichever way is shortest.
    fn limited(&self, wheel: usize, struck: Symbols, left: Symbols) -> String {
        let alphabet = self.lock().alphabet();
        let wheel = format!("the {}", ORDINALS[wheel]);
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
        if (2..=struck.len()).contains(&left.len()) {
            format!("{wheel} is {}", self.symbols(left, "or"))
        } else {
            format!("{wheel} is not {}", self.symbols(struck, "or"))
        }
    }
}

/// Joins with "and". A comma keeps "2 and 0 are in the code, and 6 is out" apart.
fn join_clauses(clauses: &[String]) -> String {
    match clauses {
        [rest @ .., last] if !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
        _ => list(clauses, "and"),
    }
}
