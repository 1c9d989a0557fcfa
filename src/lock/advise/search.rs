//! Branch and bound over the guesses, for the least total of tries over all the codes.

use std::cmp::Reverse;
use std::hash::BuildHasher as _;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::field::{Field, Probe, Split};
use crate::lock::model::symbol::Symbols;
use crate::lock::{Code, Lock};

/// From this many codes up, few guesses are followed up: early in a game the estimate ranks them well.
const OPENING: usize = 400;

/// A guess, and the tries that it takes over all the codes.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub guess: Code,
    pub total: usize,
}

/// What is handed down from a position to those that follow it.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// The guesses to choose from.
    pub pool: &'a [&'a Probe],
    /// The symbols that no guess has used. They are all alike, so only the lowest need trying.
    pub unused: Symbols,
    /// The most groups that a guess can make.
    pub branching: usize,
}

pub(super) struct Search<'a> {
    lock: &'a Lock,
    /// How many of the likeliest guesses are followed up in each position.
    width: usize,
    /// The work that may still be done. At 0, results mean nothing.
    pub work: u64,
    /// Whether the width has left out a guess that might have been the best.
    pub is_narrowed: bool,
    /// For the hash of a set of codes: their best guess, or a total that no guess gets under.
    known: FxHashMap<u64, Result<Choice, usize>>,
    /// The [`estimate`] for each size of group.
    estimates: Vec<u32>,
}

/// A guess that is worth following up.
pub(super) struct Candidate<'a> {
    pub guess: &'a Probe,
    estimate: u32,
    bound: usize,
}

/// About the tries that so many codes take in all, in sixteenths. It is fitted to the classic games.
pub(super) fn estimate(codes: usize) -> u32 {
    let fitted = codes as f64 * (1.2 + 0.31 * (codes as f64).log2());
    ((16.0 * fitted) as u32).max(16 * (2 * codes as u32).saturating_sub(1))
}

/// A lower bound on the tries: one code is found by the first try, `branching` by the second, and so on.
fn least_total(codes: usize, branching: usize) -> usize {
    let (mut total, mut left, mut found) = (0, codes, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branching;
    }
    total
}

/// Whether a guess brings in unused symbols lowest first. Any other is a mirror image of one that does.
fn is_first_of_its_kind(guess: &Code, mut unused: Symbols) -> bool {
    guess.iter().all(|&symbol| {
        let is_fine = !unused.has(symbol) || unused.iter().next() == Some(symbol);
        unused = unused - Symbols::of(symbol);
        is_fine
    })
}

impl<'a> Search<'a> {
    pub fn new(lock: &'a Lock, most_codes: usize, work: u64) -> Self {
        let estimates = (0..=most_codes).map(estimate).collect();
        Self { lock, width: 0, work, is_narrowed: false, known: FxHashMap::default(), estimates }
    }

    /// Starts afresh, with the work that is left.
    pub fn widen(&mut self, width: usize) {
        (self.width, self.is_narrowed) = (width, false);
        self.known.clear();
    }

    /// The best guess for these codes, if its total is under `limit`.
    pub fn best(&mut self, codes: &[Probe], scope: Scope<'_>, limit: usize) -> Option<Choice> {
        let is_under = |choice: &Choice| choice.total < limit;
        if codes.len() <= 2 {
            return Some(Choice { guess: codes[0].code, total: 2 * codes.len() - 1 })
                .filter(is_under);
        }
        let key = codes.iter().fold(0, |key, it| FxBuildHasher.hash_one((key, it.code)));
        match self.known.get(&key) {
            Some(Ok(choice)) => return Some(*choice).filter(is_under),
            Some(&Err(least)) if least >= limit => return None,
            _ => {}
        }
        let field = Field::new(self.lock, codes);
        let best = match self.nearly_perfect(&field, scope) {
            Some(choice) => Some(choice),
            None if limit <= 2 * codes.len() => return None,
            None => self.try_guesses(&field, scope, limit),
        };
        self.known.insert(key, best.ok_or(limit));
        best.filter(is_under)
    }

    /// One of the codes that tells all the others apart, or all but two. No other guess can beat it.
    fn nearly_perfect(&mut self, field: &Field<'_>, scope: Scope<'_>) -> Option<Choice> {
        let count = Some(field.codes.len()).filter(|&count| count <= scope.branching + 2)?;
        let groups = |code: &&Probe| Reverse(self.split(field, code).groups().count());
        let best = field.codes.iter().min_by_key(groups)?;
        let pairs = count - 1 - field.split(best).groups().count();
        (pairs <= 1).then_some(Choice { guess: best.code, total: 2 * count - 1 + pairs })
    }

    fn split(&mut self, field: &Field<'_>, guess: &Probe) -> Split {
        self.work = self.work.saturating_sub(field.work());
        field.split(guess)
    }

    /// The guesses that might get under `limit`, the likeliest first. Also those that later
    /// positions need, and the most groups that any of them makes.
    pub fn survey<'p>(
        &mut self,
        field: &Field<'_>,
        scope: Scope<'p>,
        limit: usize,
    ) -> (Vec<Candidate<'p>>, Vec<&'p Probe>, usize) {
        let (mut candidates, mut pool, mut branching) = (Vec::new(), Vec::new(), 1);
        let (count, mut seen) = (field.codes.len(), FxHashSet::default());
        seen.reserve(scope.pool.len());
        for &guess in scope.pool {
            if !is_first_of_its_kind(&guess.code, scope.unused) {
                pool.push(guess);
                continue;
            }
            let split = self.split(field, guess);
            // A guess that tells nothing here, or only what another tells, is no use later either.
            if split.groups().next() == Some(count) || !seen.insert(split.fingerprint) {
                continue;
            }
            let (mut candidate, mut groups) = (Candidate { guess, estimate: 0, bound: count }, 0);
            for size in split.groups() {
                candidate.estimate += self.estimates[size];
                candidate.bound += least_total(size, scope.branching);
                groups += 1;
            }
            branching = branching.max(groups);
            pool.push(guess);
            candidates.extend((candidate.bound < limit).then_some(candidate));
        }
        candidates.sort_by_key(|candidate| candidate.estimate);
        (candidates, pool, branching)
    }

    fn try_guesses(
        &mut self,
        field: &Field<'_>,
        scope: Scope<'_>,
        mut limit: usize,
    ) -> Option<Choice> {
        let (candidates, pool, branching) = self.survey(field, scope, limit);
        let (mut best, mut tried) = (None, 0);
        // Guesses with one estimate are often mirror images, so a few stand for them all.
        let (width, twins) = match field.codes.len() {
            OPENING.. => (self.width.min(4), 0),
            _ => (self.width, self.width / 6),
        };
        for alike in candidates.chunk_by(|one, other| one.estimate == other.estimate) {
            for (place, &Candidate { guess, bound, .. }) in alike.iter().enumerate() {
                if bound >= limit || self.work == 0 {
                    continue;
                }
                if tried >= width || place > twins {
                    self.is_narrowed = true;
                    break;
                }
                tried += 1;
                let scope =
                    Scope { pool: &pool, unused: scope.unused - guess.code.used(), branching };
                if let Some(total) = self.total_after(field, guess, scope, limit) {
                    (best, limit) = (Some(Choice { guess: guess.code, total }), total);
                }
            }
        }
        best
    }

    /// The tries in all if `guess` comes first, if that is under `limit`.
    fn total_after(
        &mut self,
        field: &Field<'_>,
        guess: &Probe,
        scope: Scope<'_>,
        limit: usize,
    ) -> Option<usize> {
        self.work = self.work.saturating_sub(field.codes.len() as u64);
        let mut groups = field.groups(guess);
        // The small ones are quick, and leave the large ones a tighter limit.
        groups.sort_by_key(Vec::len);
        let least = |group: &Vec<Probe>| least_total(group.len(), scope.branching);
        let mut total = field.codes.len() + groups.iter().map(least).sum::<usize>();
        for group in &groups {
            let room = limit.checked_sub(total).filter(|&room| room > 0)?;
            total += self.best(group, scope, least(group) + room)?.total - least(group);
        }
        Some(total)
    }
}
