//! What makes a stage, and a whole lock, worth playing.

use super::draft::{Argument, Draft, compile};
use crate::lock::deduce::{Deduction, Proof, Repertoire, to_a_pin, to_every_pin};
use crate::lock::generate::Recipe;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::solve::sieve::Space;
use crate::lock::{Clue, Difficulty, Lock, Technique};

/// The most lines that it may take to get from a stage's first pin to its others.
const MOST_FOLLOWING: usize = 2;
/// The most notes that going through a clue's possibilities may rest on.
const MOST_GIVEN: usize = 4;
/// What an argument costs to look for, by rules alone and with a question.
const RULES_WORK: usize = 100_000;
const QUESTION_WORK: usize = 1_000_000;

pub(super) struct Taste {
    pub difficulty: Difficulty,
    /// How many clues may come before the first stage's own.
    pub openings: &'static [usize],
    /// How often a stage may look for an argument with a question, which is slow.
    pub questions_a_stage: usize,
    /// On some locks few drafts have no shortfall. After this much work, the best so far is taken.
    pub patience: u64,
    /// The most that one stage may settle, as [`size`] counts them.
    most_pins: usize,
    /// As many as a phone has room for.
    most_clues: usize,
    /// The cost of an argument, in characters: the ideal, and the most.
    ideal: usize,
    most: usize,
    /// How many stages may check cases.
    most_cases: usize,
}

impl Taste {
    pub fn new(lock: &Lock, difficulty: Difficulty) -> Self {
        let (ideal, most, most_cases, questions_a_stage) = match difficulty {
            Difficulty::Easy => (80, 150, 0, 0),
            Difficulty::Medium => (150, 280, 1, 2),
            Difficulty::Hard => (230, 460, 2, 5),
        };
        let is_large = lock.code_count() > 10_000;
        let openings: &[usize] = match difficulty {
            Difficulty::Easy if !is_large => &[0, 1],
            Difficulty::Easy => &[1],
            _ if lock.code_count() > 100_000 => &[2],
            Difficulty::Medium => &[1],
            Difficulty::Hard => &[1, 2],
        };
        Self {
            difficulty,
            openings,
            questions_a_stage,
            patience: if lock.wheels() > 4 { 250_000_000 } else { 100_000_000 },
            most_pins: if lock.alphabet().len() > 12 { 6 } else { 4 },
            most_clues: lock.wheels() + 4 + usize::from(is_large),
            ideal,
            // Naming all the letters that go out together is no harder for there being many.
            most: most + 5 * lock.alphabet().len().saturating_sub(10),
            most_cases,
        }
    }

    /// `next` as a stage that follows `draft`, and how dull it is. `None` if it is not fit to be one.
    pub fn weigh(
        &self,
        recipe: &Recipe,
        space: &Space,
        draft: &Draft,
        mut next: Draft,
        questions: &mut usize,
    ) -> Option<(usize, Draft)> {
        let pinned = draft.truth.only(&draft.truth.pins());
        if !self.keeps_pace(&next, &(next.truth.pins() - pinned.known)) {
            return None;
        }
        let clue = compile(space, &recipe.lock, next.puzzle.clues().last()?);
        let alone = space.outline(&[&clue], &pinned.outline());
        let is_joint = pinned.narrowed_to(&alone).pins() == pinned.pins();
        let breathers = draft.stages.iter().filter(|stage| !stage.is_joint).count();
        // A stage that its own clue settles is a breather. Each takes two harder stages before it.
        if !is_joint && !self.is_easy() && 3 * breathers + 2 > draft.stages.len() {
            return None;
        }
        let cases = draft.ideas().filter(|&idea| idea == Technique::Suppose).count();
        let may_ask = cases < self.most_cases
            && (self.difficulty == Difficulty::Hard || !draft.stages.is_empty());
        let argue = |may_ask| {
            space.spend(if may_ask { QUESTION_WORK } else { RULES_WORK });
            to_a_pin(&next.puzzle, &pinned, &next.truth, Repertoire::EDITION_2, may_ask)
        };
        let proof = argue(false).or_else(|| {
            *questions = questions.checked_sub(1).filter(|_| may_ask)?;
            argue(true)
        });
        let proof =
            proof.filter(|proof| proof.cost() <= self.most && !is_laborious(&next, proof))?;
        let proved = pinned.with(&proof.found());
        let rest = to_every_pin(&next.puzzle, &proved, &next.truth, Repertoire::AT_A_GLANCE)?;
        let following = Some(rest.effort())
            .filter(|&lines| lines <= MOST_FOLLOWING + usize::from(next.left == 1))?;
        let argument = Argument { idea: idea_of(&next, &proof)?, cost: proof.cost(), is_joint };
        // A clue that states its own pin is no puzzle, so it may only open an easy lock.
        if argument.idea == Technique::CrossOff && !(self.is_easy() && draft.stages.is_empty()) {
            return None;
        }
        let is_wanted = recipe.technique == Some(argument.idea)
            && draft.ideas().all(|idea| idea != argument.idea)
            || (draft.others() + 1..=recipe.others).contains(&next.others());
        let dullness = self.dullness(draft, argument) + 15 * following;
        next.stages.push(argument);
        Some((dullness + if is_wanted { 0 } else { 200 }, next))
    }

    fn is_easy(&self) -> bool {
        self.difficulty == Difficulty::Easy
    }

    /// Whether a stage settles a few pins, and leaves few enough for the clues that there is still
    /// room for.
    fn keeps_pace(&self, next: &Draft, new: &Facts) -> bool {
        let (lock, truth) = (next.puzzle.lock(), &next.truth);
        let stages = next.stages.len() + 1;
        if !(1..=self.most_pins).contains(&size(next, new)) {
            return false;
        } else if next.left == 1 {
            let is_modest = 3 * new.len() <= lock.alphabet().len() + lock.wheels() + 3;
            return is_modest && stages >= lock.wheels();
        }
        // Each clue about halves the codes at the least.
        let to_come = (self.most_clues - next.puzzle.clues().len()).min(next.left.ilog2() as usize);
        let unsettled = 2 * truth.open_wheels().count() - truth.homeless().len();
        unsettled <= 2 * to_come + usize::from(to_come > 0)
    }

    /// It prefers a new idea, and arguments that start short and build.
    fn dullness(&self, draft: &Draft, Argument { idea, cost, is_joint }: Argument) -> usize {
        let ideal = self.ideal * (6 + draft.stages.len().min(4)) / 8;
        let uses = draft.ideas().filter(|&earlier| earlier == idea).count();
        let is_again = draft.ideas().last() == Some(idea);
        100 * cost.abs_diff(ideal) / self.ideal
            + 30 * uses
            + 30 * usize::from(is_again)
            + 25 * usize::from(!is_joint)
            + 20 * usize::from(idea == Technique::Suppose)
    }

    /// By how much a whole lock lacks ideas, is easier than its label, or ends limply.
    pub fn shortfall(&self, draft: &Draft) -> usize {
        let mut ideas = Vec::new();
        draft.ideas().for_each(|idea| ideas.extend((!ideas.contains(&idea)).then_some(idea)));
        let lacking = (4 - usize::from(self.is_easy())).saturating_sub(ideas.len());
        let short_of = |cost: usize| (3 * self.ideal / 4).saturating_sub(cost);
        let finale = draft.stages.last().map_or(0, |stage| stage.cost);
        30 * lacking + short_of(draft.cost() / draft.stages.len()) + short_of(finale) / 3
    }
}

/// Symbols that no guess names go out together, so they count as one.
fn size(draft: &Draft, pins: &Facts) -> usize {
    let named = draft.puzzle.clues().iter().fold(Symbols::NONE, |named, clue| match clue {
        Clue::Guess { guess, .. } => named | guess.used(),
        _ => named,
    });
    pins.len() - (pins.absent - named).len().saturating_sub(1)
}

/// Whether a line is only a long list to go through.
fn is_laborious(draft: &Draft, proof: &Proof) -> bool {
    proof.deductions.iter().any(|deduction| {
        let idea = Technique::of(&draft.puzzle, proof, deduction);
        matches!(deduction, Deduction::Inference(it) if it.given.len() > MOST_GIVEN)
            && matches!(idea, Technique::ListWays | Technique::Neighbours)
    })
}

/// Supposing and splitting feel alike, so they count as one idea.
fn idea_of(draft: &Draft, proof: &Proof) -> Option<Technique> {
    Some(match proof.deductions.iter().max_by_key(|deduction| deduction.cost())? {
        Deduction::Split(_) => Technique::Suppose,
        deduction => Technique::of(&draft.puzzle, proof, deduction),
    })
}
