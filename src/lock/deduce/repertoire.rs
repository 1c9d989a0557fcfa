//! Which rules a proof may use, and what each costs.
//!
//! An edition of the generator keeps a puzzle by its proof, so it has a list of its own that never
//! changes. The explainer's may gain rules and change costs. A better way to apply an idea is a new
//! rule, since the old one may be on an edition's list.

use super::Rule;

/// Gives roughly the characters that a rule takes to say, without its facts, or `None` if it is
/// not on the list.
#[derive(Clone, Copy)]
pub(crate) struct Repertoire(fn(Rule) -> Option<usize>);

/// More than any proof that does without.
const COST_OF_A_SEARCH: usize = 1_000_000;

impl Repertoire {
    /// That of explanations and hints. It has nothing yet that edition 2 lacks.
    pub const EXPLAINER: Self = Self::EDITION_2;

    /// Frozen. Edition 1 of the locks that go pin by pin uses it too.
    pub const EDITION_2: Self = Self(|rule| match rule {
        Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => Some(30),
        Rule::Read(_) | Rule::Has(_) => Some(34),
        Rule::Bounds { .. } | Rule::Rest(_) | Rule::Order(_) | Rule::Try(_) => Some(70),
        Rule::Compare(..) => Some(75),
        Rule::Neighbours(_) | Rule::Isolate(..) => Some(110),
        Rule::Add(clues, limit) => Some(45 + 16 * clues.iter().chain(limit).count()),
        Rule::CountPlaces(_) | Rule::Check(..) => Some(140),
        Rule::Shortlist => Some(170),
        _ => None,
    });

    /// Frozen: in a lock that goes pin by pin, the rules by which a stage's other pins must follow
    /// from its first.
    pub const AT_A_GLANCE: Self = Self(|rule| match rule {
        Rule::OnlyPlace(_) | Rule::OnlySymbol(_) | Rule::Read(_) | Rule::Has(_) => Some(30),
        Rule::Add(clues, None) if clues.iter().next().is_none() => Some(45),
        _ => None,
    });

    pub(super) fn has(self, rule: Rule) -> bool {
        self.0(rule).is_some()
    }

    /// What is not on the list can only be had by trying every code.
    pub(super) fn cost(self, rule: Rule) -> usize {
        self.0(rule).unwrap_or(COST_OF_A_SEARCH)
    }
}

#[cfg(test)]
mod tests {
    use super::super::prove;
    use super::*;
    use crate::lock::model::notes::Notes;
    use crate::lock::{Alphabet, Clue, Lock, Puzzle};

    #[test]
    fn a_proof_uses_only_the_rules_on_its_list() {
        let lock = Lock::new(3, Alphabet::digits()).unwrap();
        let answer = lock.code("155").unwrap();
        let guesses = ["147", "139", "475", "856"].map(|guess| lock.code(guess).unwrap());
        let clues = guesses.map(|guess| Clue::answering(guess, &answer));
        let puzzle = Puzzle::new(lock.clone(), clues.into()).unwrap();
        let counts_places = |repertoire| {
            let deductions = prove(&puzzle, &Notes::blank(&lock), repertoire).deductions;
            deductions.iter().any(|it| matches!(it.rule(), Some(Rule::CountPlaces(_))))
        };
        let without = Repertoire(|rule| match rule {
            Rule::CountPlaces(_) => None,
            other => Repertoire::EDITION_2.0(other),
        });
        assert_eq!([Repertoire::EDITION_2, without].map(counts_places), [true, false]);
    }
}
