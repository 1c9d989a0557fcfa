//! Finding the next step when nothing can be seen at a glance.

use super::proof::Prover;
use super::rules::Rules;
use super::{Cited, Deduction, Reason, Reasoner};
use crate::lock::fact::Facts;
use crate::lock::groups::groups;
use crate::lock::notes::Notes;
use crate::lock::sieve::select;
use crate::lock::symbol::Symbols;
use crate::lock::{Clue, Fact};

/// How deep cases may nest, and the effort up to which each depth's best is good enough.
const NESTINGS: [(usize, usize); 4] = [(0, 24), (1, 70), (2, 200), (3, 0)];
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
        let step_deadline = deadline.min(self.space.work() + STEP_WORK);
        let mut best: Option<(usize, Deduction)> = None;
        for (nesting, good_enough) in NESTINGS {
            for lead in leads.iter().take_while(|_| self.space.work() < step_deadline) {
                for (effort, step) in self.steps_from(notes, lead, nesting, step_deadline) {
                    let price = (effort + 2 * step.clues.len()) * 12 / worth(&step.found);
                    if best.as_ref().is_none_or(|(lowest, _)| price < *lowest) {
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
    fn steps_from(
        &self,
        notes: &Notes,
        lead: &Lead,
        nesting: usize,
        deadline: u64,
    ) -> Vec<(usize, Deduction)> {
        let mut steps = Vec::new();
        if nesting == 0 {
            let rules = Rules::new(self.puzzle, &self.space, notes, &lead.clues, self.reach);
            steps.extend(rules.by_trying().map(|inference| (inference.effort(), inference.into())));
        }
        let prover = Prover { puzzle: self.puzzle, space: &self.space, clues: &lead.clues };
        let goals = self.goals(notes, lead);
        for (found, opposite) in goals.into_iter().take_while(|_| self.space.work() < deadline) {
            if let Some(proof) = prover.refute(&notes.with(&opposite), nesting) {
                let (clues, effort) = (proof.clues, proof.effort + 3);
                let given = proof.given - notes.implied_by(&opposite);
                let reason = Reason::Supposing(opposite, proof.into());
                steps.push((effort, Deduction { reason, clues, given, found }));
            }
        }
        steps
    }

    /// The facts worth proving, each with its opposite.
    fn goals(&self, notes: &Notes, lead: &Lead) -> Vec<(Facts, Facts)> {
        let implied = notes.implied_by(&lead.news) - notes.known;
        let mut goals: Vec<(Facts, Facts)> = Vec::new();
        for fact in implied.list() {
            let opposite = match fact {
                Fact::At(wheel, symbol) => Fact::NotAt(wheel, symbol),
                Fact::NotAt(wheel, symbol) => Fact::At(wheel, symbol),
                Fact::Present(symbol) => Fact::Absent(symbol),
                Fact::Absent(symbol) => Fact::Present(symbol),
            };
            goals.push((fact.into(), opposite.into()));
        }
        // Several symbols can often be struck off a wheel by one argument, above all those that
        // none of the guesses mentions.
        let mentioned =
            lead.clues.iter().fold(Symbols::NONE, |all, &index| match self.puzzle.clues()[index] {
                Clue::Guess { guess, .. } => all | guess.used(),
                _ => all,
            });
        for wheel in notes.open_wheels() {
            let struck = implied.not_at[wheel];
            for symbols in [struck, struck - mentioned] {
                let among = Facts::not_at(wheel, notes.alphabet - symbols);
                let goal = (Facts::not_at(wheel, symbols), among);
                if symbols.len() > 1 && !goals.contains(&goal) {
                    goals.push(goal);
                }
            }
        }
        goals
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

/// How much a step's facts move a solver on, from 8 for one struck symbol to 24.
fn worth(found: &Facts) -> usize {
    let value = |fact: &Fact| match fact {
        Fact::At(..) => 12,
        Fact::Present(_) | Fact::Absent(_) => 7,
        Fact::NotAt(..) => 2,
    };
    (6 + found.list().iter().map(value).sum::<usize>()).min(24)
}
