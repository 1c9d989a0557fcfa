//! Rules of thumb for guesses.

use super::inference::{Cited, Rule};
use super::rules::Rules;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Code, Fact};

/// The rules that combine guesses look at this many at most, since they try every subset.
const MAX_COMBINED: usize = 12;

/// A guess that still owes `count` right symbols out of its undecided `pool`.
#[derive(Clone, Copy)]
struct Debt {
    clues: Cited,
    count: usize,
    pool: Symbols,
    given: Facts,
}

impl Rules<'_> {
    pub fn guess(&mut self, index: usize, guess: &Code, bulls: u8, cows: Option<u8>) {
        let cited = Cited::of(index);
        self.count_in_place(cited, guess, bulls.into());
        if let Some(cows) = cows {
            self.count_right(cited, guess, usize::from(bulls + cows));
            if guess.has_repeats() {
                self.count_copies(cited, guess, usize::from(bulls + cows));
            }
        }
        if cows == Some(0) {
            self.in_place_or_out(cited, guess);
        }
        let notes = self.notes;
        for symbol in (guess.used() & notes.undecided()).iter() {
            if notes.wheels().all(|wheel| !notes.options(wheel).has(symbol)) {
                let given = notes.wheels().map(|wheel| notes.why_not(wheel, symbol)).collect();
                self.find(Rule::NoWheel, Cited::NONE, given, Fact::Absent(symbol).into());
            }
        }
    }

    fn count_right(&mut self, cited: Cited, guess: &Code, right: usize) {
        let used = guess.used();
        let (present, absent) = (used & self.notes.known.present, used & self.notes.known.absent);
        let (given, found) = (Facts::present(present), Facts::absent(used - present));
        self.at_most(Rule::RightFound, cited, present.len().cmp(&right), given, found);
        let left = guess.iter().filter(|&&symbol| !absent.has(symbol)).count();
        let (given, found) = (Facts::absent(absent), Facts::present(used - absent));
        self.at_most(Rule::RightNeeded, cited, right.cmp(&left), given, found);
    }

    /// A symbol is right as many times as both the guess and the code have it.
    fn count_copies(&mut self, cited: Cited, guess: &Code, right: usize) {
        let notes = self.notes;
        let [mut certain, mut no_more, mut barred, mut all_needed] = [Facts::none(); 4];
        let (mut least, mut most) = (0, 0);
        for symbol in guess.used().iter() {
            let times = guess.iter().filter(|&&own| own == symbol).count();
            let (homes, closed): (Vec<_>, Vec<_>) =
                notes.wheels().partition(|&w| notes.options(w).has(symbol));
            let (placed, open): (Vec<_>, Vec<_>) =
                homes.iter().partition(|&&w| notes.placed(w).is_some());
            placed.iter().take(times).for_each(|&wheel| certain.add(Fact::At(wheel, symbol)));
            if notes.homeless().has(symbol) {
                certain.add(Fact::Present(symbol));
                least += 1;
            } else if placed.is_empty() {
                no_more.add(Fact::Absent(symbol));
            } else if placed.len() < times {
                open.iter().for_each(|&wheel| no_more.add(Fact::NotAt(wheel, symbol)));
            }
            least += placed.len().min(times);
            most += homes.len().min(times);
            if homes.len() <= times {
                closed.iter().for_each(|&wheel| barred.add(notes.why_not(wheel, symbol)));
                open.iter().for_each(|&wheel| all_needed.add(Fact::At(wheel, symbol)));
            }
        }
        self.at_most(Rule::CopiesFound, cited, least.cmp(&right), certain, no_more);
        // Two symbols may both need one wheel. Placing one at a time lets that show as a clash.
        let first_needed = all_needed.list().into_iter().take(1).collect();
        self.at_most(Rule::CopiesNeeded, cited, right.cmp(&most), barred, first_needed);
    }

    fn count_in_place(&mut self, cited: Cited, guess: &Code, bulls: usize) {
        let notes = self.notes;
        let [mut in_place, mut barred, mut all_in, mut all_out] = [Facts::none(); 4];
        let (mut certain, mut possible) = (0, 0);
        for (wheel, &symbol) in guess.iter().enumerate() {
            if notes.placed(wheel) == Some(symbol) {
                in_place.add(Fact::At(wheel, symbol));
                certain += 1;
            } else if notes.options(wheel).has(symbol) {
                all_in.add(Fact::At(wheel, symbol));
                all_out.add(Fact::NotAt(wheel, symbol));
                possible += 1;
            } else {
                barred.add(notes.why_not(wheel, symbol));
            }
        }
        self.at_most(Rule::PlacedFound, cited, certain.cmp(&bulls), in_place, all_out);
        self.at_most(Rule::PlacedNeeded, cited, bulls.cmp(&(certain + possible)), barred, all_in);
    }

    fn in_place_or_out(&mut self, cited: Cited, guess: &Code) {
        let notes = self.notes;
        for symbol in (guess.used() - notes.known.absent).iter() {
            let own = notes.wheels().filter(|&wheel| guess[wheel] == symbol);
            let mut free = own.clone().filter(|&wheel| notes.options(wheel).has(symbol));
            let (home, None) = (free.next(), free.next()) else { continue };
            let others = own.filter(|&wheel| Some(wheel) != home);
            let barred: Facts = others.map(|wheel| notes.why_not(wheel, symbol)).collect();
            let rule = Rule::PlacedOrOut(symbol);
            let both = barred | Fact::Present(symbol).into();
            match (home, notes.known.present.has(symbol)) {
                (None, false) => self.find(rule, cited, barred, Fact::Absent(symbol).into()),
                (None, true) => self.clash(rule, cited, both),
                (Some(wheel), true) => self.find(rule, cited, both, Fact::At(wheel, symbol).into()),
                (Some(_), false) => {}
            }
        }
    }

    pub fn guesses_together(&mut self) {
        let guesses = self.clues.iter().filter_map(|&index| match self.puzzle.clues()[index] {
            Clue::Guess { guess, bulls, cows: Some(cows) } if !guess.has_repeats() => {
                Some((Cited::of(index), guess, bulls, cows))
            }
            _ => None,
        });
        let guesses: Vec<_> = guesses.take(MAX_COMBINED).collect();
        for (cited, guess, ..) in
            guesses.iter().filter(|&&(.., bulls, cows)| cows == 0 && bulls > 0)
        {
            for (other_cited, other, ..) in guesses.iter().filter(|&&(.., bulls, _)| bulls == 0) {
                self.torn(cited.and(*other_cited), guess, other);
            }
        }
        let known = &self.notes.known;
        let debts = guesses.iter().filter_map(|&(clues, guess, bulls, cows)| {
            let (present, absent) = (guess.used() & known.present, guess.used() & known.absent);
            let count = usize::from(bulls + cows).checked_sub(present.len()).filter(|&n| n > 0)?;
            let given = Facts { present, absent, ..Facts::none() };
            Some(Debt { clues, count, pool: guess.used() - present - absent, given })
        });
        let debts: Vec<_> = debts.collect();
        for needy in &debts {
            debts
                .iter()
                .filter(|other| other.clues != needy.clues)
                .for_each(|other| self.overlap(needy, other));
        }
        let homeless = self.notes.homeless();
        let given = self.notes.placements() | Facts::present(homeless);
        self.no_room(
            Debt { clues: Cited::NONE, count: homeless.len(), pool: homeless, given },
            &debts,
        );
    }

    fn torn(&mut self, cited: Cited, no_cows: &Code, no_bulls: &Code) {
        for (wheel, &symbol) in no_cows.iter().enumerate() {
            if self.reach >= 2 && no_bulls[wheel] == symbol && self.notes.undecided().has(symbol) {
                let rule = Rule::Torn { wheel, symbol };
                self.find(rule, cited, Facts::none(), Fact::Absent(symbol).into());
            }
        }
    }

    fn overlap(&mut self, needy: &Debt, other: &Debt) {
        let (own, others_own) = (needy.pool - other.pool, other.pool - needy.pool);
        let shared = needy.count.saturating_sub(own.len());
        if self.reach >= 2 && shared >= other.count && own != needy.pool {
            let rule = Rule::Overlap { needy: needy.clues.list()[0], full: other.clues.list()[0] };
            let found = Facts::present(own) | Facts::absent(others_own);
            let (clues, given) = (needy.clues.and(other.clues), needy.given | other.given);
            self.at_most(rule, clues, shared.cmp(&other.count), given, found);
        }
    }

    /// Debts on separate pools add up. Once they fill the open wheels, nothing else can be there.
    fn no_room(&mut self, total: Debt, others: &[Debt]) {
        let notes = self.notes;
        let room = notes.open_wheels().count();
        if total.count > room {
            return self.clash(Rule::NoRoom, total.clues, total.given);
        }
        if total.count == room && room > 0 {
            let mut found = Facts::absent(notes.undecided() - total.pool);
            notes.open_wheels().for_each(|wheel| found.not_at[wheel] = notes.placed_symbols());
            self.find(Rule::NoRoom, total.clues, total.given, found);
        }
        for (index, debt) in others.iter().enumerate() {
            if total.clues.len() < self.reach && (total.pool & debt.pool).is_empty() {
                let sum = Debt {
                    clues: total.clues.and(debt.clues),
                    count: total.count + debt.count,
                    pool: total.pool | debt.pool,
                    given: total.given | debt.given,
                };
                self.no_room(sum, &others[index + 1..]);
            }
        }
    }
}
