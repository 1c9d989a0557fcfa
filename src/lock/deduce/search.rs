//! Finding the next step when nothing can be seen at a glance.

use super::proof::{Proof, Prover};
use super::rules::Rules;
use super::{Cited, Deduction, Reason, Reasoner, Supposition};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::solve::groups::groups;
use crate::lock::solve::sieve::select;
use crate::lock::{Clue, Fact};

/// How deep cases may nest, and the price up to which each depth's best is good enough.
const NESTINGS: [(usize, usize); 4] = [(0, 60), (1, 200), (2, 600), (3, 0)];
const SUPPOSING_EFFORT: usize = 3;
const MAX_WORTH: usize = 36;
/// The work spent on looking for one step's reason, past which the best so far will do.
const STEP_WORK: u64 = 300_000_000;
/// Groups with something to say that are compared for one step.
const MAX_LEADS: usize = 60;
/// The most codes that a step without a short argument lists.
const MAX_CHECKED: usize = 12;

/// A group of clues, and what it adds to the notes.
struct Lead {
    clues: Vec<usize>,
    news: Facts,
}

impl Reasoner<'_> {
    /// The easiest step, citing more clues than before only if it must. `None` at the work limit.
    pub(super) fn search(&mut self, notes: &Notes, deadline: u64) -> Option<Deduction> {
        let leads = self.leads(notes, deadline)?;
        self.step_deadline = deadline.min(self.space.work() + STEP_WORK);
        let mut best: Option<(usize, Deduction)> = None;
        for (nesting, good_enough) in NESTINGS {
            for (effort, step) in
                leads.iter().flat_map(|lead| self.steps_from(notes, lead, nesting))
            {
                let price = |worth| (effort + 2 * step.clues.len()) * MAX_WORTH / worth;
                let beats = |price| best.as_ref().is_none_or(|(lowest, _)| price < *lowest);
                if beats(price(MAX_WORTH)) {
                    let price = price(self.worth(notes, &step.found));
                    if beats(price) {
                        best = Some((price, step));
                    }
                }
            }
            if best.as_ref().is_some_and(|(price, _)| *price <= good_enough) {
                break;
            }
        }
        let fallback = || self.checked(notes, &leads[0].clues, leads[0].news);
        Some(best.map_or_else(fallback, |(_, step)| step))
    }

    /// The groups that add anything, smallest first.
    fn leads(&mut self, notes: &Notes, deadline: u64) -> Option<Vec<Lead>> {
        let outline = notes.outline();
        let mut leads = Vec::new();
        for size in 0..=self.diagrams.len() {
            if size > self.reach && !leads.is_empty() {
                break;
            }
            self.reach = self.reach.max(size);
            for clues in groups(self.diagrams.len(), size) {
                self.space.spend(500);
                if self.space.work() > deadline || leads.len() == MAX_LEADS {
                    return (!leads.is_empty()).then_some(leads);
                }
                let diagrams = select(&self.diagrams, clues.iter().copied());
                let news = notes.news(&self.space.outline(&diagrams, &outline));
                if !news.is_empty() {
                    leads.push(Lead { clues, news });
                }
            }
        }
        (!leads.is_empty()).then_some(leads)
    }

    /// Every step that one group offers, each with its effort.
    fn steps_from(&self, notes: &Notes, lead: &Lead, nesting: usize) -> Vec<(usize, Deduction)> {
        let mut steps = Vec::new();
        if nesting == 0 {
            let rules = Rules::new(self.puzzle, &self.space, notes, &lead.clues, self.reach);
            steps.extend(rules.by_trying().map(|inference| (inference.effort(), inference.into())));
        }
        let prover = Prover { puzzle: self.puzzle, space: &self.space, clues: &lead.clues };
        let refute = |supposed: &Facts| {
            let in_time = self.space.work() < self.step_deadline;
            in_time.then(|| prover.refute(&notes.with(supposed), nesting)).flatten()
        };
        let mut add = |supposition, supposed: Facts, proof: Proof, found| {
            let (clues, given) = (proof.clues, proof.given - notes.implied_by(&supposed));
            let effort = proof.effort + SUPPOSING_EFFORT;
            let reason = Reason::Supposing(supposition, proof.into());
            steps.push((effort, Deduction { reason, clues, given, found }));
        };

        let implied = notes.implied_by(&lead.news) - notes.known;
        for fact in implied.list() {
            let supposed = fact.opposite().into();
            if let Some(proof) = refute(&supposed) {
                add(Supposition::That(fact.opposite()), supposed, proof, fact.into());
            }
        }
        // One argument often strikes several symbols off a wheel, above all those that none of
        // the guesses mentions.
        let mentioned = self.mentioned(&lead.clues);
        for wheel in notes.open_wheels() {
            let mut sets = vec![implied.not_at[wheel], implied.not_at[wheel] - mentioned];
            sets.dedup();
            for struck in sets.into_iter().filter(|struck| struck.len() > 1) {
                let supposed = Facts::not_at(wheel, notes.alphabet - struck);
                let Some(proof) = refute(&supposed) else { continue };
                // The proof may not need all that was supposed, and then it shows more.
                let kept = proof.given.not_at[wheel] & (notes.options(wheel) - struck);
                let struck = notes.options(wheel) - kept;
                let found = Facts::not_at(wheel, struck);
                if struck.len() < kept.len() {
                    add(Supposition::OneOfStruck(wheel), supposed, proof, found);
                } else if kept.len() > 1 {
                    add(Supposition::NoneOf(wheel, kept), Facts::not_at(wheel, kept), proof, found);
                }
            }
        }
        steps
    }

    fn mentioned(&self, clues: &[usize]) -> Symbols {
        clues.iter().fold(Symbols::NONE, |all, &index| match self.puzzle.clues()[index] {
            Clue::Guess { guess, .. } => all | guess.used(),
            _ => all,
        })
    }

    /// How much some facts move a solver on, from 6 to 36: by their kind, and by how much of the
    /// remaining doubt then goes at a glance.
    fn worth(&self, notes: &Notes, found: &Facts) -> usize {
        let mut after = notes.with(found);
        while let Some(inference) = self.at_a_glance(&after) {
            after = after.with(&inference.found);
        }
        let doubt = notes.outline().doubt();
        let is_slight = found.list().iter().all(|fact| matches!(fact, Fact::NotAt(..)));
        let kind = if is_slight { 6 } else { 12 };
        kind + 24 * (doubt - after.outline().doubt()) / doubt.max(1)
    }

    /// The step of last resort: all that `clues` add, shown by the codes that fit them.
    pub(super) fn checked(&self, notes: &Notes, clues: &[usize], found: Facts) -> Deduction {
        let diagrams = select(&self.diagrams, clues.iter().copied());
        let count = self.space.count(&diagrams, &notes.outline());
        let codes = self.space.list(&diagrams, &notes.outline(), MAX_CHECKED);
        let reason = Reason::Checked { count, codes };
        Deduction { reason, clues: Cited::all(clues), given: notes.known, found }
    }
}
