//! Showing that a supposition cannot hold: follow the rules to a clash, splitting into cases where
//! they get stuck.

use super::inference::{Cited, Inference};
use super::rules::Rules;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::solve::sieve::Space;
use crate::lock::{Clue, Fact, Puzzle, Symbol};

/// More cases than this are no help to a reader.
const MAX_CASES: usize = 6;
/// What one case adds to a proof's effort.
const CASE_EFFORT: usize = 3;

/// Inferences that lead from a supposition to an end that cannot be.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub chain: Vec<Inference>,
    pub end: End,
    /// The notes that it relies on, the supposition included.
    pub given: Facts,
    pub clues: Cited,
    pub effort: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum End {
    Clash(Box<Inference>),
    /// One proof for each of the split's cases.
    Cases(Box<Split>, Vec<Proof>),
}

/// Facts of which at least one is true.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    pub basis: Basis,
    pub given: Facts,
    pub cases: Vec<Fact>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Basis {
    /// What this wheel carries.
    Wheel(usize),
    /// Where this symbol of the code sits.
    Symbol(Symbol),
    /// Whether this symbol is in the code.
    InOrOut(Symbol),
    /// Which symbol of this guess is right.
    Right(usize),
    /// Which symbol of this guess is in its place.
    InPlace(usize),
}

/// An inference, and what it added to the notes.
pub(super) type Link = (Inference, Facts);

pub(super) struct Prover<'a> {
    pub puzzle: &'a Puzzle,
    pub space: &'a Space,
    pub clues: &'a [usize],
}

impl Prover<'_> {
    /// A proof that `notes` cannot hold, with cases nested at most `nesting` deep.
    pub fn refute(&self, notes: &Notes, nesting: usize) -> Option<Proof> {
        let mut notes = *notes;
        let mut links = Vec::new();
        loop {
            let rules = || Rules::new(self.puzzle, self.space, &notes, self.clues, usize::MAX);
            match rules().at_a_glance().or_else(|| rules().by_trying()) {
                Some(clash) if clash.is_clash() => {
                    return Some(Proof::new(&notes, links, End::Clash(clash.into())));
                }
                Some(inference) => {
                    let next = notes.with(&inference.found);
                    links.push((inference, next.known - notes.known));
                    notes = next;
                }
                None => {
                    let end = self.by_cases(&notes, nesting.checked_sub(1)?)?;
                    return Some(Proof::new(&notes, links, end));
                }
            }
        }
    }

    /// Takes the easiest split whose cases all fail at once, or else pursues the one that comes
    /// closest.
    fn by_cases(&self, notes: &Notes, nesting: usize) -> Option<End> {
        let suppose = |case: Fact| notes.with(&case.into());
        let attempts = self.splits(notes).into_iter().map(|split| {
            let proofs: Vec<_> = split.cases.iter().map(|&c| self.refute(&suppose(c), 0)).collect();
            let open = proofs.iter().filter(|proof| proof.is_none()).count();
            let effort: usize =
                proofs.iter().flatten().map(|proof| proof.effort + CASE_EFFORT).sum();
            ((open, effort), split, proofs)
        });
        let (_, split, proofs) = attempts.min_by_key(|attempt| attempt.0)?;
        let finish = |(proof, &case): (Option<Proof>, &Fact)| match proof {
            None if nesting > 0 => self.refute(&suppose(case), nesting),
            settled => settled,
        };
        let proofs = proofs.into_iter().zip(&split.cases).map(finish).collect::<Option<_>>()?;
        Some(End::Cases(split.into(), proofs))
    }

    fn splits(&self, notes: &Notes) -> Vec<Split> {
        let mut splits = Vec::new();
        for wheel in notes.open_wheels() {
            splits.push(Split {
                basis: Basis::Wheel(wheel),
                given: Facts::not_at(wheel, notes.known.not_at[wheel]),
                cases: notes.options(wheel).iter().map(|symbol| Fact::At(wheel, symbol)).collect(),
            });
        }
        for symbol in notes.homeless().iter() {
            let spots = notes.wheels().map(|wheel| (wheel, symbol));
            splits.push(somewhere(
                notes,
                Basis::Symbol(symbol),
                spots,
                Fact::Present(symbol).into(),
            ));
        }
        for &index in self.clues {
            let Clue::Guess { guess, bulls, cows } = self.puzzle.clues()[index] else { continue };
            let spots = guess.iter().copied().enumerate();
            let placed =
                spots.clone().filter(|&(wheel, symbol)| notes.placed(wheel) == Some(symbol));
            if placed.clone().count() < usize::from(bulls) {
                let given = placed.map(|(wheel, symbol)| Fact::At(wheel, symbol)).collect();
                let others = spots.filter(|&(wheel, symbol)| notes.placed(wheel) != Some(symbol));
                splits.push(somewhere(notes, Basis::InPlace(index), others, given));
            }
            let pool = guess.used() & notes.undecided();
            let given = notes.known & (Facts::present(guess.used()) | Facts::absent(guess.used()));
            let accounted = guess.iter().filter(|&&symbol| given.present.has(symbol)).count();
            if cows.is_some_and(|cows| accounted < usize::from(bulls + cows)) {
                let cases = pool.iter().map(Fact::Present).collect();
                splits.push(Split { basis: Basis::Right(index), given, cases });
            }
            splits.extend(pool.iter().map(|symbol| Split {
                basis: Basis::InOrOut(symbol),
                given: Facts::none(),
                cases: vec![Fact::Present(symbol), Fact::Absent(symbol)],
            }));
        }
        splits.retain(|split| (2..=MAX_CASES).contains(&split.cases.len()));
        splits
    }
}

/// The split for "one of these symbols is on its wheel".
fn somewhere(
    notes: &Notes,
    basis: Basis,
    spots: impl Iterator<Item = (usize, Symbol)>,
    mut given: Facts,
) -> Split {
    let mut cases = Vec::new();
    for (wheel, symbol) in spots {
        if notes.options(wheel).has(symbol) {
            cases.push(Fact::At(wheel, symbol));
        } else {
            given.add(notes.why_not(wheel, symbol));
        }
    }
    Split { basis, given, cases }
}

impl Proof {
    /// Keeps only the links that the end rests on.
    fn new(notes: &Notes, links: Vec<Link>, end: End) -> Self {
        let (mut given, mut clues, mut effort) = match &end {
            End::Clash(clash) => (clash.given, clash.clues, clash.effort()),
            End::Cases(split, proofs) => {
                let cited = match split.basis {
                    Basis::Right(clue) | Basis::InPlace(clue) => Cited::of(clue),
                    Basis::Wheel(_) | Basis::Symbol(_) | Basis::InOrOut(_) => Cited::NONE,
                };
                // What a case supposes is not among the notes here, so it drops out.
                proofs.iter().fold((split.given, cited, 0), |(given, clues, effort), proof| {
                    let effort = effort + proof.effort + CASE_EFFORT;
                    (given | proof.given & notes.known, clues.and(proof.clues), effort)
                })
            }
        };
        let mut chain = Vec::new();
        for (mut inference, added) in links.into_iter().rev() {
            inference.found = settle(notes, &mut given, &inference.found, &added);
            if !inference.found.is_empty() {
                given |= inference.given;
                clues = clues.and(inference.clues);
                effort += inference.effort();
                chain.insert(0, inference);
            }
        }
        Self { chain, end, given, clues, effort }
    }
}

/// For working backwards through reasoning: of the facts that a step `found`, those that `added`
/// something `needed` later. What they settle is no longer needed from earlier steps.
pub(super) fn settle(notes: &Notes, needed: &mut Facts, found: &Facts, added: &Facts) -> Facts {
    let mut kept = Facts::none();
    if (*needed & *added).is_empty() {
        return kept;
    }
    for fact in found.list() {
        let implied = notes.implied_by(&fact.into());
        if !(implied & *added & *needed).is_empty() {
            kept.add(fact);
            *needed = *needed - implied;
        }
    }
    kept
}
