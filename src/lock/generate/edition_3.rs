//! Edition 3 of the generator: edition 2's method, with clues that suit the lock. On digits and
//! letters the two give the same puzzles, from the same words.

use super::{Generated, Recipe, edition_2};
use crate::lock::Kind;
use crate::lock::model::alphabet::SymbolKind;
use crate::lock::model::kind::comes_naturally;

/// `None` at the limit on work.
pub(super) fn generate(recipe: &Recipe, seed: u32) -> Option<Generated> {
    let lock = &recipe.lock;
    // Without guesses, a puzzle needs every kind that it is allowed.
    if SymbolKind::of(lock.alphabet()) != SymbolKind::Other || !recipe.kinds.contains(&Kind::Guess)
    {
        return edition_2::generate(recipe, seed);
    }
    // Guesses that each have all four arrows would all say much the same.
    let guesses_repeat = recipe.guesses_repeat || lock.alphabet().len() <= lock.wheels();
    let keeping = |keep: &dyn Fn(Kind) -> bool| Recipe {
        kinds: recipe.kinds.iter().copied().filter(|&kind| keep(kind)).collect(),
        guesses_repeat,
        ..recipe.clone()
    };
    let walk = keeping(&|kind| kind == Kind::Guess || kind.is_of_a_walk());
    let is_walk = walk.kinds.len() > 1 && !recipe.gentle;
    let walk = is_walk.then(|| Recipe { others: walk.others.max(1), ..walk });
    walk.and_then(|walk| edition_2::generate(&walk, seed))
        .or_else(|| edition_2::generate(&keeping(&|kind| comes_naturally(kind, lock)), seed))
}
