//! Gentle puzzles on locks that are too crowded for the editions' own method.
//!
//! That opens with a guess of different symbols in which nothing is right, which 4 wheels of 1 to 6
//! have no room for. What a seed gives here is as frozen as in the editions.

use super::words::Vocabulary;
use super::{Generated, Recipe, edition_1};

/// The first clue of a gentle puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    /// A guess in which nothing is right.
    Miss,
    /// The same, and it may repeat a symbol though the other guesses do not.
    RepeatingMiss,
    AnyGuess,
}

/// Whether the editions' method is sure to find nothing, and need not be waited for.
pub(super) fn is_crowded(recipe: &Recipe) -> bool {
    let lacks_different_symbols = !recipe.guesses_repeat
        && recipe.lock.is_plain()
        && unused_symbols(recipe) < recipe.lock.wheels()
        && Vocabulary::choices(recipe).iter().all(Vocabulary::is_empty);
    unused_symbols(recipe) == 0 || lacks_different_symbols
}

/// The most symbols that the answer can leave out.
fn unused_symbols(recipe: &Recipe) -> usize {
    let (symbols, wheels) = (recipe.lock.alphabet().len(), recipe.lock.wheels());
    let used = match recipe.code {
        Some(code) => code.used().len(),
        // A random answer repeats no symbol where it need not.
        None if recipe.lock.is_plain() && symbols > wheels || !recipe.code_repeats => wheels,
        None => 1,
    };
    symbols - used
}

/// Tries the forms that the lock has room for, from the nearest to the usual one.
pub(super) fn generate(recipe: &Recipe, seed: u32) -> Option<Generated> {
    let can_miss = unused_symbols(recipe) > 0;
    let has_spare_symbols = recipe.lock.alphabet().len() > recipe.lock.wheels();
    let attempt = |opening, guesses_repeat| {
        let recipe = Recipe { opening, guesses_repeat, ..recipe.clone() };
        edition_1::generate(&recipe, &Vocabulary::NONE, seed)
    };
    let forms = [
        (can_miss && has_spare_symbols && !recipe.guesses_repeat, Opening::RepeatingMiss, false),
        (can_miss, Opening::Miss, true),
        (true, Opening::AnyGuess, true),
    ];
    let mut possible = forms.into_iter().filter(|&(is_possible, ..)| is_possible);
    possible.find_map(|(_, opening, guesses_repeat)| attempt(opening, guesses_repeat))
}
