//! From all codes down to one, a clue at a time, with no answer chosen.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::common::random::Random;
use crate::lock::generate::Recipe;
use crate::lock::generate::draw::{Draw, any_code};
use crate::lock::generate::edition_1::{clue_range, seasoning};
use crate::lock::generate::rejected::Rejected;
use crate::lock::generate::words::Vocabulary;
use crate::lock::solve::sieve::{Diagram, Space, select, select_all};
use crate::lock::{Clue, Code, Kind};

/// The percentage of the codes left that a clue strikes out, unless the recipe gives another.
const USUAL_CUT: RangeInclusive<u8> = 25..=99;
/// How many clues a recipe's own cut may lead to.
const MAX_CUT_CLUES: usize = 20;
/// Clues drawn for one place before the attempt is given up.
const DRAWS_PER_CLUE: usize = 40;
/// Of those, how many are no guess before a guess may take the place.
const SEASONING_DRAWS: usize = 6;
/// From this few, the codes that are left are listed. With more, one is found by trying.
const MAX_LISTED: u64 = 400;

/// Clues that fit one code, none to spare.
pub(super) struct Narrowed {
    pub clues: Vec<Clue>,
    pub diagrams: Vec<Rc<Diagram>>,
    pub answer: Code,
    /// Every clue that was drawn, with the codes that it left.
    pub making: Vec<(Clue, u64)>,
}

/// The most clues that an attempt draws. It must end with fewer, once the needless ones are dropped.
pub fn slots(recipe: &Recipe) -> usize {
    if recipe.cut.is_some() { MAX_CUT_CLUES } else { *clue_range(&recipe.lock).end() + 1 }
}

pub(super) fn attempt(
    recipe: &Recipe,
    words: &Vocabulary,
    space: &Space,
    random: &mut Random,
) -> Option<Narrowed> {
    let (lock, everything) = (&recipe.lock, space.everything());
    let slots = slots(recipe);
    let cut = recipe.cut.clone().unwrap_or(USUAL_CUT);
    let has_guesses = recipe.kinds.contains(&Kind::Guess);
    let others = if has_guesses { random.pick(&[0, 1, 1, 2]).max(recipe.others) } else { slots };
    let (mut clues, mut diagrams, mut making) = (Vec::<Clue>::new(), Vec::new(), Vec::new());
    let code = recipe.code.or_else(|| words.answer(recipe.code_repeats, random));
    let mut left = lock.code_count();
    while left > 1 {
        let all = select_all(&diagrams);
        let listed = (left <= MAX_LISTED).then(|| space.list(&all, &everything, usize::MAX));
        let kept_after = |percent: &u8| left * u64::from(100 - percent);
        let allowed = kept_after(cut.end()).div_ceil(100)..=kept_after(cut.start()) / 100;
        let mut rejected = Rejected::default();
        let (clue, (diagram, kept)) = (0..DRAWS_PER_CLUE).find_map(|turn| {
            let is_seasoning = clues.len() < others && (turn < SEASONING_DRAWS || !has_guesses);
            let kind =
                is_seasoning.then(|| other_kind(recipe, random)).flatten().unwrap_or(Kind::Guess);
            let is_once_only =
                has_guesses && !matches!(kind, Kind::Guess | Kind::Linear | Kind::Formula);
            if is_once_only && clues.iter().any(|clue| clue.kind() == kind) {
                return None;
            }
            // A clue is drawn to be true of a random code that is left, so some code still fits.
            let answer =
                code.unwrap_or_else(|| any_left(recipe, &clues, listed.as_deref(), random));
            let (guesses_repeat, aim) = (recipe.guesses_repeat, recipe.difficulty);
            let clue = Draw { lock, answer, guesses_repeat, aim, words, random }.clue(kind)?;
            // The host's own words may nearly spell the code, since a spelling list's often do.
            let is_fit = !all_but_spells(&clue) || words.is_own(&clue);
            let passed = rejected.test(space, &clue, || {
                let diagram = is_fit.then(|| space.compile(lock, &clue, None))?;
                let with_it = [&all[..], &[&diagram]].concat();
                let kept = space.count_up_to(&with_it, &everything, allowed.end() + 1);
                allowed.contains(&kept).then_some((diagram, kept))
            })?;
            Some((clue, passed))
        })?;
        making.push((clue.clone(), kept));
        clues.push(clue);
        diagrams.push(Rc::new(diagram));
        left = (clues.len() < slots || kept == 1).then_some(kept)?;
    }
    let answer = *space.list(&select_all(&diagrams), &everything, 1).first()?;
    // From last to first, so that the clues that are no guesses are the last to go.
    for index in (0..clues.len()).rev().skip(1) {
        let others = select(&diagrams, (0..diagrams.len()).filter(|&other| other != index));
        if space.count_up_to(&others, &everything, 2) == 1 {
            clues.remove(index);
            diagrams.remove(index);
        }
    }
    let is_wanted = (recipe.code_repeats || !answer.has_repeats()) && clues.len() < slots;
    is_wanted.then_some(Narrowed { clues, diagrams, answer, making })
}

/// A kind of clue other than a guess.
fn other_kind(recipe: &Recipe, random: &mut Random) -> Option<Kind> {
    // No recipe has these before edition 3.
    let of_a_walk = Vec::from_iter(recipe.kinds.iter().copied().filter(|kind| kind.is_of_a_walk()));
    let has_others = recipe.kinds.iter().any(|&kind| kind != Kind::Guess && !kind.is_of_a_walk());
    if !of_a_walk.is_empty() && (!has_others || random.one_in(2)) {
        return Some(random.pick(&of_a_walk));
    }
    let older = seasoning(recipe, random);
    let is_formula = recipe.kinds.contains(&Kind::Formula) && (older.is_none() || random.one_in(4));
    if is_formula { Some(Kind::Formula) } else { older }
}

fn any_left(recipe: &Recipe, clues: &[Clue], listed: Option<&[Code]>, random: &mut Random) -> Code {
    loop {
        let code = match listed {
            Some(codes) => random.pick(codes),
            None => any_code(&recipe.lock, true, random),
        };
        // A code with a forbidden repeat is taken now and then, since no other may be left.
        let is_shunned = !recipe.code_repeats && code.has_repeats() && !random.one_in(50);
        if !is_shunned && clues.iter().all(|clue| clue.fits(&recipe.lock, &code)) {
            return code;
        }
    }
}

/// A guess that is the answer but for one symbol, or for one swap.
fn all_but_spells(clue: &Clue) -> bool {
    let Clue::Guess { guess, bulls, cows } = *clue else { return false };
    match guess.len() - usize::from(bulls) {
        1 => guess.len() > 2,
        2 => guess.len() > 3 && cows == Some(2),
        _ => false,
    }
}
