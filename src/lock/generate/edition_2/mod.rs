//! Edition 2 of the generator. It works clues first, and keeps a puzzle only if its explanation is
//! worth following. It plans with a list of rules of its own, so the explainer can go on improving.

mod narrow;

use std::ops::RangeInclusive;

use self::narrow::Narrowed;
pub(super) use self::narrow::slots;
use super::words::Vocabulary;
use super::{Generated, Recipe, edition_1};
use crate::common::random::Random;
use crate::common::sort::Arrange;
use crate::lock::deduce::{Proof, Repertoire, prove, prove_within};
use crate::lock::model::notes::Notes;
use crate::lock::solve::grade::grade;
use crate::lock::solve::sieve::{Space, select_all};
use crate::lock::{Difficulty, Kind, Puzzle, Technique};

/// About a second of attempts.
const WORK_LIMIT: u64 = 800_000_000;
/// What an attempt costs besides its sweeps, so that tiny locks reach the limit too.
const ATTEMPT_WORK: usize = 60_000;
/// On some locks no puzzle is within its band. After this many proofs, the nearest is taken.
const PROOFS_FOR_A_BAND: usize = 40;
/// How many proofs are looked through for one that has the technique asked for.
const PROOFS_FOR_A_TECHNIQUE: usize = 600;

/// `None` at the limit on work.
pub(super) fn generate(recipe: &Recipe, seed: u32) -> Option<Generated> {
    let mut choices = Vocabulary::choices(recipe).into_iter();
    // A gentle puzzle is laid out in solving order from its answer, which edition 1 does well.
    if recipe.gentle {
        return choices.find_map(|words| edition_1::generate(recipe, &words, seed));
    }
    // Tiny and huge locks may have no puzzle that is this good, and still one that is fair.
    let fallback = || {
        (!recipe.needs_edition_2()).then(|| edition_1::generate(recipe, &Vocabulary::NONE, seed))?
    };
    choices.find_map(|words| worth_following(recipe, &words, seed)).or_else(fallback)
}

fn worth_following(recipe: &Recipe, words: &Vocabulary, seed: u32) -> Option<Generated> {
    let limit = words.patience().unwrap_or(WORK_LIMIT);
    let (space, mut random) = (Space::new(&recipe.lock), Random::new(seed));
    let (mut nearest, mut proofs) = (None::<(usize, Generated)>, 0);
    while space.work() < limit && proofs < PROOFS_FOR_A_TECHNIQUE {
        space.spend(ATTEMPT_WORK);
        let Some(made) = fair(recipe, words, &space, &mut random) else { continue };
        proofs += 1;
        if let Some(miss) =
            miss(recipe, &made).filter(|miss| nearest.as_ref().is_none_or(|it| *miss < it.0))
        {
            nearest = Some((miss, made));
        }
        if nearest.as_ref().is_some_and(|&(miss, _)| miss == 0 || proofs >= PROOFS_FOR_A_BAND) {
            break;
        }
    }
    nearest.map(|(_, made)| made)
}

/// All the fair puzzles that this much `work` finds, whatever their explanations are like.
pub(super) fn fair_puzzles(recipe: &Recipe, seed: u32, work: u64) -> Vec<Puzzle> {
    let (space, mut random, mut made) = (Space::new(&recipe.lock), Random::new(seed), Vec::new());
    while space.work() < work {
        space.spend(ATTEMPT_WORK);
        made.extend(fair(recipe, &Vocabulary::NONE, &space, &mut random).map(|it| it.puzzle));
    }
    made
}

/// One attempt at a fair puzzle of the right difficulty and mix.
fn fair(
    recipe: &Recipe,
    words: &Vocabulary,
    space: &Space,
    random: &mut Random,
) -> Option<Generated> {
    let Narrowed { mut clues, diagrams, answer, making } =
        narrow::attempt(recipe, words, space, random)?;
    let others = clues.iter().filter(|clue| clue.kind() != Kind::Guess).count();
    let is_mixed_well = match recipe.others {
        0 => 2 * others < clues.len().max(3) || !recipe.kinds.contains(&Kind::Guess),
        wanted => others >= wanted,
    };
    if !is_mixed_well
        || !words.is_well_used(&clues)
        || clues.len() < *edition_1::clue_range(&recipe.lock).start()
    {
        return None;
    }
    let max_depth = recipe.difficulty.map_or(usize::MAX, Difficulty::max_depth);
    let grade = grade(space, &select_all(&diagrams), max_depth)?;
    if recipe.difficulty.is_some_and(|asked| asked != grade.difficulty()) {
        return None;
    }
    // The order they were drawn in would tell which clue settles the last doubt.
    random.shuffle(&mut clues);
    clues.arrange_by_key(|clue| clue.kind() != Kind::Guess);
    Some(Generated { puzzle: Puzzle::new(recipe.lock.clone(), clues).ok()?, answer, grade, making })
}

/// By how much its effort misses its band. `None` if its explanation is too long, or lacks the
/// technique that was asked for.
fn miss(recipe: &Recipe, made: &Generated) -> Option<usize> {
    let (puzzle, wheels) = (&made.puzzle, recipe.lock.wheels());
    let more_wheels = wheels.saturating_sub(4);
    let proof = prove_within(puzzle, Repertoire::EDITION_2, 1_900 + 1_100 * more_wheels)?;
    let uses = |proof: &Proof, wanted| {
        proof.steps().any(|step| Technique::of(puzzle, proof, &step[0]) == wanted)
    };
    let is_wanted = recipe.technique.is_none_or(|wanted| uses(&proof, wanted));
    let (band, effort) = (band(made.grade.difficulty(), wheels), proof.effort());
    (is_wanted && proof.steps().count() <= 10 + 3 * more_wheels)
        .then(|| effort.abs_diff(effort.clamp(*band.start(), *band.end())))
}

/// A puzzle's effort as this edition counts it, whatever becomes of the explainer.
pub fn effort(puzzle: &Puzzle) -> usize {
    prove(puzzle, &Notes::blank(puzzle.lock()), Repertoire::EDITION_2).effort()
}

/// The effort that goes with a difficulty.
pub fn band(difficulty: Difficulty, wheels: usize) -> RangeInclusive<usize> {
    match difficulty {
        Difficulty::Easy => 1..=wheels + 3,
        Difficulty::Medium => wheels + 4..=3 * wheels + 1,
        Difficulty::Hard => 3 * wheels + 2..=usize::MAX,
    }
}
