//! All that was worked out, in order, and cutting it back to what a goal rests on.

use std::rc::Rc;

use super::{Deduction, Inference, Rule, Rules, Split};
use crate::lock::Fact;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;

/// A wheel's options are worth saying in full once they are this few.
const FEW_OPTIONS: usize = 3;

#[derive(Clone)]
pub(super) struct Trail {
    entries: Vec<Entry>,
    pub notes: Notes,
    /// Counts uses of a rule. Limits go by this, not by time, to be repeatable.
    pub work: u64,
}

#[derive(Clone)]
struct Entry {
    reason: Reason,
    before: Notes,
    /// None of them was known before.
    found: Facts,
}

#[derive(Clone)]
pub(super) enum Reason {
    /// Noted by the player, crossed off, or supposed.
    Given,
    Rule(Rule),
    Split(Rc<Split>),
}

/// Links, and the facts from before them that they rest on.
pub(super) struct Derivation {
    pub deductions: Vec<Deduction>,
    pub needs: Facts,
}

impl Trail {
    pub fn new(blank: Notes) -> Self {
        Self { entries: Vec::new(), notes: blank, work: 0 }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, reason: Reason, found: Facts) {
        let (before, found) = (self.notes, found - self.notes.known);
        self.notes = before.with(&found);
        self.entries.push(Entry { reason, before, found });
    }

    pub fn back_to(&mut self, length: usize) {
        self.notes = self.entries.get(length).map_or(self.notes, |entry| entry.before);
        self.entries.truncate(length);
    }

    /// Applies rules until `is_done`, or until none adds anything. Gives the rule that the notes
    /// come to break, if they do.
    pub fn follow(
        &mut self,
        rules: &Rules<'_>,
        banned: &[Rule],
        is_done: impl Fn(&Notes) -> bool,
    ) -> Option<Rule> {
        let mut tiers = rules.tiers.iter();
        while let Some(tier) = tiers.next().filter(|_| !is_done(&self.notes)) {
            // All are tried before any is used, so that a near clash is not passed over for a far one.
            let mut useful = Vec::new();
            self.work += tier.len() as u64;
            for &rule in tier.iter().filter(|rule| !banned.contains(rule)) {
                match rules.apply(rule, &self.notes) {
                    Ok(found) if (found - self.notes.known).is_empty() => {}
                    Ok(_) => useful.push(rule),
                    Err(_) => return Some(rule),
                }
            }
            for &rule in &useful {
                match rules.apply(rule, &self.notes) {
                    Ok(found) if (found - self.notes.known).is_empty() => {}
                    Ok(found) => self.push(Reason::Rule(rule), found),
                    Err(_) => return Some(rule),
                }
                tiers = rules.tiers.iter();
            }
        }
        None
    }

    /// The fewest and oldest of the facts before entry `end` that are `enough`.
    pub fn least(&self, end: usize, enough: impl Fn(&Notes) -> bool) -> Facts {
        let suffices = |facts: Facts| enough(&self.notes.only(&facts));
        let mut kept = self.entries[..end].iter().fold(Facts::none(), |all, it| all | it.found);
        for entry in self.entries[..end].iter().rev() {
            if suffices(kept - entry.found) {
                kept = kept - entry.found;
                continue;
            }
            for fact in entry.found.list() {
                let without = kept - fact.into();
                match fact {
                    _ if entry.found.len() > 1 && suffices(without) => kept = without,
                    Fact::At(_, symbol) if suffices(without | Fact::Present(symbol).into()) => {
                        kept = without | Fact::Present(symbol).into();
                    }
                    _ => {}
                }
            }
        }
        kept
    }

    /// The deductions from entry `start` on that `needs` rests on. With `is_generous` a line says all that
    /// its reason shows, since crossing out only what is needed later would look like an oversight.
    pub fn chain(
        &self,
        rules: &Rules<'_>,
        start: usize,
        mut needs: Facts,
        is_generous: bool,
    ) -> Derivation {
        let mut deductions = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().skip(start).rev() {
            let added = entry.before.implied_by(&entry.found) - entry.before.known;
            let wanted = needs & added;
            match &entry.reason {
                _ if wanted.is_empty() => {}
                Reason::Given => {}
                Reason::Split(split) => {
                    needs = (needs - added) | split.needs;
                    deductions.push(Deduction::Split(split.clone()));
                }
                &Reason::Rule(rule) => {
                    let inference = self.inference(rules, index, rule, wanted, is_generous);
                    needs = (needs - added) | inference.given;
                    deductions.push(Deduction::Inference(inference));
                }
            }
        }
        deductions.reverse();
        Derivation { deductions, needs }
    }

    fn inference(
        &self,
        rules: &Rules<'_>,
        index: usize,
        rule: Rule,
        wanted: Facts,
        is_generous: bool,
    ) -> Inference {
        let Entry { before, found: new, .. } = &self.entries[index];
        if rule == Rule::Search {
            return rules.inference(rule, Facts::none(), *new);
        }
        let shows = |notes: &Notes| rules.apply(rule, notes).unwrap_or_default();
        // A fact that is wanted may be one that a stronger finding only implies.
        let brings =
            |fact: &Fact| !(before.implied_by(&(*fact).into()) & (wanted - *new)).is_empty();
        let mut found = (wanted & *new) | new.list().into_iter().filter(brings).collect();
        let given = self.least(index, |notes| (found - shows(notes)).is_empty());

        let basis = before.only(&given);
        let all = shows(&basis);
        let is_range = matches!(rule, Rule::Bounds { .. } | Rule::Order(_));
        for wheel in basis.wheels() {
            let is_few = (basis.options(wheel) - all.not_at[wheel]).len() <= FEW_OPTIONS;
            if !found.not_at[wheel].is_empty() && (is_range || is_few) {
                found.not_at[wheel] = all.not_at[wheel];
            }
        }
        match rule {
            Rule::Shortlist => found = all,
            Rule::Add(..) | Rule::Rest(_) | Rule::Check(..)
                if is_generous && !found.absent.is_empty() =>
            {
                // Where most are out, the few that are not get named.
                let is_most = all.absent.len() > basis.alphabet.len() * 2 / 3;
                found.absent = if is_most { all.absent } else { all.absent & new.absent };
            }
            Rule::Read(_) | Rule::Compare(..) if is_generous && found.at == Facts::none().at => {
                found |= Facts { not_at: Default::default(), ..all & *new };
            }
            _ => {}
        }
        rules.inference(rule, given, found)
    }
}
