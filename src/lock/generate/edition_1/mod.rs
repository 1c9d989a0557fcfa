//! Edition 1 of the generator. It is frozen: nothing here may change what a seed gives, and it
//! knows only the nine kinds of clue that it was released with.
//!
//! The answer is drawn first and kept while attempts fail. Narrowing down to whichever code is left
//! would favour the codes that are easy to single out; this way all are equally likely, and a
//! chosen code needs no second method.

mod fair;
mod gentle;

use std::ops::RangeInclusive;

use super::draw::{Draw, any_code};
use super::words::Vocabulary;
use super::{Generated, Recipe};
use crate::common::random::Random;
use crate::lock::solve::sieve::Space;
use crate::lock::{Difficulty, Kind, Lock, Puzzle};

/// A few seconds of attempts, after which a request counts as one that cannot be met.
const WORK_LIMIT: u64 = 2_500_000_000;
/// What an attempt costs besides its sweeps, so that tiny locks reach the limit too.
const ATTEMPT_WORK: usize = 60_000;
/// Some codes have no puzzle of some kinds, so a random answer is replaced in the end.
const ATTEMPTS_PER_ANSWER: usize = 2_000;

/// Each kind, and how often it is drawn as seasoning. The quickest to reason with come up most.
const WEIGHTS: [(Kind, usize); 9] = [
    (Kind::Guess, 0),
    (Kind::Has, 2),
    (Kind::Distinct, 2),
    (Kind::Order, 3),
    (Kind::Parity, 2),
    (Kind::Sum, 3),
    (Kind::SumIs, 2),
    (Kind::Neighbours, 1),
    (Kind::Linear, 5),
];

/// `None` at the limit on work. Only later editions give it `words`.
pub(super) fn generate(recipe: &Recipe, words: &Vocabulary, seed: u32) -> Option<Generated> {
    let lock = &recipe.lock;
    let (space, mut random) = (Space::new(lock), Random::new(seed));
    // Beginners do not expect a repeat, so a gentle puzzle has none unless it needs one.
    let has_spare_symbols = lock.alphabet().len() > lock.wheels();
    let repeats = recipe.code_repeats && !(recipe.gentle && has_spare_symbols);
    let attempt = if recipe.gentle { gentle::attempt } else { fair::attempt };
    let limit = words.patience().unwrap_or(WORK_LIMIT);
    while space.work() < limit {
        let answer = recipe.code.or_else(|| words.answer(repeats, &mut random));
        let answer = answer.unwrap_or_else(|| any_code(lock, repeats, &mut random));
        if !recipe.code_repeats && answer.has_repeats() {
            space.spend(ATTEMPT_WORK);
            continue;
        }
        let mut draw = Draw {
            lock,
            answer,
            guesses_repeat: recipe.guesses_repeat,
            aim: if recipe.gentle { Some(Difficulty::Easy) } else { recipe.difficulty },
            words,
            random: &mut random,
        };
        for _ in (0..ATTEMPTS_PER_ANSWER).take_while(|_| space.work() < limit) {
            space.spend(ATTEMPT_WORK);
            let attempted = attempt(recipe, &space, &mut draw);
            if let Some((clues, grade)) = attempted.filter(|it| words.is_well_used(&it.0)) {
                let puzzle = Puzzle::new(lock.clone(), clues).ok()?;
                return Some(Generated { puzzle, answer, grade, making: Vec::new() });
            }
        }
    }
    None
}

/// How many clues a pleasant puzzle on this lock has.
pub(super) fn clue_range(lock: &Lock) -> RangeInclusive<usize> {
    let fewest = match (lock.wheels(), lock.code_count()) {
        (_, ..8) => 1,
        (2, _) | (_, ..27) => 2,
        _ => 3,
    };
    fewest..=8.max(2 * lock.wheels() - 2)
}

/// The kind of a clue that is no guess.
pub(super) fn seasoning(recipe: &Recipe, random: &mut Random) -> Option<Kind> {
    let allowed = WEIGHTS.iter().filter(|(kind, _)| recipe.kinds.contains(kind));
    let mut urn = allowed.flat_map(|&(kind, weight)| std::iter::repeat_n(kind, weight));
    urn.nth(random.below(urn.clone().count()))
}
