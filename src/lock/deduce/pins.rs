//! The proofs for a lock that goes pin by pin: of a stage's easiest pin, and then of its others.

use super::cases::Polish;
use super::planner::{Planner, Resort};
use super::proof::cost;
use super::trail::{Derivation, Reason, Trail, polished};
use super::{Proof, Question, Repertoire, Rule, Rules};
use crate::lock::Puzzle;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;

/// Proves each stage from the clues that are face up by then. `None` if one has no short proof.
pub(super) fn stage_by_stage(
    puzzle: &Puzzle,
    notes: &Notes,
    repertoire: Repertoire,
) -> Option<Proof> {
    let (mut whole, mut notes) = (Proof::default(), *notes);
    for stage in puzzle.stages() {
        let face_up = puzzle.first_clues(stage.clues);
        let truth = face_up.settled();
        while !missing(&notes, &truth).is_empty() {
            let proof = to_a_pin(&face_up, &notes, &truth, repertoire, true)?;
            notes = notes.with(&proof.found());
            whole.crossings |= proof.crossings;
            whole.deductions.extend(proof.deductions);
        }
    }
    Some(whole)
}

/// The shortest way to any pin that `truth` has and the notes lack. If it `may_ask`, that can take
/// one question, with no case inside a case.
pub(crate) fn to_a_pin(
    puzzle: &Puzzle,
    notes: &Notes,
    truth: &Notes,
    repertoire: Repertoire,
    may_ask: bool,
) -> Option<Proof> {
    let (planner, crossings) = planner(puzzle, notes, truth, repertoire);
    let by_rules = polished(|banned| planner.reach_a_pin(&mut planner.start.clone(), banned));
    let way = by_rules.map(|it| it.0).or_else(|| may_ask.then(|| planner.ask_for_a_pin())?)?;
    Some(Proof { crossings, deductions: way.deductions })
}

/// The way to all such pins, by rules alone.
pub(crate) fn to_every_pin(
    puzzle: &Puzzle,
    notes: &Notes,
    truth: &Notes,
    repertoire: Repertoire,
) -> Option<Proof> {
    let (Planner { rules, mut start, goal, .. }, crossings) =
        planner(puzzle, notes, truth, repertoire);
    let is_done = |notes: &Notes| notes.known.includes(&goal);
    start.follow(&rules, &[], is_done);
    is_done(&start.notes)
        .then(|| Proof { crossings, deductions: start.cut_back(&rules, goal).deductions })
}

/// The pins that the notes lack. Once the wheels are all placed, what is out needs no saying.
fn missing(notes: &Notes, truth: &Notes) -> Facts {
    let pins = truth.pins() - notes.known;
    let is_open = truth.code().is_some() && notes.code().is_some();
    if is_open { Facts { absent: Symbols::NONE, ..pins } } else { pins }
}

/// A planner whose goal is the missing pins, and the crossings that it starts from.
fn planner<'a>(
    puzzle: &'a Puzzle,
    notes: &Notes,
    truth: &Notes,
    repertoire: Repertoire,
) -> (Planner<'a>, Facts) {
    let mut rules = Rules::new(puzzle, repertoire);
    // A shortlist is worded against every clue, and some of those are still face down.
    rules.tiers.iter_mut().for_each(|tier| tier.retain(|&rule| rule != Rule::Shortlist));
    let crossings = rules.crossings() - notes.known;
    let mut start = Trail::new(Notes::blank(puzzle.lock()));
    start.push(Reason::Given, notes.written());
    start.push(Reason::Given, crossings);
    (Planner { rules, start, truth: *truth, goal: missing(notes, truth), budget: None }, crossings)
}

impl Planner<'_> {
    fn reach_a_pin(&self, trail: &mut Trail, banned: &[Rule]) -> Option<Derivation> {
        trail.follow(&self.rules, banned, |notes| !(self.goal & notes.known).is_empty());
        let reached = (self.goal & trail.notes.known).list().into_iter();
        let ways = reached.map(|pin| trail.cut_back(&self.rules, pin.into()));
        ways.min_by_key(|way| cost(&way.deductions))
    }

    /// Tries every question, and polishes the one that leads to a pin most cheaply.
    fn ask_for_a_pin(&self) -> Option<Derivation> {
        let mut stuck = self.start.clone();
        stuck.follow(&self.rules, &[], |_| false);
        let (questions, length) = (Question::all(&self.rules, &stuck.notes), stuck.len());
        let mut ask = |question, polish| {
            self.take(&mut stuck, Resort::Ask { question, nesting: 0 }, polish)?;
            let way = self.reach_a_pin(&mut stuck, &[]);
            stuck.back_to(length);
            way
        };
        let costs = questions
            .into_iter()
            .filter_map(|it| Some((it, cost(&ask(it, Polish::No)?.deductions))));
        let (best, _) = costs.min_by_key(|&(_, cost)| cost)?;
        ask(best, Polish::Yes)
    }
}
