//! Choosing the questions that make the whole explanation shortest.

use std::rc::Rc;

use super::pins::stage_by_stage;
use super::proof::cost;
use super::trail::{Derivation, Reason, Trail};
use super::{Case, Deduction, Inference, Proof, Question, Repertoire, Rule, Rules, Split};
use crate::common::sort::Arrange;
use crate::lock::Puzzle;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;

/// How many unfinished proofs are kept after each question.
const BEAM_WIDTH: usize = 4;
/// How many finished ones are then weighed in full.
const FINALISTS: usize = 12;
/// How many of the best of those are polished.
const POLISHED: usize = 5;
/// What halving the codes that the notes leave is worth, in characters.
const WORTH_OF_A_HALVING: usize = 60;
/// Cases lie within cases only where no other question can be settled, and at most this deep.
const MAX_NESTING: usize = 2;
/// No further question can cost less than this.
const SLACK: usize = 50;
/// How many questions are tried within a case.
const NESTED_QUESTIONS: usize = 8;
/// With several solutions, more than this is not worth reading for what little it settles.
const BUDGET_FOR_SEVERAL: usize = 600;
/// In uses of a rule: about a second.
const WORK_LIMIT: u64 = 12_000_000;

pub(super) struct Planner<'a> {
    pub rules: Rules<'a>,
    /// The notes that it starts from, with the crossings.
    pub start: Trail,
    /// All that the clues settle.
    pub truth: Notes,
    /// As much of that as says the rest.
    pub goal: Facts,
    /// A cost past which no more questions are asked.
    pub budget: Option<usize>,
}

/// What a proof turns to when the rules run dry.
#[derive(Clone, Copy)]
pub(super) enum Resort {
    /// With how deep its cases go.
    Ask(Question, usize),
    Shortlist,
}

struct Attempt {
    trail: Trail,
    asked: Vec<Resort>,
    /// The cost of its splits.
    spent: usize,
}

/// The way from true `notes` to all that the clues settle. It is empty if no code fits.
pub(crate) fn prove(puzzle: &Puzzle, notes: &Notes, repertoire: Repertoire) -> Proof {
    let by_stages = puzzle.pinning.and_then(|_| stage_by_stage(puzzle, notes, repertoire));
    by_stages.unwrap_or_else(|| plan_for(puzzle, notes, repertoire, None))
}

/// The proof from no notes, if it costs no more than `budget`. It gives up early on one that will.
pub(crate) fn prove_within(
    puzzle: &Puzzle,
    repertoire: Repertoire,
    budget: usize,
) -> Option<Proof> {
    let blank = Notes::blank(puzzle.lock());
    let is_within = |proof: &Proof| proof.cost() <= budget;
    Some(plan_for(puzzle, &blank, repertoire, Some(budget))).filter(is_within)
}

fn plan_for(
    puzzle: &Puzzle,
    notes: &Notes,
    repertoire: Repertoire,
    budget: Option<usize>,
) -> Proof {
    let (end, blank) = (puzzle.outline(), Notes::blank(puzzle.lock()));
    if end.options[0].is_empty() {
        return Proof::default();
    }
    let (rules, mut goal, mut crossings) =
        (Rules::new(puzzle, repertoire), blank.news(&end), Facts::none());
    let truth = blank.with(&goal);
    // With several solutions the crossings are findings in their own right.
    if end.doubt() == 0 {
        goal.absent = Symbols::NONE;
        rules.guesses().for_each(|(_, guess)| crossings |= guess.crossings());
    }
    let mut start = Trail::new(blank);
    start.push(Reason::Given, notes.written());
    // Anyone starts with the guesses that have nothing right, and then reasons from what is out.
    for (clue, guess) in rules.guesses().filter(|(_, it)| (it.bulls, it.cows) == (0, Some(0))) {
        start.push(Reason::Rule(Rule::Read(clue)), Facts::absent(guess.symbols));
    }
    let crossings = crossings - start.notes.known;
    start.push(Reason::Given, crossings);
    let budget = budget.or((end.doubt() > 0).then_some(BUDGET_FOR_SEVERAL));
    let planner = Planner { rules, start, truth, goal, budget };
    let proofs =
        planner.choose_questions().into_iter().filter_map(|asked| planner.shortest(&asked));
    Proof {
        crossings,
        deductions: proofs.min_by_key(|deductions| cost(deductions)).unwrap_or_default(),
    }
}

/// A search is only ever the last deduction of the main line.
fn searches(chain: &Derivation) -> bool {
    matches!(
        chain.deductions.last(),
        Some(Deduction::Inference(Inference { rule: Rule::Search, .. }))
    )
}

/// Rules are applied as they come, which is not always the shortest way. So this does without each
/// in turn, and gives the shortest chain with the rules that it does without.
pub(super) fn polished(
    mut derive: impl FnMut(&[Rule]) -> Option<Derivation>,
) -> Option<(Derivation, Vec<Rule>)> {
    let (mut best, mut banned, mut tried) = (derive(&[])?, Vec::new(), Vec::new());
    let untried = |best: &Derivation, tried: &[Rule]| {
        let rule = |deduction: &Deduction| {
            if let Deduction::Inference(it) = deduction { Some(it.rule) } else { None }
        };
        best.deductions.iter().filter_map(rule).find(|rule| !tried.contains(rule))
    };
    while let Some(rule) = untried(&best, &tried).filter(|_| !searches(&best)) {
        tried.push(rule);
        banned.push(rule);
        match derive(&banned).filter(|other| cost(&other.deductions) < cost(&best.deductions)) {
            Some(shorter) => best = shorter,
            None => banned.truncate(banned.len() - 1),
        }
    }
    Some((best, banned))
}

impl Planner<'_> {
    fn is_done(&self, notes: &Notes) -> bool {
        (self.goal - notes.known).is_empty()
    }

    fn advance(&self, trail: &mut Trail, banned: &[Rule]) {
        trail.follow(&self.rules, &[banned, &[Rule::Shortlist]].concat(), |notes| {
            self.is_done(notes)
        });
    }

    /// A beam search for the few best lists of resorts. If it gets stuck, it gives the furthest.
    fn choose_questions(&self) -> Vec<Vec<Resort>> {
        let mut beam = vec![Attempt { trail: self.start.clone(), asked: Vec::new(), spent: 0 }];
        self.advance(&mut beam[0].trail, &[]);
        let (mut best, mut furthest, mut work) = (Vec::<(usize, Attempt)>::new(), Vec::new(), 0);
        while !beam.is_empty() && !self.is_done(&beam[0].trail.notes) {
            // Only the whole search is cut short, so that a proof is the same with a budget as without.
            if best.is_empty()
                && beam.iter().all(|it| self.budget.is_some_and(|most| it.spent > most))
            {
                break;
            }
            furthest.clone_from(&beam[0].asked);
            let mut next: Vec<_> =
                beam.iter_mut().flat_map(|it| self.extend(it, &mut work)).collect();
            next.arrange_by_key(|it| it.spent + WORTH_OF_A_HALVING * it.trail.notes.halvings());
            let (done, open): (Vec<_>, Vec<_>) =
                next.into_iter().partition(|it| self.is_done(&it.trail.notes));
            for attempt in done.into_iter().take(FINALISTS) {
                let whole = cost(&self.chain_to_goal(&attempt.trail).deductions);
                // Two that cost the same are most likely the same proof in another order.
                if let Err(place) = best.binary_search_by_key(&whole, |(cost, _)| *cost) {
                    best.insert(place, (whole, attempt));
                    best.truncate(POLISHED);
                }
            }
            beam.clear();
            for attempt in open {
                let is_new = beam.iter().all(|kept| kept.trail.notes != attempt.trail.notes);
                let may_win =
                    best.first().is_none_or(|(_, best)| attempt.spent + SLACK < best.spent);
                beam.extend((is_new && may_win && beam.len() < BEAM_WIDTH).then_some(attempt));
            }
        }
        let finished: Vec<_> = best.into_iter().map(|(_, attempt)| attempt.asked).collect();
        if finished.is_empty() { vec![furthest] } else { finished }
    }

    /// The main line is polished first, and then its cases.
    fn shortest(&self, asked: &[Resort]) -> Option<Vec<Deduction>> {
        let (chain, banned) = polished(|banned| Some(self.derive(asked, banned, false)))?;
        let both = [chain, self.derive(asked, &banned, true)];
        both.into_iter().map(|chain| chain.deductions).min_by_key(|deductions| cost(deductions))
    }

    /// The attempt after each question that can be settled.
    fn extend(&self, attempt: &mut Attempt, work: &mut u64) -> Vec<Attempt> {
        let questions = Question::all(&self.rules, &attempt.trail.notes);
        let mut next = Vec::new();
        for depth in 0..=MAX_NESTING {
            let asked = questions.iter().map(|&question| Resort::Ask(question, depth));
            for resort in asked.chain((depth == 0).then_some(Resort::Shortlist)) {
                if *work > WORK_LIMIT || depth > 0 && next.len() >= BEAM_WIDTH {
                    return next;
                }
                let length = attempt.trail.len();
                if let Some(cost) = self.take(&mut attempt.trail, resort, false) {
                    self.advance(&mut attempt.trail, &[]);
                    let (trail, asked) =
                        (attempt.trail.clone(), [&attempt.asked[..], &[resort]].concat());
                    next.push(Attempt { trail, asked, spent: attempt.spent + cost });
                    attempt.trail.back_to(length);
                }
                *work += std::mem::take(&mut attempt.trail.work);
            }
            if !next.is_empty() {
                break;
            }
        }
        next
    }

    /// Adds what a resort finds, if anything, and gives its cost.
    pub fn take(&self, trail: &mut Trail, resort: Resort, is_thorough: bool) -> Option<usize> {
        let (reason, found, cost) = match resort {
            _ if self.is_done(&trail.notes) => return None,
            Resort::Ask(question, depth) => {
                let split = self.settle(trail, question, depth, is_thorough)?;
                let (found, cost) = (split.found, split.cost());
                (Reason::Split(Rc::new(split)), found, cost)
            }
            Resort::Shortlist => {
                let found = self.rules.apply(Rule::Shortlist, &trail.notes).ok()?;
                (
                    Reason::Rule(Rule::Shortlist),
                    found,
                    2 * self.rules.repertoire.cost(Rule::Shortlist),
                )
            }
        };
        (!found.is_empty()).then(|| trail.push(reason, found))?;
        Some(cost)
    }

    /// The chain to the goal that takes these resorts, as far as it needs to.
    fn derive(&self, asked: &[Resort], banned: &[Rule], is_thorough: bool) -> Derivation {
        let mut trail = self.start.clone();
        self.advance(&mut trail, banned);
        for &resort in asked {
            self.take(&mut trail, resort, is_thorough);
            self.advance(&mut trail, banned);
        }
        if !self.is_done(&trail.notes) {
            trail.push(Reason::Rule(Rule::Search), self.goal);
        }
        self.chain_to_goal(&trail)
    }

    fn chain_to_goal(&self, trail: &Trail) -> Derivation {
        trail.chain(&self.rules, 0, self.goal, true)
    }

    /// Refutes all the answers to a question but the true one, if that is news.
    fn settle(
        &self,
        trail: &mut Trail,
        question: Question,
        depth: usize,
        is_thorough: bool,
    ) -> Option<Split> {
        let answers = question.answers(&self.rules, &trail.notes);
        let mut standing = answers.iter().filter(|answer| !self.truth.denies(answer));
        let found = *standing.next().filter(|it| !(**it - trail.notes.known).is_empty())?;
        if standing.next().is_some() {
            return None;
        }
        self.split(trail, question, &answers, found, depth, is_thorough)
    }

    /// Refutes each of the `answers` that is not the one `found`.
    fn split(
        &self,
        trail: &mut Trail,
        question: Question,
        answers: &[Facts],
        found: Facts,
        depth: usize,
        is_thorough: bool,
    ) -> Option<Split> {
        let (mut cases, mut needs) = (Vec::new(), Facts::none());
        for &supposed in answers.iter().filter(|&&answer| answer != found) {
            let mut refute = |banned: &[Rule]| self.refute(trail, supposed, depth, banned);
            let chain = if is_thorough { polished(refute)?.0 } else { refute(&[])? };
            needs |= chain.needs;
            cases.push(Case { supposed, deductions: chain.deductions });
        }
        let given =
            trail.least(trail.len(), |notes| question.answers(&self.rules, notes) == answers);
        Some(Split { question, given, cases, found, needs: needs | given })
    }

    /// The chain from `supposed` to a clash.
    fn refute(
        &self,
        trail: &mut Trail,
        supposed: Facts,
        depth: usize,
        banned: &[Rule],
    ) -> Option<Derivation> {
        let (start, known) = (trail.len(), trail.notes.known);
        trail.push(Reason::Given, supposed);
        let end = match trail.follow(&self.rules, banned, |_| false) {
            Some(rule) => {
                let given =
                    trail.least(trail.len(), |notes| self.rules.apply(rule, notes).is_err());
                Some((
                    Deduction::Inference(self.rules.inference(rule, given, Facts::none())),
                    given,
                ))
            }
            None => depth.checked_sub(1).and_then(|depth| self.exhaust(trail, depth)),
        };
        let chain = end.map(|(last, needs)| {
            let mut chain = trail.chain(&self.rules, start, needs, false);
            chain.deductions.push(last);
            Derivation { needs: chain.needs & known, ..chain }
        });
        trail.back_to(start);
        chain
    }

    /// A question to which every answer is wrong, and what that rests on.
    fn exhaust(&self, trail: &mut Trail, depth: usize) -> Option<(Deduction, Facts)> {
        let questions = Question::all(&self.rules, &trail.notes).into_iter().take(NESTED_QUESTIONS);
        let split = |question: Question| {
            let answers = question.answers(&self.rules, &trail.notes);
            self.split(trail, question, &answers, Facts::none(), depth, false)
        };
        let split = questions.filter_map(split).min_by_key(Split::cost)?;
        let needs = split.needs;
        Some((Deduction::Split(Rc::new(split)), needs))
    }
}
