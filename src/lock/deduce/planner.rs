//! Finding a short proof of all that the clues settle.

use std::rc::Rc;

use super::cases::Polish;
use super::pins::stage_by_stage;
use super::proof::cost;
use super::trail::{Derivation, Reason, Trail, polished};
use super::{Deduction, Proof, Question, Repertoire, Rule, Rules};
use crate::lock::Puzzle;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;

/// Clues with several solutions settle little, so a longer proof than this is not worth reading.
const BUDGET_FOR_SEVERAL: usize = 600;

pub(super) struct Planner<'a> {
    pub rules: Rules<'a>,
    /// The player's notes and the crossings, which every proof starts from.
    pub start: Trail,
    /// Every fact that holds of all the solutions. It tells which answers to a question are wrong.
    pub truth: Notes,
    /// The facts to prove: the true ones, less those that follow from the others at a glance.
    pub goal: Facts,
    /// Once a proof costs more than this, no further question is asked.
    pub budget: Option<usize>,
}

/// A way on from notes to which no rule adds anything.
#[derive(Clone, Copy)]
pub(super) enum Resort {
    /// Refute the wrong answers, with cases inside cases to a depth of `nesting`.
    Ask { question: Question, nesting: usize },
    /// Try each of the few codes that are left.
    Shortlist,
}

/// The way from true `notes` to all that the clues settle. It is empty if no code fits.
pub(crate) fn prove(puzzle: &Puzzle, notes: &Notes, repertoire: Repertoire) -> Proof {
    let by_stages = puzzle.pinning.and_then(|_| stage_by_stage(puzzle, notes, repertoire));
    by_stages.unwrap_or_else(|| from_all_clues(puzzle, notes, repertoire, None))
}

/// The proof from no notes, if it costs no more than `budget`. It gives up early on a costlier one.
pub(crate) fn prove_within(
    puzzle: &Puzzle,
    repertoire: Repertoire,
    budget: usize,
) -> Option<Proof> {
    let proof = from_all_clues(puzzle, &Notes::blank(puzzle.lock()), repertoire, Some(budget));
    (proof.cost() <= budget).then_some(proof)
}

fn from_all_clues(
    puzzle: &Puzzle,
    notes: &Notes,
    repertoire: Repertoire,
    budget: Option<usize>,
) -> Proof {
    let (solutions, blank) = (puzzle.outline(), Notes::blank(puzzle.lock()));
    if solutions.options[0].is_empty() {
        return Proof::default();
    }
    let has_several = solutions.doubt() > 0;
    let rules = Rules::new(puzzle, repertoire);
    let mut goal = blank.news(&solutions);
    let truth = blank.with(&goal);
    if !has_several {
        // Once every wheel is placed, what is out needs no saying.
        goal.absent = Symbols::NONE;
    }

    let mut start = Trail::new(blank);
    start.push(Reason::Given, notes.written());
    // Anyone starts with the guesses that have nothing right, and then reasons from what is out.
    for (clue, guess) in rules.guesses().filter(|(_, it)| (it.bulls, it.cows) == (0, Some(0))) {
        start.push(Reason::Rule(Rule::Read(clue)), Facts::absent(guess.symbols));
    }
    // With several solutions the crossings are part of the result, so they get lines of their own.
    let crossings = if has_several { Facts::none() } else { rules.crossings() - start.notes.known };
    start.push(Reason::Given, crossings);

    let budget = budget.or(has_several.then_some(BUDGET_FOR_SEVERAL));
    let planner = Planner { rules, start, truth, goal, budget };
    let finalists = planner.choose_resorts();
    let proofs = finalists.iter().filter_map(|resorts| planner.shortest(resorts));
    Proof { crossings, deductions: proofs.min_by_key(|it| cost(it)).unwrap_or_default() }
}

impl Planner<'_> {
    pub fn is_done(&self, notes: &Notes) -> bool {
        notes.known.includes(&self.goal)
    }

    /// Applies rules until the goal is reached or none adds anything. Outside a case, a shortlist
    /// is a resort and not a rule.
    pub fn advance(&self, trail: &mut Trail, banned: &[Rule]) {
        let banned = [banned, &[Rule::Shortlist]].concat();
        trail.follow(&self.rules, &banned, |notes| self.is_done(notes));
    }

    /// Adds what a resort finds to the trail, and gives its cost. `None` if it finds nothing.
    pub fn take(&self, trail: &mut Trail, resort: Resort, polish: Polish) -> Option<usize> {
        let (cost, found, reason) = match resort {
            _ if self.is_done(&trail.notes) => return None,
            Resort::Ask { question, nesting } => {
                let split = self.settle(trail, question, nesting, polish)?;
                (split.cost(), split.found, Reason::Split(Rc::new(split)))
            }
            Resort::Shortlist => {
                let found = self.rules.apply(Rule::Shortlist, &trail.notes).ok()?;
                let cost = 2 * self.rules.repertoire.cost(Rule::Shortlist);
                (cost, found, Reason::Rule(Rule::Shortlist))
            }
        };
        if found.is_empty() {
            return None;
        }
        trail.push(reason, found);
        Some(cost)
    }

    /// The shortest proof that takes these resorts. The lines outside the cases are polished
    /// first, and then the cases.
    fn shortest(&self, resorts: &[Resort]) -> Option<Vec<Deduction>> {
        let (rough, banned) = polished(|banned| Some(self.derive(resorts, banned, Polish::No)))?;
        let smooth = self.derive(resorts, &banned, Polish::Yes);
        [rough.deductions, smooth.deductions].into_iter().min_by_key(|it| cost(it))
    }

    /// Applies rules and these resorts in turn. If that falls short of the goal, it ends in a search.
    fn derive(&self, resorts: &[Resort], banned: &[Rule], polish: Polish) -> Derivation {
        let mut trail = self.start.clone();
        self.advance(&mut trail, banned);
        for &resort in resorts {
            self.take(&mut trail, resort, polish);
            self.advance(&mut trail, banned);
        }
        if !self.is_done(&trail.notes) {
            trail.push(Reason::Rule(Rule::Search), self.goal);
        }
        trail.cut_back(&self.rules, self.goal)
    }
}
