//! Running the rules of thumb over some clues and the notes.

use std::cmp::Ordering;

use super::inference::{Cited, Inference, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::solve::sieve::Space;
use crate::lock::{Clue, Comparison, Fact, Lock, Puzzle};

/// What one pass of the rules over one clue costs, in the sieve's units.
const CLUE_WORK: usize = 300;

/// Offers every rule the notes and some clues, and keeps the easiest thing that any of them finds.
pub(super) struct Rules<'a> {
    pub puzzle: &'a Puzzle,
    pub space: &'a Space,
    pub notes: &'a Notes,
    pub clues: &'a [usize],
    /// The most clues that one inference may cite.
    pub reach: usize,
    best: Option<Inference>,
}

impl<'a> Rules<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        space: &'a Space,
        notes: &'a Notes,
        clues: &'a [usize],
        reach: usize,
    ) -> Self {
        Self { puzzle, space, notes, clues, reach, best: None }
    }

    pub fn lock(&self) -> &'a Lock {
        self.puzzle.lock()
    }

    /// The easiest inference that needs no trying out. A clash comes before all else.
    pub fn at_a_glance(mut self) -> Option<Inference> {
        self.space.spend(CLUE_WORK * (1 + self.clues.len()));
        self.last_options();
        // The other rules take it that every wheel has an option.
        if self.best.as_ref().is_some_and(Inference::is_clash) {
            return self.best;
        }
        self.guesses_together();
        for &index in self.clues {
            self.apply(index);
        }
        self.best
    }

    /// The easiest inference from trying out the few ways that are left.
    pub fn by_trying(mut self) -> Option<Inference> {
        for &index in self.clues {
            self.trial(index, 2);
        }
        self.shortlist();
        self.best
    }

    fn apply(&mut self, index: usize) {
        let cited = Cited::of(index);
        match self.puzzle.clues()[index] {
            Clue::Guess { ref guess, bulls, cows } => self.guess(index, guess, bulls, cows),
            Clue::Has { symbol, holds } => {
                let said = if holds { Fact::Present(symbol) } else { Fact::Absent(symbol) };
                let opposite = said.opposite().into();
                if (self.notes.known & opposite).is_empty() {
                    self.find(Rule::Stated, cited, Facts::none(), said.into());
                } else {
                    self.clash(Rule::Stated, cited, opposite);
                }
                return;
            }
            Clue::Distinct { count } => self.distinct(cited, count.into()),
            Clue::Order { direction, holds: true } => self.order(cited, direction),
            Clue::Parity { more } => self.parity(cited, more),
            Clue::Sum { total } => {
                let ones = vec![1; self.lock().wheels()];
                self.bounds(cited, &ones, Comparison::Equal, total.into());
            }
            Clue::Linear { ref weights, op, value } => self.bounds(cited, weights, op, value),
            Clue::Order { holds: false, .. } | Clue::SumIs { .. } | Clue::Neighbours { .. } => {}
        }
        self.trial(index, 1);
    }

    /// Offers facts that follow; those already noted are dropped.
    pub fn find(&mut self, rule: Rule, clues: Cited, given: Facts, found: Facts) {
        let found = found - self.notes.known;
        if !found.is_empty() {
            self.offer(Inference { rule, clues, given, found });
        }
    }

    /// Offers a contradiction.
    pub fn clash(&mut self, rule: Rule, clues: Cited, given: Facts) {
        self.offer(Inference { rule, clues, given, found: Facts::none() });
    }

    /// For a count that has a limit: reaching it yields `found`, and passing it is a clash.
    pub fn at_most(
        &mut self,
        rule: Rule,
        clues: Cited,
        count: Ordering,
        given: Facts,
        found: Facts,
    ) {
        match count {
            Ordering::Greater => self.clash(rule, clues, given),
            Ordering::Equal => self.find(rule, clues, given, found),
            Ordering::Less => {}
        }
    }

    fn offer(&mut self, inference: Inference) {
        let rank = |inference: &Inference| (!inference.is_clash(), inference.effort());
        if self.best.as_ref().is_none_or(|best| rank(&inference) < rank(best)) {
            self.best = Some(inference);
        }
    }

    /// The rules that need no clue.
    fn last_options(&mut self) {
        let notes = self.notes;
        for wheel in notes.open_wheels() {
            let given = Facts::not_at(wheel, notes.known.not_at[wheel]);
            let rule = Rule::LastSymbol(wheel);
            match notes.options(wheel).only() {
                Some(symbol) => self.find(rule, Cited::NONE, given, Fact::At(wheel, symbol).into()),
                None if notes.options(wheel).is_empty() => self.clash(rule, Cited::NONE, given),
                None => {}
            }
        }
        for symbol in notes.homeless().iter() {
            let mut homes = notes.wheels().filter(|&wheel| notes.options(wheel).has(symbol));
            let (home, None) = (homes.next(), homes.next()) else { continue };
            let others = notes.wheels().filter(|&wheel| Some(wheel) != home);
            let barred = others.map(|wheel| notes.why_not(wheel, symbol));
            let given = barred.chain([Fact::Present(symbol)]).collect();
            let rule = Rule::LastWheel(symbol);
            match home {
                Some(wheel) => self.find(rule, Cited::NONE, given, Fact::At(wheel, symbol).into()),
                None => self.clash(rule, Cited::NONE, given),
            }
        }
    }
}
