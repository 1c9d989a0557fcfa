//! Rules of thumb for guesses.

use std::cmp::Ordering;

use super::inference::{Cited, Rule};
use super::rules::Rules;
use crate::lock::fact::Facts;
use crate::lock::symbol::Symbols;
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
        let given = Facts::present(present);
        match present.len().cmp(&right) {
            Ordering::Greater => self.clash(Rule::RightFound, cited, given),
            Ordering::Equal => {
                self.find(Rule::RightFound, cited, given, Facts::absent(used - present))
            }
            Ordering::Less => {}
        }
        let given = Facts::absent(absent);
        match guess.iter().filter(|&&symbol| !absent.has(symbol)).count().cmp(&right) {
            Ordering::Less => self.clash(Rule::RightNeeded, cited, given),
            Ordering::Equal => {
                self.find(Rule::RightNeeded, cited, given, Facts::present(used - absent))
            }
            Ordering::Greater => {}
        }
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
        if certain > bulls {
            self.clash(Rule::PlacedFound, cited, in_place);
        } else if certain + possible < bulls {
            self.clash(Rule::PlacedNeeded, cited, barred);
        } else if certain == bulls {
            self.find(Rule::PlacedFound, cited, in_place, all_out);
        } else if certain + possible == bulls {
            self.find(Rule::PlacedNeeded, cited, barred, all_in);
        }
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
