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

/// That so many `times` the digit on a wheel is `value`.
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

/// The rules for two of `clues`, none of which is a guess.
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

    /// The sets of digits that have a product, against a clue that takes no notice of order.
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

    /// The ways to fill one clue's wheels, against a clue that has no others open.
    pub fn ways_checked(
        &self,
        listed: usize,
        against: usize,
        notes: &Notes,
    ) -> Option<Checked<Code>> {
        let (lock, clues) = (self.puzzle.lock(), self.puzzle.clues());
        self.open_in(listed, notes).nth(1)?;
        self.open_in(against, notes).all(|wheel| clues[listed].weight(wheel) != 0).then_some(())?;
        // A clue that leaves one way needs no list.
        self.ways_to_meet(against, notes).is_none_or(|ways| ways.len() > 1).then_some(())?;
        let mut all = self.ways_to_meet(listed, notes)?;
        (2..=MAX_CHECKED).contains(&all.len()).then_some(())?;
        for (wheel, symbol) in notes.wheels().filter_map(|it| Some((it, notes.placed(it)?))) {
            all.iter_mut().for_each(|code| code.set(wheel, symbol));
        }
        let left = all.iter().copied().filter(|code| clues[against].fits(lock, code)).collect();
        Some(Checked { all, left })
    }

    pub(super) fn check(&self, listed: usize, against: usize, notes: &Notes) -> Outcome {
        if let Some((sets, rest)) = self
            .sets_checked(listed, against, notes)
            .and_then(|it| Some((it, self.rest_of(listed, notes)?)))
        {
            return self.settle_rest(listed, &Rest { ways: Some(sets.left), ..rest }, notes);
        }
        let Some(ways) = self.ways_checked(listed, against, notes) else {
            return Ok(Facts::none());
        };
        self.narrowed_to(listed, &ways.left, notes)
    }
}
