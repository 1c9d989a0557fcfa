//! The rules for guesses: one read whole, two compared, and several counted together.

use super::rule::{Cited, Clash, Outcome, Rules, narrowed};
use crate::lock::model::fact::Facts;
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Code, Symbol};

/// The most symbols in which two guesses may differ, and still be compared at a glance.
const MAX_DIFFERENCE: usize = 2;

pub(crate) struct Guess {
    pub code: Code,
    pub bulls: usize,
    pub cows: Option<usize>,
    pub symbols: Symbols,
    ways: Vec<Way>,
}

/// One of the two counts in a verdict.
pub(crate) enum Pegs {
    Right,
    Placed,
}

/// One way in which a guess could have earned its verdict: which symbols are the bulls and cows.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Way {
    /// A bit for each wheel.
    pub bulls: u8,
    pub right: Symbols,
    wrong: Symbols,
    /// Symbols that the guess repeats, and that the code has nowhere but at the bulls.
    spent: Symbols,
}

impl Guess {
    pub(super) fn of(clue: &Clue) -> Option<Self> {
        let Clue::Guess { guess: code, bulls, cows } = *clue else { return None };
        let on = |tiles: u8| -> Symbols {
            (0..code.len()).filter(|at| tiles >> at & 1 == 1).map(|at| code[at]).collect()
        };
        let all = u8::MAX >> (MAX_WHEELS - code.len());
        let choices =
            |count: u8| (0..=all).filter(move |tiles| tiles.count_ones() == u32::from(count));
        let mut ways = Vec::new();
        for placed in choices(bulls) {
            for misplaced in choices(cows.unwrap_or(0)).filter(|tiles| tiles & placed == 0) {
                let right = on(placed | misplaced);
                let unpegged =
                    if cows.is_some() { on(!(placed | misplaced)) } else { Symbols::NONE };
                let spent = (unpegged & right) - on(misplaced);
                let way = Way { bulls: placed, right, wrong: unpegged - right, spent };
                ways.extend((!ways.contains(&way)).then_some(way));
            }
        }
        Some(Self {
            code,
            bulls: bulls.into(),
            cows: cows.map(usize::from),
            symbols: code.used(),
            ways,
        })
    }

    /// How many of its symbols are in the code. `None` if it repeats one, or its cows are unsaid.
    pub fn right(&self) -> Option<usize> {
        Some(self.bulls + self.cows?).filter(|_| self.symbols.len() == self.code.len())
    }

    /// What it strikes off by having nothing in place.
    pub fn crossings(&self) -> Facts {
        let mut facts = Facts::none();
        if self.bulls == 0 && self.cows != Some(0) {
            facts.not_at.iter_mut().zip(self.code.iter()).for_each(|(struck, &it)| struck.add(it));
        }
        facts
    }

    /// The wheels at which its symbol may be in place, and those at which it is: a bit for each.
    fn placed_tiles(&self, notes: &Notes) -> (u8, u8) {
        let (mut may, mut are) = (0, 0);
        for (wheel, &symbol) in self.code.iter().enumerate() {
            may |= u8::from(!notes.known.not_at[wheel].has(symbol)) << wheel;
            are |= u8::from(notes.known.at[wheel].has(symbol)) << wheel;
        }
        (may, are)
    }

    /// The ways that agree with the notes.
    pub(super) fn ways<'a>(&'a self, notes: &'a Notes) -> impl Iterator<Item = &'a Way> {
        let (may, are) = self.placed_tiles(notes);
        let is_overspent = |way: &Way| {
            let mut elsewhere = notes.wheels().filter(|wheel| way.bulls >> wheel & 1 == 0);
            elsewhere.any(|wheel| !(notes.known.at[wheel] & way.spent).is_empty())
        };
        self.ways.iter().filter(move |way| {
            (way.bulls & !may | are & !way.bulls) == 0
                && (way.right & notes.known.absent | way.wrong & notes.known.present).is_empty()
                && (way.spent.is_empty() || !is_overspent(way))
        })
    }

    /// What all the ways that agree with the notes have in common.
    pub(super) fn read(&self, notes: &Notes) -> Outcome {
        let mut ways = self.ways(notes);
        let mut always = *ways.next().ok_or(Clash)?;
        let mut ever_placed = always.bulls;
        for way in ways {
            ever_placed |= way.bulls;
            always.bulls &= way.bulls;
            always.right &= way.right;
            always.wrong &= way.wrong;
            always.spent &= way.spent;
        }
        let mut found = Facts { present: always.right, ..Facts::absent(always.wrong) };
        for (wheel, &symbol) in self.code.iter().enumerate() {
            if always.bulls >> wheel & 1 == 1 {
                found.at[wheel].add(symbol);
                found.present = found.present - Symbols::of(symbol);
            } else if ever_placed >> wheel & 1 == 0 {
                found.not_at[wheel] = (Symbols::of(symbol) | always.spent) - always.wrong;
            }
        }
        Ok(found)
    }

    /// Which one of its two counts is enough to show `found`, so that a line need quote only that.
    /// An empty `found` stands for a clash.
    pub fn peg_count_behind(&self, found: &Facts, notes: &Notes) -> Option<Pegs> {
        let shows = |clue: Clue| match Self::of(&clue).map(|it| it.read(notes)) {
            Some(Ok(all)) => !found.is_empty() && all.includes(found),
            _ => found.is_empty(),
        };
        let (least, most) = (self.symbols & notes.known.present, self.symbols - notes.known.absent);
        let is_counted = |right: usize| match found.len() {
            0 => !(least.len()..=most.len()).contains(&right),
            facts if facts == found.absent.len() && least.len() == right => true,
            facts => facts == found.present.len() && most.len() == right,
        };
        if self.right().is_some_and(is_counted) {
            return Some(Pegs::Right);
        }
        shows(Clue::Guess { guess: self.code, bulls: self.bulls as u8, cows: None })
            .then_some(Pegs::Placed)
    }

    pub(super) fn is_much_like(&self, other: &Self) -> bool {
        let own = (self.symbols - other.symbols).len();
        own <= MAX_DIFFERENCE && own < self.symbols.len()
    }

    /// Its lead over `other` must come from the symbols that they do not share. If it takes all of
    /// its own to make up that lead, those are in and the other's are out.
    pub(super) fn compare(&self, other: &Self, notes: &Notes) -> Outcome {
        let (own, theirs) = (self.symbols - other.symbols, other.symbols - self.symbols);
        let at_most = (own - notes.known.absent).len() + other.right().unwrap_or(0);
        let needed = (theirs & notes.known.present).len() + self.right().unwrap_or(0);
        match at_most.checked_sub(needed).ok_or(Clash)? {
            0 => Ok(Facts {
                present: own & notes.undecided(),
                ..Facts::absent(theirs & notes.undecided())
            }),
            _ => Ok(Facts::none()),
        }
    }
}

impl Rules<'_> {
    /// The undecided symbols of these guesses, the one that two of them share, and the fewest of
    /// those symbols that are right. `None` if they share more, or if a guess adds nothing.
    pub fn pooled(&self, clues: Cited, notes: &Notes) -> Option<(Symbols, Symbols, usize)> {
        let (mut pool, mut shared, mut right) = (Symbols::NONE, Symbols::NONE, 0);
        for guess in clues.iter().map(|clue| self.guess(clue)) {
            let own = guess.symbols & notes.undecided();
            let missing =
                guess.right()?.checked_sub((guess.symbols & notes.known.present).len())?;
            right += missing.checked_sub((own & pool).len()).filter(|&new| new > 0)?;
            shared |= own & pool;
            pool |= own;
        }
        Some((pool, shared, right)).filter(|_| shared.len() <= 1)
    }

    pub(super) fn add(&self, clues: Cited, limit: Option<usize>, notes: &Notes) -> Outcome {
        let Some((pool, shared, right)) = self.pooled(clues, notes) else {
            return Ok(Facts::none());
        };
        let spare = match limit.map(|clue| &self.puzzle.clues()[clue]) {
            Some(&Clue::Distinct { count }) => {
                usize::from(count).checked_sub(notes.known.present.len() + right)
            }
            _ => notes.open_wheels().count().checked_sub(notes.homeless().len() + right),
        };
        if spare.ok_or(Clash)? > 0 {
            return Ok(Facts::none());
        }
        let mut found = Facts { present: shared, ..Facts::absent(notes.undecided() - pool) };
        for wheel in notes.open_wheels().filter(|_| limit.is_none()) {
            found.not_at[wheel] = notes.placed_symbols();
        }
        Ok(found)
    }

    /// The most bulls that `wheel` can give these guesses, and the symbols that would give as many.
    pub fn served(&self, clues: Cited, wheel: usize, notes: &Notes) -> (usize, Symbols) {
        let tiles = clues.iter().map(|clue| self.guess(clue).code[wheel]);
        let count = |symbol: Symbol| tiles.clone().filter(|&tile| tile == symbol).count();
        let possible = tiles.clone().collect::<Symbols>() & notes.options(wheel);
        let most = possible.iter().map(count).max().unwrap_or(0);
        (most, possible.keeping(|symbol| count(symbol) == most))
    }

    pub(super) fn count_places(&self, clues: Cited, notes: &Notes) -> Outcome {
        let needed: usize = clues.iter().map(|clue| self.guess(clue).bulls).sum();
        let (mut allowed, mut total) = ([notes.alphabet; MAX_WHEELS], 0);
        for wheel in notes.wheels() {
            if let (most @ 1.., symbols) = self.served(clues, wheel, notes) {
                (total, allowed[wheel]) = (total + most, symbols);
            }
        }
        match total.checked_sub(needed).ok_or(Clash)? {
            0 => narrowed(notes, &allowed),
            _ => Ok(Facts::none()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Rule;
    use super::super::example::{guess, shows};

    #[test]
    fn a_bull_is_the_one_symbol_that_is_not_out() {
        shows(Rule::Read(0), &[guess("843", 1, 0)], "-38", "B=4");
    }

    #[test]
    fn guesses_that_differ_in_one_symbol_owe_their_difference_to_it() {
        shows(Rule::Compare(0, 1), &[guess("123", 0, 2), guess("124", 0, 1)], "", "+3 -4");
    }

    #[test]
    fn three_right_symbols_leave_no_room_for_others() {
        let both = [0, 1].into_iter().collect();
        shows(Rule::Add(both, None), &[guess("123", 0, 2), guess("456", 0, 1)], "", "-0789");
    }

    #[test]
    fn four_bulls_on_three_wheels_need_the_shared_symbol() {
        let (both, clues) =
            ([0, 1].into_iter().collect(), [guess("123", 2, 0), guess("145", 2, 0)]);
        shows(Rule::CountPlaces(both), &clues, "", "A=1 B≠01356789 C≠01246789");
    }
}
