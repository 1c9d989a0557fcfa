//! The rules that put two clues of arithmetic together.

use super::numbers::Rest;
use super::rule::{Outcome, Rule, Rules, narrowed};
use crate::lock::model::fact::Facts;
use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::model::notes::Notes;
use crate::lock::{Clue, Code, Comparison, Symbol};

/// The longest list that a reader is asked to hold against a second clue.
const MAX_CHECKED: usize = 8;

/// The ways to meet one clue, and those of them that meet another too.
pub(crate) struct Checked<Way> {
    pub all: Vec<Way>,
    pub left: Vec<Way>,
}

/// The equation `times` × the digit on `wheel` = `value`.
pub(crate) struct Isolated {
    pub wheel: usize,
    pub times: i32,
    pub value: i32,
}

fn total_of(clue: &Clue) -> Option<i32> {
    match *clue {
        Clue::Sum { total } => Some(total.into()),
        Clue::Linear { op: Comparison::Equal, value, .. } => Some(value),
        _ => None,
    }
}

/// The rules for two clues that are no guesses, each given with its index.
pub(super) fn rules_of_pair(
    [(first, one), (second, other)]: [(usize, &Clue); 2],
) -> impl Iterator<Item = Rule> {
    let lists = |clue: &Clue| total_of(clue).is_some() || matches!(clue, Clue::Formula { .. });
    let are_sums = total_of(one).and(total_of(other)).is_some();
    let rules = [
        are_sums.then_some(Rule::Isolate(first, second)),
        lists(one).then_some(Rule::Check(first, second)),
        lists(other).then_some(Rule::Check(second, first)),
    ];
    rules.into_iter().flatten()
}

impl Rules<'_> {
    /// The wheels that matter to a clue and are not yet placed.
    pub fn open_in(&self, clue: usize, notes: &Notes) -> impl Iterator<Item = usize> {
        notes.open_wheels().filter(move |&wheel| self.puzzle.clues()[clue].weight(wheel) != 0)
    }

    /// The one open wheel that is left in the sum or the difference of two equations.
    pub fn isolated(&self, first: usize, second: usize, notes: &Notes) -> Option<Isolated> {
        let (one, other) = (&self.puzzle.clues()[first], &self.puzzle.clues()[second]);
        // With one wheel open, an equation needs no help.
        self.open_in(first, notes).nth(1).and(self.open_in(second, notes).nth(1))?;
        [-1, 1].into_iter().find_map(|sign| {
            let weight = |wheel| one.weight(wheel) + sign * other.weight(wheel);
            let mut open = notes.open_wheels().filter(|&wheel| weight(wheel) != 0);
            let wheel = open.next().filter(|_| open.next().is_none())?;
            let placed = |wheel| Some(weight(wheel) * self.digit(notes.placed(wheel)?));
            let value = (total_of(one)?.checked_add(total_of(other)?.checked_mul(sign)?)?)
                .checked_sub(notes.wheels().filter_map(placed).sum())?;
            let times = weight(wheel);
            Some(Isolated { wheel, times: times.abs(), value: value.checked_mul(times.signum())? })
        })
    }

    pub(super) fn isolate(&self, first: usize, second: usize, notes: &Notes) -> Outcome {
        let Some(Isolated { wheel, times, value }) = self.isolated(first, second, notes) else {
            return Ok(Facts::none());
        };
        let mut allowed = [notes.alphabet; MAX_WHEELS];
        allowed[wheel] = notes.alphabet.keeping(|symbol| times * self.digit(symbol) == value);
        narrowed(notes, &allowed)
    }

    /// Lists the sets of digits that have one clue's product, and checks them against another clue
    /// that takes no notice of order.
    pub fn sets_checked(
        &self,
        listed: usize,
        against: usize,
        notes: &Notes,
    ) -> Option<Checked<Vec<Symbol>>> {
        let (lock, clues) = (self.puzzle.lock(), self.puzzle.clues());
        let is_orderless = match &clues[against] {
            Clue::Linear { weights, .. } => weights.iter().all(|&weight| weight == weights[0]),
            Clue::Sum { .. } | Clue::SumIs { .. } | Clue::Parity { .. } | Clue::Distinct { .. } => {
                true
            }
            _ => false,
        };
        clues[listed].product(notes.wheels).filter(|_| is_orderless)?;
        let rest = self.rest_of(listed, notes)?;
        let all = rest.ways.clone().filter(|ways| ways.len() > 1)?;
        let left = all.iter().filter(|way| clues[against].fits(lock, &rest.with(way)));
        Some(Checked { left: left.cloned().collect(), all })
    }

    /// Lists the ways to fill one clue's wheels, and checks them against another clue that is about
    /// the same open wheels.
    pub fn ways_checked(
        &self,
        listed: usize,
        against: usize,
        notes: &Notes,
    ) -> Option<Checked<Code>> {
        let (lock, clues) = (self.puzzle.lock(), self.puzzle.clues());
        let has_same_wheels = self.open_in(against, notes).all(|it| clues[listed].weight(it) != 0);
        if self.open_in(listed, notes).count() < 2 || !has_same_wheels {
            return None;
        }
        // A clue that leaves one way needs no list.
        if self.ways_to_meet(against, notes).is_some_and(|ways| ways.len() <= 1) {
            return None;
        }
        let mut all =
            self.ways_to_meet(listed, notes).filter(|it| (2..=MAX_CHECKED).contains(&it.len()))?;
        for (wheel, symbol) in notes.wheels().filter_map(|it| Some((it, notes.placed(it)?))) {
            all.iter_mut().for_each(|code| code.set(wheel, symbol));
        }
        let left = all.iter().copied().filter(|code| clues[against].fits(lock, code)).collect();
        Some(Checked { all, left })
    }

    pub(super) fn check(&self, listed: usize, against: usize, notes: &Notes) -> Outcome {
        if let Some(sets) = self.sets_checked(listed, against, notes)
            && let Some(rest) = self.rest_of(listed, notes)
        {
            return self.settle_rest(listed, &Rest { ways: Some(sets.left), ..rest }, notes);
        }
        let Some(ways) = self.ways_checked(listed, against, notes) else {
            return Ok(Facts::none());
        };
        self.narrowed_to(listed, &ways.left, notes)
    }
}

#[cfg(test)]
mod tests {
    use super::super::example::shows;
    use super::*;

    #[test]
    fn one_sum_taken_from_another_leaves_a_digit() {
        let first_two = Clue::Linear { weights: vec![1, 1, 0], op: Comparison::Equal, value: 9 };
        shows(Rule::Isolate(0, 1), &[Clue::Sum { total: 13 }, first_two], "", "C=4");
    }

    #[test]
    fn of_the_sets_with_a_product_one_has_the_sum() {
        let product = Clue::Formula { formula: "A * B * C = 12".parse().unwrap() };
        shows(Rule::Check(0, 1), &[product, Clue::Sum { total: 9 }], "", "+126 -0345789");
    }
}
