//! All that was worked out, in order, and cutting it back to what a goal rests on.

use std::rc::Rc;

use super::proof::cost;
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
    /// Only the facts that were new.
    found: Facts,
}

#[derive(Clone)]
pub(super) enum Reason {
    /// Noted by the player, crossed off, or supposed.
    Given,
    Rule(Rule),
    Split(Rc<Split>),
}

/// Deductions, and the earlier facts that they rest on.
pub(super) struct Derivation {
    pub deductions: Vec<Deduction>,
    pub needs: Facts,
}

/// Rules are applied as they come, which is not always the shortest way. So this bans each rule of
/// the result in turn, and keeps the ban if the result gets shorter. It also gives the bans kept.
pub(super) fn polished(
    mut derive: impl FnMut(&[Rule]) -> Option<Derivation>,
) -> Option<(Derivation, Vec<Rule>)> {
    let (mut best, mut banned, mut tried) = (derive(&[])?, Vec::new(), Vec::new());
    loop {
        let ends_in_search = best.deductions.last().and_then(Deduction::rule) == Some(Rule::Search);
        let untried =
            best.deductions.iter().filter_map(Deduction::rule).find(|rule| !tried.contains(rule));
        let Some(rule) = untried.filter(|_| !ends_in_search) else { return Some((best, banned)) };
        tried.push(rule);
        banned.push(rule);
        match derive(&banned).filter(|other| cost(&other.deductions) < cost(&best.deductions)) {
            Some(shorter) => best = shorter,
            None => banned.truncate(banned.len() - 1),
        }
    }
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
            // The whole tier is checked first, so that a clash is found by the shortest way.
            let mut useful = Vec::new();
            self.work += tier.len() as u64;
            for &rule in tier.iter().filter(|rule| !banned.contains(rule)) {
                match rules.apply(rule, &self.notes) {
                    Ok(found) if self.notes.known.includes(&found) => {}
                    Ok(_) => useful.push(rule),
                    Err(_) => return Some(rule),
                }
            }
            for &rule in &useful {
                match rules.apply(rule, &self.notes) {
                    Ok(found) if self.notes.known.includes(&found) => {}
                    Ok(found) => self.push(Reason::Rule(rule), found),
                    Err(_) => return Some(rule),
                }
                // With new notes, the plainest rules get another turn.
                tiers = rules.tiers.iter();
            }
        }
        None
    }

    /// Facts that are `enough`, with none to spare. Of several such sets it prefers the older facts.
    pub fn fewest_facts(&self, enough: impl Fn(&Notes) -> bool) -> Facts {
        self.fewest_before(self.len(), enough)
    }

    /// The same among the entries before `end`. It drops whole entries, then single facts, and
    /// then weakens "5 is first" to "5 is in".
    fn fewest_before(&self, end: usize, enough: impl Fn(&Notes) -> bool) -> Facts {
        let suffices = |facts: Facts| enough(&self.notes.only(&facts));
        let mut kept = self.entries[..end].iter().fold(Facts::none(), |all, it| all | it.found);
        for entry in self.entries[..end].iter().rev() {
            if suffices(kept - entry.found) {
                kept = kept - entry.found;
                continue;
            }
            let facts = entry.found.list();
            for &fact in &facts {
                let without = kept - fact.into();
                match fact {
                    _ if facts.len() > 1 && suffices(without) => kept = without,
                    Fact::At(_, symbol) if suffices(without | Fact::Present(symbol).into()) => {
                        kept = without | Fact::Present(symbol).into();
                    }
                    _ => {}
                }
            }
        }
        kept
    }

    /// The deductions that `goal` rests on.
    pub fn cut_back(&self, rules: &Rules<'_>, goal: Facts) -> Derivation {
        self.cut_back_from(rules, 0, goal, true)
    }

    /// The same for a case that begins at entry `start`, and whose clash `needs` these facts.
    pub fn cut_back_case(&self, rules: &Rules<'_>, start: usize, needs: Facts) -> Derivation {
        self.cut_back_from(rules, start, needs, false)
    }

    /// If it `says_all`, a line gives all that its rule shows. Outside a case, to cross out only
    /// what is needed later would look like an oversight.
    fn cut_back_from(
        &self,
        rules: &Rules<'_>,
        start: usize,
        mut needs: Facts,
        says_all: bool,
    ) -> Derivation {
        let mut deductions = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().skip(start).rev() {
            let added = entry.before.implied_by(&entry.found) - entry.before.known;
            let wanted = needs & added;
            let deduction = match &entry.reason {
                _ if wanted.is_empty() => continue,
                Reason::Given => continue,
                Reason::Split(split) => Deduction::Split(split.clone()),
                &Reason::Rule(rule) => {
                    Deduction::Inference(self.inference(rules, index, rule, wanted, says_all))
                }
            };
            needs = (needs - added) | deduction.needs();
            deductions.push(deduction);
        }
        deductions.reverse();
        Derivation { deductions, needs }
    }

    /// Entry `index` as a line that proves `wanted` from as few notes as it can.
    fn inference(
        &self,
        rules: &Rules<'_>,
        index: usize,
        rule: Rule,
        wanted: Facts,
        says_all: bool,
    ) -> Inference {
        let Entry { before, found: new, .. } = &self.entries[index];
        if rule == Rule::Search {
            return rules.inference(rule, Facts::none(), *new);
        }
        let shows = |notes: &Notes| rules.apply(rule, notes).unwrap_or_default();
        // "5 is in" may be wanted where the rule found "5 is first", which implies it.
        let brings =
            |fact: &Fact| !(before.implied_by(&(*fact).into()) & (wanted - *new)).is_empty();
        let mut found = (wanted & *new) | new.list().into_iter().filter(brings).collect();
        let given = self.fewest_before(index, |notes| shows(notes).includes(&found));

        // Now add whatever else those notes show that a reader would miss.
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
                if says_all && !found.absent.is_empty() =>
            {
                // Where most symbols are out, the line says "only 2 and 5 are left", so it needs all.
                let is_most = all.absent.len() > basis.alphabet.len() * 2 / 3;
                found.absent = if is_most { all.absent } else { all.absent & new.absent };
            }
            Rule::Read(_) | Rule::Compare(..) if says_all && found.at == Facts::none().at => {
                found |= Facts { not_at: Default::default(), ..all & *new };
            }
            _ => {}
        }
        rules.inference(rule, given, found)
    }
}
