use std::collections::{HashMap, HashSet};

use picklock::lock::{Clue, Difficulty, Error, Formula, Generated, Kind, Recipe};

use crate::support::*;

fn assert_fair(made: &Generated) {
    let puzzle = made.puzzle();
    assert_eq!(fitting(puzzle), [made.answer()], "{puzzle}");
    for (index, clue) in puzzle.clues().iter().enumerate() {
        assert!(
            fitting(&without_clue(puzzle, index)).len() > 1,
            "clue {index} is spare in {puzzle}"
        );
        assert!(!matches!(clue, Clue::Guess { guess, .. } if *guess == made.answer()));
    }
    assert_eq!(puzzle.grade(), Some(made.grade()));
}

fn batch(recipe: &Recipe, count: u32) -> impl Iterator<Item = Generated> {
    (0..count).map(|seed| recipe.generate(seed).unwrap())
}

fn refusal(recipe: Recipe) -> String {
    recipe.generate(1).unwrap_err().to_string()
}

#[test]
fn puzzles_are_fair_pleasant_and_of_the_difficulty_asked() {
    for (lock, count) in [
        (lock(3, DIGITS), 40),
        (lock(4, DIGITS), 6),
        (lock(4, "ABCDEF"), 10),
        (lock(5, "↑→↓←"), 10),
    ] {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            for made in batch(&Recipe::new(lock.clone()).difficulty(difficulty), count) {
                assert_fair(&made);
                assert_eq!(made.grade().difficulty(), difficulty);
                let clues = made.puzzle().clues();
                let others = clues.iter().filter(|clue| clue.kind() != Kind::Guess).count();
                assert!((3..=8).contains(&clues.len()) && others <= 2 && 2 * others < clues.len());
            }
        }
    }
}

#[test]
fn every_kind_turns_up_and_guesses_repeat_no_symbol() {
    let mut kinds = HashSet::new();
    for made in batch(&Recipe::new(lock(3, DIGITS)), 1000) {
        for clue in made.puzzle().clues() {
            kinds.insert(clue.kind());
            if let Clue::Guess { guess, .. } = clue {
                assert_eq!(HashSet::<_>::from_iter(guess.iter()).len(), 3);
            }
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn answers_spread_evenly_over_the_codes() {
    let mut times = HashMap::new();
    for made in batch(&Recipe::new(lock(3, "1234")).difficulty(Difficulty::Medium), 64 * 50) {
        *times.entry(made.answer()).or_insert(0) += 1;
    }
    assert_eq!(times.len(), 64);
    assert!(times.values().all(|times| (25..=80).contains(times)), "{times:?}");
}

#[test]
fn a_chosen_code_becomes_the_answer() {
    for text in ["000", "042", "4071", "9999"] {
        let lock = lock(text.len(), DIGITS);
        let code = lock.code(text).unwrap();
        let made = Recipe::new(lock).code(code).difficulty(Difficulty::Medium).generate(1).unwrap();
        assert_eq!(made.answer(), code);
        assert_fair(&made);
    }
}

#[test]
fn kinds_and_repeats_can_be_restricted() {
    for kinds in [&[Kind::Guess][..], &[Kind::Guess, Kind::Sum], &[Kind::Linear, Kind::Parity]] {
        for made in batch(&Recipe::new(lock(3, DIGITS)).kinds(kinds).no_repeats(), 20) {
            assert_fair(&made);
            assert!(made.puzzle().clues().iter().all(|clue| kinds.contains(&clue.kind())));
            assert_eq!(HashSet::<_>::from_iter(made.answer().iter()).len(), 3);
        }
    }
}

#[test]
fn gentle_puzzles_open_with_a_miss_and_rate_below_other_easy_ones() {
    let recipe = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Easy);
    let gentle: Vec<_> = batch(&recipe.clone().gentle(), 30).collect();
    for made in &gentle {
        let puzzle = made.puzzle();
        assert_eq!(fitting(puzzle), [made.answer()]);
        assert_eq!(made.grade().difficulty(), Difficulty::Easy);
        assert!(matches!(puzzle.clues()[0], Clue::Guess { bulls: 0, cows: Some(0), .. }));
    }
    let rating = |made: Generated| made.grade().rating();
    assert!(gentle.into_iter().map(rating).sum::<u32>() < batch(&recipe, 30).map(rating).sum());
}

#[test]
fn gentle_puzzles_are_made_on_crowded_locks() {
    let (arrows, colours) = ("↑→↓←", "🔴🟠🟡🟢🔵🟣");
    for (wheels, alphabet, code) in [
        (4, "123456", None),
        (4, colours, None),
        (4, arrows, None),
        (4, arrows, Some("↑→↓←")),
        (6, arrows, Some("↑↑↓↓←→")),
        (6, DIGITS, None),
        (6, DIGITS, Some("140387")),
        (6, DIGITS, Some("251219")),
    ] {
        let lock = lock(wheels, alphabet);
        let code = code.map(|code| lock.code(code).unwrap());
        let recipe = code.into_iter().fold(Recipe::new(lock.clone()).gentle(), Recipe::code);
        for made in batch(&recipe, 3) {
            let (puzzle, answer) = (made.puzzle(), made.answer());
            assert_eq!(puzzle.solve().answer(), code.or(Some(answer)), "{puzzle}");
            assert_eq!(puzzle.grade().unwrap().difficulty(), Difficulty::Easy, "{puzzle}");
            let uses_all = alphabet.chars().all(|symbol| lock.spell(&answer).contains(symbol));
            let is_miss = matches!(puzzle.clues()[0], Clue::Guess { bulls: 0, cows: Some(0), .. });
            assert_eq!(is_miss, !uses_all, "{puzzle}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_gets_its_reason() {
    let three = || Recipe::new(lock(3, DIGITS));
    let hard_on_two = Recipe::new(lock(2, DIGITS)).difficulty(Difficulty::Hard);
    assert!(refusal(hard_on_two).contains("no fair hard puzzle on 2 wheels"));
    assert!(refusal(Recipe::new(lock(8, DIGITS))).contains("12,000,000"));
    assert!(refusal(Recipe::new(lock(3, "AB")).no_repeats()).contains("as many symbols as wheels"));
    assert!(
        refusal(Recipe::new(lock(3, "ABC")).kinds(&[Kind::Sum])).contains("alphabet of digits")
    );
    assert!(refusal(three().gentle().difficulty(Difficulty::Hard)).contains("always easy"));
    assert!(
        refusal(three().code(lock(3, DIGITS).code("112").unwrap()).no_repeats())
            .contains("repeats a symbol")
    );
}

#[test]
fn the_variants_that_promise_a_sentence_hold_one() {
    let refused = Recipe::new(lock(3, DIGITS)).kinds(&[]).generate(1).unwrap_err();
    assert_eq!(refused, Error::Unmeetable("no kind of clue is allowed".into()));
    let cause = "it needs a comparison at its end";
    assert_eq!("A + B".parse::<Formula>(), Err(Error::Formula(cause.into())));
}
