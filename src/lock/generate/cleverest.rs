//! Choosing one lock from many: it should open to an insight, and not to checking cases. The
//! dailies rest on every figure here.

use super::{Recipe, edition_2, pins};
use crate::lock::deduce::{Deduction, Repertoire, prove_within};
use crate::lock::{Error, Puzzle, Technique};

/// The work that goes into making classic locks to choose from.
const CLASSICS_WORK: u64 = 200_000_000;
/// The longest explanation that one of them may have, in characters.
const LONGEST: usize = 1_100;
/// With fewer lines than this, solving it is over too soon.
const FEWEST_LINES: usize = 12;

/// A lock, and what solving it is like.
pub(super) struct Candidate {
    pub puzzle: Puzzle,
    /// The technique of each stage or step.
    pub ideas: Vec<Technique>,
    /// How dull it is, by what only its own generator can tell.
    pub dullness: usize,
}

/// The least dull of the locks that it makes, preferring any that `suits`. If the recipe has a
/// technique, the first step should use it.
pub(crate) fn cleverest(
    recipe: &Recipe,
    seed: u32,
    suits: impl Fn(&Puzzle) -> bool,
) -> Result<Puzzle, Error> {
    recipe.check()?;
    let candidates = match recipe.pins {
        true => pins::candidates(recipe, seed),
        false => {
            let puzzles = edition_2::fair_puzzles(recipe, seed, CLASSICS_WORK);
            puzzles.into_iter().filter_map(classic).collect()
        }
    };
    let rank = |it: &Candidate| (!suits(&it.puzzle), it.dullness + it.tedium(recipe.technique));
    let best = candidates.into_iter().min_by_key(rank);
    best.map(|it| it.puzzle).ok_or_else(|| recipe.nothing_found())
}

fn classic(puzzle: Puzzle) -> Option<Candidate> {
    let proof = prove_within(&puzzle, Repertoire::EDITION_2, LONGEST)?;
    let ideas = proof.steps().map(|step| Technique::of(&puzzle, &proof, &step[0])).collect();
    let cases =
        proof.deductions.iter().filter(|deduction| matches!(deduction, Deduction::Split(_)));
    let in_cases: usize = cases.map(Deduction::lines).sum();
    let dullness = 30 * in_cases + 20 * FEWEST_LINES.saturating_sub(proof.effort());
    Some(Candidate { puzzle, ideas, dullness })
}

impl Candidate {
    fn tedium(&self, wanted: Option<Technique>) -> usize {
        let way_in = self.ideas.iter().copied().find(|&idea| idea != Technique::CrossOff);
        let opening = match way_in {
            _ if way_in == wanted => 0,
            Some(idea) if is_insight(idea) => 50,
            _ => 250,
        };
        let is_first_use = |&at: &usize| !self.ideas[..at].contains(&self.ideas[at]);
        let insights = (0..self.ideas.len()).filter(is_first_use).map(|at| self.ideas[at]);
        let lacking = 3_usize.saturating_sub(insights.filter(|&idea| is_insight(idea)).count());
        let chore = |&idea: &Technique| match idea {
            _ if is_insight(idea) => 5,
            _ if checks_cases(idea) => 70,
            _ => 15,
        };
        opening + 40 * lacking + self.ideas.iter().map(chore).sum::<usize>()
    }
}

/// Whether it is something to notice, and not just to carry out.
fn is_insight(idea: Technique) -> bool {
    use Technique::*;
    matches!(
        idea,
        TornSymbol | CompareCounts | AddCounts | CountPlaces | Bounds | OddAndEven | CountRepeats
    )
}

fn checks_cases(idea: Technique) -> bool {
    use Technique::*;
    matches!(idea, Neighbours | ListWays | Shortlist | Suppose | Split | Search)
}
