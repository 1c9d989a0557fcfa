//! A beam search for the questions that make the whole proof shortest.

use super::Question;
use super::cases::Polish;
use super::planner::{Planner, Resort};
use super::proof::cost;
use super::trail::Trail;
use crate::common::sort::Arrange;

/// How many unfinished attempts are kept after each question.
const BEAM_WIDTH: usize = 4;
/// How many of those that one question finishes have their whole cost worked out.
const COSTED: usize = 12;
/// How many finished ones the search gives.
const FINALISTS: usize = 5;
/// Roughly what it will still cost to halve the codes that the notes leave.
const COST_OF_A_HALVING: usize = 60;
/// No further question can cost less than this.
const CHEAPEST_QUESTION: usize = 50;
/// Cases lie within cases only where no other question can be settled, and at most this deep.
const MAX_NESTING: usize = 2;
/// In uses of a rule: about a second.
const WORK_LIMIT: u64 = 12_000_000;

/// A proof under way.
struct Attempt {
    trail: Trail,
    resorts: Vec<Resort>,
    /// The cost of those resorts.
    spent: usize,
}

impl Planner<'_> {
    /// The few best lists of resorts. If none reaches the goal, the one that gets furthest.
    pub fn choose_resorts(&self) -> Vec<Vec<Resort>> {
        let mut beam = vec![Attempt { trail: self.start.clone(), resorts: Vec::new(), spent: 0 }];
        self.advance(&mut beam[0].trail, &[]);
        // Each with its whole cost, the cheapest first.
        let mut finalists: Vec<(usize, Attempt)> = Vec::new();
        let (mut furthest, mut work) = (Vec::new(), 0);
        while !beam.is_empty() && !self.is_done(&beam[0].trail.notes) {
            // The budget only ever ends the whole search. If it dropped single attempts, a proof
            // could differ from the one that is found with no budget.
            let is_over_budget = |it: &Attempt| self.budget.is_some_and(|most| it.spent > most);
            if finalists.is_empty() && beam.iter().all(is_over_budget) {
                break;
            }
            furthest.clone_from(&beam[0].resorts);
            let mut next: Vec<_> =
                beam.iter_mut().flat_map(|it| self.extend(it, &mut work)).collect();
            next.arrange_by_key(|it| it.spent + COST_OF_A_HALVING * it.trail.notes.halvings());
            let (done, open): (Vec<_>, Vec<_>) =
                next.into_iter().partition(|it| self.is_done(&it.trail.notes));
            for attempt in done.into_iter().take(COSTED) {
                let whole = cost(&attempt.trail.cut_back(&self.rules, self.goal).deductions);
                // Two that cost the same are most likely the same proof in another order.
                if let Err(place) = finalists.binary_search_by_key(&whole, |(cost, _)| *cost) {
                    finalists.insert(place, (whole, attempt));
                    finalists.truncate(FINALISTS);
                }
            }
            beam = most_promising(open, finalists.first().map(|(_, best)| best));
        }
        let finished: Vec<_> = finalists.into_iter().map(|(_, it)| it.resorts).collect();
        if finished.is_empty() { vec![furthest] } else { finished }
    }

    /// One longer attempt for each resort that finds something.
    fn extend(&self, attempt: &mut Attempt, work: &mut u64) -> Vec<Attempt> {
        let Attempt { trail, resorts, spent } = attempt;
        let (questions, length) = (Question::all(&self.rules, &trail.notes), trail.len());
        let mut longer = Vec::new();
        for nesting in 0..=MAX_NESTING {
            let asked = questions.iter().map(|&question| Resort::Ask { question, nesting });
            for resort in asked.chain((nesting == 0).then_some(Resort::Shortlist)) {
                if *work > WORK_LIMIT || nesting > 0 && longer.len() >= BEAM_WIDTH {
                    return longer;
                }
                if let Some(cost) = self.take(trail, resort, Polish::No) {
                    self.advance(trail, &[]);
                    let resorts = [&resorts[..], &[resort]].concat();
                    longer.push(Attempt { trail: trail.clone(), resorts, spent: *spent + cost });
                    trail.back_to(length);
                }
                *work += std::mem::take(&mut trail.work);
            }
            if !longer.is_empty() {
                break;
            }
        }
        longer
    }
}

/// The first few that have different notes, and could still beat the `best` finished one.
fn most_promising(attempts: Vec<Attempt>, best: Option<&Attempt>) -> Vec<Attempt> {
    let mut beam: Vec<Attempt> = Vec::new();
    for attempt in attempts {
        let is_new = beam.iter().all(|kept| kept.trail.notes != attempt.trail.notes);
        let may_win = best.is_none_or(|best| attempt.spent + CHEAPEST_QUESTION < best.spent);
        if is_new && may_win && beam.len() < BEAM_WIDTH {
            beam.push(attempt);
        }
    }
    beam
}
