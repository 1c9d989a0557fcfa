//! Class sets, and the verdict on clues written by hand.

use std::collections::HashSet;

use picklock::lock::internal::{
    ClassSet, KINDS, Review, Sharing, comes_naturally, without_spare_clues,
};
use picklock::lock::{Clue, Difficulty, Kind, Puzzle, Recipe, Riddle};
use picklock::play::lock::Unplayable;
use picklock::support::Language;
use picklock::words::{sentence, unnumbered};
use proptest::prelude::*;

use crate::support::*;

fn for_4071() -> Recipe {
    let lock = lock(4, DIGITS);
    Recipe::new(lock.clone()).code(lock.code("4071").unwrap()).difficulty(Difficulty::Easy)
}

fn answers(recipe: &Recipe, count: usize, sharing: Sharing) -> (HashSet<String>, Option<String>) {
    let set = ClassSet::generate(recipe, count, sharing, 1).unwrap();
    let lock = set.puzzles[0].puzzle().lock();
    let clue_sets = set.puzzles.iter().map(|made| {
        let mut sentences = made.puzzle().sentences();
        sentences.sort();
        sentences
    });
    assert_eq!(clue_sets.collect::<HashSet<_>>().len(), count);
    let answer = |puzzle| match fitting(puzzle)[..] {
        [code] => lock.spell(&code),
        _ => panic!("not one solution: {puzzle}"),
    };
    let answers = set.puzzles.iter().map(|made| answer(made.puzzle())).collect();
    (answers, set.padlock.map(|code| lock.spell(&code)))
}

#[test]
fn a_race_has_one_code_and_different_clues() {
    assert_eq!(answers(&for_4071(), 30, Sharing::Same), (["4071".to_owned()].into(), None));
    assert_eq!(answers(&Recipe::new(lock(3, DIGITS)), 30, Sharing::Same).0.len(), 1);
}

#[test]
fn sheets_that_add_up_to_a_padlock_never_share_a_code_with_it_or_each_other() {
    let (codes, padlock) = answers(&for_4071(), 30, Sharing::Add);
    assert_eq!((codes.len(), padlock.as_deref()), (30, Some("4071")));

    let tiny = Recipe::new(lock(2, "ABCD"));
    let (codes, padlock) = answers(&tiny, 15, Sharing::Add);
    assert_eq!((codes.len(), codes.contains(&padlock.unwrap())), (15, false));
    assert_eq!(
        ClassSet::generate(&tiny, 16, Sharing::Add, 1).unwrap_err().to_string(),
        "these settings give only about 15 different puzzles, not 16"
    );
}

#[test]
fn the_verdict_tells_one_from_several_from_none() {
    let classic = puzzle(CLASSIC);
    let review = Review::of(&classic, None, Language::English, 1).unwrap();
    assert_eq!(review.grade, Ok(classic.grade().unwrap()));
    assert_eq!(without_spare_clues(&classic), with_clues(&classic, 0..3));

    let review =
        Review::of(&puzzle("682 - one bull\n682 - two bulls"), None, Language::English, 1).unwrap();
    assert_eq!((review.grade, review.next_clue), (Err(Unplayable::NoCode), None));

    let loose = with_clues(&classic, 0..2);
    let review = Review::of(&loose, loose.lock().code("999").ok(), Language::English, 1).unwrap();
    assert_eq!((review.grade, review.next_clue), (Err(Unplayable::SeveralCodes), None));
    assert!(review.objection.unwrap().to_string().starts_with("Clue 1 rules that out: 999"));
}

#[test]
fn two_offered_clues_mend_a_puzzle_that_has_lost_one_and_neither_names_every_digit() {
    for seed in 0..20 {
        let made = for_4071().generate(seed).unwrap();
        let mut draft = without_clue(made.puzzle(), 0);
        for _ in 0..2 {
            let review = Review::of(&draft, Some(made.answer()), Language::English, 1).unwrap();
            let Some((clue, _)) = review.next_clue else { break };
            if let Clue::Guess { bulls, cows, .. } = clue {
                assert!(bulls + cows.unwrap() < 4, "{draft}");
            }
            draft = Puzzle::new(draft.lock().clone(), [draft.clues(), &[clue]].concat()).unwrap();
        }
        assert_eq!(fitting(&draft), [made.answer()], "{draft}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn taking_each_offer_ends_at_the_wanted_code(mut draft in solvable_puzzles(), seed: u32) {
        let codes = fitting(&draft);
        let wanted = codes[seed as usize % codes.len()];
        while let Some((clue, left)) = Review::of(&draft, Some(wanted), Language::English, seed)?.next_clue {
            let text = unnumbered(&draft) + &sentence(draft.lock(), &clue);
            draft = Riddle::read(&text)?.puzzle().clone();
            prop_assert_eq!(fitting(&draft).len() as u64, left);
        }
        prop_assert_eq!(fitting(&draft), [wanted]);
    }

    #[test]
    fn the_examples_are_true_of_a_code_that_fits_and_read_back(draft in solvable_puzzles(), seed: u32) {
        let (lock, examples) = (draft.lock(), Review::of(&draft, None, Language::English, seed)?.examples);
        let kinds = KINDS.iter().filter(|&&it| it != Kind::Formula && comes_naturally(it, lock)).count();
        // Some codes have no formula worth saying.
        let others = examples.iter().map(|clue| clue.kind()).filter(|&kind| kind != Kind::Formula);
        prop_assert_eq!(others.collect::<HashSet<_>>().len(), kinds);
        let all = Puzzle::new(lock.clone(), [draft.clues(), &examples].concat())?;
        prop_assert!(!fitting(&all).is_empty());
        prop_assert_eq!(fitting(Riddle::read(&unnumbered(&all))?.puzzle()), fitting(&all));
    }

    #[test]
    fn without_spare_clues_the_same_codes_fit_and_every_clue_is_needed(draft in solvable_puzzles()) {
        let (lean, codes) = (without_spare_clues(&draft), fitting(&draft));
        prop_assert_eq!(&fitting(&lean), &codes);
        for clue in 0..lean.clues().len() {
            prop_assert!(fitting(&without_clue(&lean, clue)).len() > codes.len());
        }
    }
}
