//! One attempt at a fair puzzle: narrow down, drop what is needless, grade.

use super::{clue_range, seasoning};
use crate::lock::generate::Recipe;
use crate::lock::generate::draw::Draw;
use crate::lock::generate::rejected::Rejected;
use crate::lock::solve::grade::grade;
use crate::lock::solve::sieve::{Diagram, Space};
use crate::lock::{Clue, Difficulty, Grade, Kind};

/// Clues drawn for one place before the attempt is given up.
const DRAWS_PER_CLUE: usize = 40;
/// Of those, how many are seasoning (clues that are no guesses) before a guess may take the place.
const SEASONING_DRAWS: usize = 4;

type Chosen = Vec<(Clue, Diagram)>;

pub(super) fn attempt(
    recipe: &Recipe,
    space: &Space,
    draw: &mut Draw<'_>,
) -> Option<(Vec<Clue>, Grade)> {
    let mut chosen = narrow_down(recipe, space, draw)?;
    drop_needless(space, &mut chosen);
    let guesses = chosen.iter().filter(|(clue, _)| clue.kind() == Kind::Guess).count();
    let mostly_guesses = 2 * guesses > chosen.len()
        || (guesses, chosen.len()) == (1, 2)
        || !recipe.kinds.contains(&Kind::Guess);
    if !mostly_guesses || !clue_range(&recipe.lock).contains(&chosen.len()) {
        return None;
    }
    let max_depth = recipe.difficulty.map_or(usize::MAX, Difficulty::max_depth);
    let grade = grade(space, &diagrams(&chosen), max_depth)?;
    if recipe.difficulty.is_some_and(|asked| asked != grade.difficulty()) {
        return None;
    }
    // The order they were drawn in would tell which clue settles the last doubt.
    draw.random.shuffle(&mut chosen);
    let (mut clues, others): (Vec<_>, Vec<_>) =
        chosen.into_iter().map(|(clue, _)| clue).partition(|clue| clue.kind() == Kind::Guess);
    clues.extend(others);
    Some((clues, grade))
}

/// Adds clues that each cut what is left by a bounded share, until only the answer is left.
fn narrow_down(recipe: &Recipe, space: &Space, draw: &mut Draw<'_>) -> Option<Chosen> {
    let everything = space.everything();
    let slots = *clue_range(&recipe.lock).end();
    let guesses_allowed = recipe.kinds.contains(&Kind::Guess);
    let seasonings = if guesses_allowed { draw.random.pick(&[0, 1, 1, 2]) } else { slots };
    let mut left = recipe.lock.code_count();
    // No clue may do much more than a third of the work. Weaker clues lean on each other more.
    let deepest_cut =
        4 + root(left, 3) * if recipe.difficulty == Some(Difficulty::Hard) { 1 } else { 2 };
    let mut chosen = Chosen::with_capacity(slots);
    while left > 1 {
        let free_slots = slots.checked_sub(chosen.len()).filter(|&free| free > 0)?;
        let mut rejected = Rejected::default();
        let (clue, (diagram, kept)) = (0..DRAWS_PER_CLUE).find_map(|turn| {
            let season = chosen.len() < seasonings && (turn < SEASONING_DRAWS || !guesses_allowed);
            let seasoning = season.then(|| seasoning(recipe, draw.random)).flatten();
            let kind = seasoning.unwrap_or(Kind::Guess);
            let twice = seasoning.is_some() && chosen.iter().any(|(clue, _)| clue.kind() == kind);
            if twice && guesses_allowed {
                return None;
            }
            let clue = draw.clue(kind)?;
            let passed = rejected.test(space, &clue, || {
                let diagram = space.compile(&recipe.lock, &clue, None);
                let mut clues = diagrams(&chosen);
                clues.push(&diagram);
                // A guess must keep pace with the slots that are left; seasoning need only help.
                let pace = if seasoning.is_some() { 1 } else { root(left, free_slots as u32) };
                let most = (left * 3 / 4).min(left / pace);
                let kept = space.count_up_to(&clues, &everything, most + 1);
                (left / deepest_cut..=most).contains(&kept).then_some((diagram, kept))
            })?;
            Some((clue, passed))
        })?;
        chosen.push((clue, diagram));
        left = kept;
    }
    Some(chosen)
}

/// Goes from last to first, so that the seasoning, which was drawn first, is the last to go.
fn drop_needless(space: &Space, chosen: &mut Chosen) {
    // The last clue drawn is always needed.
    for index in (0..chosen.len().saturating_sub(1)).rev() {
        let mut others = diagrams(chosen);
        others.remove(index);
        if space.count_up_to(&others, &space.everything(), 2) == 1 {
            chosen.remove(index);
        }
    }
}

fn diagrams(chosen: &Chosen) -> Vec<&Diagram> {
    let mut diagrams = Vec::with_capacity(chosen.len() + 1);
    diagrams.extend(chosen.iter().map(|(_, diagram)| diagram));
    diagrams
}

/// The `degree`th root of `number`, rounded down.
fn root(number: u64, degree: u32) -> u64 {
    if degree == 1 {
        return number;
    }
    (1..).take_while(|root: &u64| root.saturating_pow(degree) <= number).last().unwrap_or(1)
}
