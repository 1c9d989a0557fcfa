//! What edition 2 of the generator promises beyond fairness.

use std::collections::HashSet;

use picklock::lock::internal::making;
use picklock::lock::{Clue, Difficulty, Edition, Generated, Kind, Lock, Recipe, Technique};
use proptest::prelude::*;

use crate::support::*;

fn recipe(lock: Lock) -> Recipe {
    Recipe::new(lock).edition(Edition::new(2).unwrap())
}

fn made(recipe: &Recipe, count: u32) -> impl Iterator<Item = Generated> {
    (0..count).map(|seed| recipe.generate(seed).unwrap())
}

#[test]
fn every_explanation_is_short_and_a_harder_lock_takes_more_effort() {
    for wheels in [3, 4] {
        let efforts = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let effort = |made: Generated| {
                let steps = made.puzzle().explain().unwrap();
                let length: usize = steps.iter().map(|step| step.text().chars().count()).sum();
                assert!(steps.len() <= 10 && length <= 2_500, "{}", made.puzzle());
                assert_eq!(made.grade().difficulty(), difficulty);
                made.puzzle().effort().unwrap()
            };
            made(&recipe(lock(wheels, DIGITS)).difficulty(difficulty), 25)
                .map(effort)
                .collect::<Vec<_>>()
        });
        assert!(efforts.is_sorted_by(|easier, harder| easier.iter().max() < harder.iter().min()));
    }
}

#[test]
fn each_clue_cuts_its_share_of_what_was_left() {
    for made in made(&recipe(lock(3, DIGITS)).cut(60..=80), 20) {
        let mut drawn = Vec::new();
        let left = making(&made).iter().fold(1_000, |before, (clue, left)| {
            drawn.push(clue.clone());
            let so_far = picklock::lock::Puzzle::new(lock(3, DIGITS), drawn.clone()).unwrap();
            assert_eq!(fitting(&so_far).len() as u64, *left);
            assert!((20 * before..=40 * before).contains(&(100 * left)), "{before} to {left}");
            *left
        });
        assert_eq!(left, 1);
    }
}

#[test]
fn no_guess_is_one_letter_from_the_word() {
    let lock = lock(5, "APRTYO");
    for made in made(&recipe(lock.clone()).code(lock.code("PARTY").unwrap()), 40) {
        assert_eq!(lock.spell(&made.answer()), "PARTY");
        assert!(
            !made.puzzle().clues().iter().any(|it| matches!(it, Clue::Guess { bulls: 4.., .. }))
        );
    }
}

#[test]
fn a_recipe_can_ask_for_a_mix_and_a_technique() {
    for made in made(&recipe(lock(4, DIGITS)).others(2).technique(Technique::AddCounts), 5) {
        assert!(made.puzzle().clues().iter().filter(|it| it.kind() != Kind::Guess).count() >= 2);
        let steps = made.puzzle().explain().unwrap();
        assert!(steps.iter().any(|step| step.technique() == Technique::AddCounts));
    }
}

#[test]
fn a_wish_that_cannot_be_met_is_refused_with_its_cause() {
    let three = || lock(3, DIGITS);
    for (recipe, cause) in [
        (Recipe::new(three()).others(1), "ask for edition 2"),
        (recipe(three()).cut(50..=100), "from 1 to 99"),
        (recipe(three()).gentle().others(1), "gentle"),
        (recipe(three()).kinds(&[Kind::Guess]).others(1), "only guesses"),
        (recipe(three()).cut(1..=2), "wider cut"),
    ] {
        assert!(recipe.generate(1).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn answers_spread_over_nearly_as_many_codes_as_blind_draws_would() {
    let recipe = recipe(lock(3, DIGITS)).difficulty(Difficulty::Easy);
    let answers: HashSet<_> = made(&recipe, 500).map(|made| made.answer()).collect();
    // Blind draws would give about 394.
    assert!(answers.len() > 360, "{}", answers.len());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_puzzle_is_fair(lock in locks(), seed: u32, repeats: bool) {
        let can_differ = lock.alphabet().chars().len() >= lock.wheels();
        let is_plain = repeats || !can_differ;
        let made = if is_plain { recipe(lock) } else { recipe(lock).no_repeats() }.generate(seed)?;
        let (puzzle, answer) = (made.puzzle(), made.answer());
        prop_assert_eq!((fitting(puzzle), puzzle.grade()), (vec![answer], Some(made.grade())));
        prop_assert!(is_plain || answer.iter().collect::<HashSet<_>>().len() == answer.len());
        for clue in 0..puzzle.clues().len() {
            prop_assert!(fitting(&without_clue(puzzle, clue)).len() > 1);
        }
    }
}
