//! Rules of thumb for the clues that are not guesses.

use super::inference::{Cited, Rule};
use super::rules::Rules;
use crate::lock::model::fact::Facts;
use crate::lock::{Comparison, Direction, Majority, Symbol};

impl Rules<'_> {
    pub fn distinct(&mut self, cited: Cited, count: usize) {
        let notes = self.notes;
        let (given, found) =
            (Facts::present(notes.known.present), Facts::absent(notes.undecided()));
        self.at_most(Rule::DifferentFound, cited, given.present.len().cmp(&count), given, found);
        let placed = notes.placed_symbols();
        let mut found = Facts::none();
        notes.open_wheels().for_each(|wheel| found.not_at[wheel] = placed);
        let possible = placed.len() + notes.open_wheels().count();
        self.at_most(Rule::RepeatsSpent, cited, count.cmp(&possible), notes.placements(), found);
    }

    pub fn order(&mut self, cited: Cited, direction: Direction) {
        let notes = self.notes;
        for source in notes.wheels() {
            for target in notes.open_wheels().filter(|&target| target != source) {
                let agree = |at_source, at_target| match source < target {
                    true => direction.allows(at_source, at_target),
                    false => direction.allows(at_target, at_source),
                };
                let barred = notes.alphabet.keeping(|symbol| {
                    !notes.options(source).iter().any(|other| agree(other, symbol))
                });
                if !(barred & notes.options(target)).is_empty() {
                    let excuses =
                        notes.alphabet.keeping(|other| barred.iter().any(|s| agree(other, s)));
                    let given = notes.why_none_of(source, excuses);
                    let rule = Rule::Bound { wheel: target, barred };
                    self.find(rule, cited, given, Facts::not_at(target, barred));
                }
            }
        }
    }

    pub fn parity(&mut self, cited: Cited, more: Majority) {
        let (notes, alphabet) = (self.notes, self.lock().alphabet());
        let wheels = notes.wheels().len();
        for odd in [true, false] {
            let Some(most) = more.most(odd, wheels) else { continue };
            let sort = notes.alphabet.keeping(|symbol| (alphabet.digit(symbol) % 2 == 1) == odd);
            let rule = Rule::ParityFull { odd };

            // Counted by the wheels that must have a digit of this sort.
            let (taken, free): (Vec<_>, Vec<_>) =
                notes.wheels().partition(|&wheel| (notes.options(wheel) - sort).is_empty());
            let (mut given, mut found) = (Facts::none(), Facts::none());
            taken
                .iter()
                .for_each(|&wheel| given |= notes.why_none_of(wheel, notes.alphabet - sort));
            free.iter().for_each(|&wheel| found.not_at[wheel] = sort);
            self.at_most(rule.clone(), cited, taken.len().cmp(&most), given, found);

            // Counted by the digits of this sort that must be somewhere.
            let present = notes.known.present & sort;
            let found = Facts::absent(sort - present);
            self.at_most(rule, cited, present.len().cmp(&most), Facts::present(present), found);
        }
    }

    pub fn bounds(&mut self, cited: Cited, weights: &[i32], op: Comparison, value: i32) {
        let value = i64::from(value);
        // Each comparison is one or two claims that `sign` times the sum is at most a ceiling.
        let claims: &[(i64, i64)] = match op {
            Comparison::Equal => &[(1, value), (-1, -value)],
            Comparison::Less => &[(1, value - 1)],
            Comparison::Greater => &[(-1, -value - 1)],
        };
        let (notes, alphabet) = (self.notes, self.lock().alphabet());
        let involved = notes.wheels().filter(|&wheel| weights[wheel] != 0);
        let open = involved.clone().filter(|&wheel| notes.placed(wheel).is_none());
        // With one wheel open, a trial says it better.
        if open.clone().count() < 2 {
            return;
        }
        for &(sign, ceiling) in claims {
            let term =
                |wheel: usize, s: Symbol| sign * i64::from(weights[wheel] * alphabet.digit(s));
            let least =
                |wheel| notes.options(wheel).iter().map(|s| term(wheel, s)).min().unwrap_or(0);
            let slack = ceiling - involved.clone().map(least).sum::<i64>();
            let limit_of = |wheel| {
                let floor = least(wheel);
                notes.why_none_of(wheel, notes.alphabet.keeping(|s| term(wheel, s) < floor))
            };
            let limits_besides = |target| {
                let others = involved.clone().filter(|&wheel| Some(wheel) != target);
                others.fold(Facts::none(), |given, wheel| given | limit_of(wheel))
            };
            if slack < 0 {
                return self.clash(
                    Rule::OutOfBounds { too_much: sign > 0 },
                    cited,
                    limits_besides(None),
                );
            }
            for target in open.clone() {
                let most = least(target) + slack;
                let barred = notes.alphabet.keeping(|symbol| term(target, symbol) > most);
                if !(barred & notes.options(target)).is_empty() {
                    let found = Facts::not_at(target, barred);
                    let rule = Rule::Bound { wheel: target, barred };
                    self.find(rule, cited, limits_besides(Some(target)), found);
                }
            }
        }
    }
}

impl Majority {
    /// The most odd digits, or even digits, that a code with this majority has.
    pub(crate) fn most(self, odd: bool, wheels: usize) -> Option<usize> {
        let odd_digits = |count: usize| if odd { count } else { wheels - count };
        (0..=wheels).rfind(|&count| Self::of(odd_digits(count), wheels) == self)
    }
}
