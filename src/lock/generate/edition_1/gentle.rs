//! One attempt at a gentle puzzle: each clue, read once and in order, moves the notes on.

use super::clue_range;
use crate::lock::generate::Recipe;
use crate::lock::generate::draw::Draw;
use crate::lock::generate::gentle::Opening;
use crate::lock::solve::grade::grade;
use crate::lock::solve::sieve::{Diagram, Space};
use crate::lock::{Clue, Grade, Kind};

/// Puzzles made, of which the one with the lowest rating is kept.
const CONTESTANTS: usize = 6;
/// Clues drawn for each place, of which the most helpful is kept.
const DRAWS_PER_CLUE: usize = 8;

pub(super) fn attempt(
    recipe: &Recipe,
    space: &Space,
    draw: &mut Draw<'_>,
) -> Option<(Vec<Clue>, Grade)> {
    let contestants = (0..CONTESTANTS).filter_map(|_| in_solving_order(recipe, space, draw));
    contestants.min_by_key(|(clues, grade)| (grade.rating(), clues.len()))
}

fn in_solving_order(
    recipe: &Recipe,
    space: &Space,
    draw: &mut Draw<'_>,
) -> Option<(Vec<Clue>, Grade)> {
    let range = clue_range(&recipe.lock);
    // Crossing out alone is not much of a puzzle.
    let most_misses = 1 + recipe.lock.alphabet().len() / 10;
    let is_miss = |clue: &Clue| matches!(clue, Clue::Guess { bulls: 0, cows: Some(0), .. });
    let mut notes = space.everything();
    let mut codes_left = recipe.lock.code_count();
    let mut clues = Vec::new();
    let mut diagrams: Vec<Diagram> = Vec::new();
    while codes_left > 1 {
        let candidates = (0..DRAWS_PER_CLUE).filter_map(|_| {
            let clue = match clues.is_empty().then_some(recipe.opening) {
                Some(Opening::Miss) => draw.miss(),
                Some(Opening::RepeatingMiss) => draw.repeating_miss(),
                Some(Opening::AnyGuess) | None => draw.clue(Kind::Guess),
            }?;
            if is_miss(&clue) && clues.iter().filter(|clue| is_miss(clue)).count() == most_misses {
                return None;
            }
            let diagram = space.compile(&recipe.lock, &clue, None);
            let next = space.outline(&[&diagram], &notes);
            Some((space.count(&[], &next), next, clue, diagram))
        });
        let (left, next, clue, diagram) = candidates.min_by_key(|candidate| candidate.0)?;
        if left == codes_left || clues.len() == *range.end() {
            return None;
        }
        (notes, codes_left) = (next, left);
        clues.push(clue);
        diagrams.push(diagram);
    }
    let grade = grade(space, &diagrams.iter().collect::<Vec<_>>(), 1)?;
    range.contains(&clues.len()).then_some((clues, grade))
}
