use picklock::lock::{Clue, Code, Comparison, Difficulty, Fact, Puzzle, Recipe};
use proptest::prelude::*;

use crate::support::*;

fn holds(fact: Fact, code: &Code) -> bool {
    match fact {
        Fact::At(wheel, symbol) => code[wheel] == symbol,
        Fact::NotAt(wheel, symbol) => code[wheel] != symbol,
        Fact::Present(symbol) => code.contains(&symbol),
        Fact::Absent(symbol) => !code.contains(&symbol),
        _ => unreachable!(),
    }
}

fn every_fact(puzzle: &Puzzle) -> Vec<Fact> {
    let (lock, mut facts) = (puzzle.lock(), Vec::new());
    for symbol in lock.alphabet().chars().iter().map(|&c| lock.alphabet().symbol(c).unwrap()) {
        facts.extend([Fact::Present(symbol), Fact::Absent(symbol)]);
        facts.extend((0..lock.wheels()).map(|wheel| Fact::NotAt(wheel, symbol)));
    }
    facts
}

/// Of `notes`, the codes that agree with every fact true of all of `codes`.
fn noted(puzzle: &Puzzle, mut notes: Vec<Code>, codes: &[Code]) -> Vec<Code> {
    for fact in every_fact(puzzle) {
        if codes.iter().all(|code| holds(fact, code)) {
            notes.retain(|code| holds(fact, code));
        }
    }
    notes
}

fn fitting_clues(puzzle: &Puzzle, notes: &[Code], clues: &[usize]) -> Vec<Code> {
    let cited = with_clues(puzzle, clues.iter().copied());
    notes.iter().copied().filter(|code| cited.broken_by(code).unwrap().is_empty()).collect()
}

/// Depth straight from its definition.
fn plain_depth(puzzle: &Puzzle) -> usize {
    let count = puzzle.clues().len();
    let mut notes = fitting(&with_clues(puzzle, []));
    let solves = |&depth: &usize| loop {
        let before = notes.len();
        for group in (0..1_u32 << count).filter(|group| group.count_ones() as usize == depth) {
            let clues: Vec<_> = (0..count).filter(|clue| group >> clue & 1 == 1).collect();
            notes = noted(puzzle, notes.clone(), &fitting_clues(puzzle, &notes, &clues));
        }
        if notes.len() == before {
            return before == 1;
        }
    };
    (1..=count).find(solves).unwrap()
}

/// Holds every step to soundness, and the last notes to all that the clues settle.
fn check_steps(puzzle: &Puzzle) {
    let steps = puzzle.explain().unwrap();
    let everything = fitting(&with_clues(puzzle, []));
    let mut notes = everything.clone();
    for step in &steps {
        assert!(!step.facts().is_empty() && step.text().ends_with('.'), "{step:?}");
        let allowed = fitting_clues(puzzle, &notes, step.clues());
        for &fact in step.facts() {
            assert!(
                allowed.iter().all(|code| holds(fact, code)),
                "{fact:?} in {step:?} of {puzzle}"
            );
            notes.retain(|code| holds(fact, code));
        }
    }
    assert_eq!(notes, noted(puzzle, everything, &fitting(puzzle)), "{puzzle}");
    if let Some(grade) = puzzle.grade() {
        assert_eq!(steps.iter().map(|step| step.clues().len()).max(), Some(grade.depth()));
    }
}

fn generated() -> impl Strategy<Value = Puzzle> {
    (locks(), any::<u32>(), any::<bool>()).prop_map(|(lock, seed, repeats)| {
        let recipe =
            if repeats { Recipe::new(lock).repeats_in_guesses() } else { Recipe::new(lock) };
        recipe.generate(seed).unwrap().puzzle().clone()
    })
}

fn explained(puzzle: &Puzzle) -> String {
    let steps = puzzle.explain().unwrap();
    steps.iter().fold(format!("{puzzle}\n"), |text, step| format!("{text}\n{}", step.text()))
}

#[test]
fn the_classic_reads_well() {
    insta::assert_snapshot!(explained(&puzzle(CLASSIC)));
}

#[test]
fn each_difficulty_reads_well() {
    let mut all = Vec::new();
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for (seed, lock) in (1..).zip([lock(3, DIGITS), lock(3, DIGITS), lock(4, "ABCDEF")]) {
            let made = Recipe::new(lock).difficulty(difficulty).generate(seed).unwrap();
            all.push(explained(made.puzzle()));
        }
    }
    insta::assert_snapshot!(all.join("\n\n---\n\n"));
}

#[test]
fn a_symbol_in_the_same_place_of_two_clues_is_worded_specially() {
    let recipe = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Medium);
    let mut steps =
        (0..50).flat_map(|seed| recipe.generate(seed).unwrap().puzzle().explain().unwrap());
    let step = steps
        .find(|step| {
            step.text().ends_with("is out.")
                && step.text().contains(" in both clue ")
                && !step.text().starts_with("Suppose")
        })
        .unwrap();
    assert!(step.text().contains("one clue would call it well placed and the other misplaced"));
    assert!(matches!((step.clues(), step.facts()), ([_, _], [Fact::Absent(_)])));
}

#[test]
fn a_contradiction_has_no_steps() {
    assert_eq!(puzzle("123 - three bulls\n123 - no bulls").explain(), Ok(Vec::new()));
}

#[test]
fn dozens_of_weak_clues_still_end_at_the_answer() {
    let lock = lock(4, DIGITS);
    let answer = [3, 7, 4, 6];
    let slack = |n: i32| {
        let weights = vec![n % 7 - 3, n % 5 - 2, n % 11 - 5, 1 - 2 * (n % 2)];
        let value = weights.iter().zip(answer).map(|(weight, digit)| weight * digit).sum::<i32>();
        Clue::Linear { weights, op: Comparison::Less, value: value + 1 }
    };
    let puzzle = Puzzle::new(lock, (0..60).map(slack).collect()).unwrap();
    assert_eq!(puzzle.solve().count(), 1);
    check_steps(&puzzle);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_for_fair_puzzles_are_sound_and_no_deeper_than_needed(puzzle in generated()) {
        check_steps(&puzzle);
        prop_assert_eq!(puzzle.grade().unwrap().depth(), plain_depth(&puzzle));
    }

    #[test]
    fn steps_for_any_clues_are_sound_and_go_as_far_as_the_clues_do(puzzle in solvable_puzzles()) {
        check_steps(&puzzle);
    }

    #[test]
    fn one_more_true_clue_never_raises_the_rating(
        (puzzle, extras) in generated().prop_flat_map(|puzzle| {
            (Just(puzzle.clone()), proptest::collection::vec(clues(puzzle.lock()), 20))
        })
    ) {
        let rating = puzzle.grade().unwrap().rating();
        for extra in extras {
            let helped = Puzzle::new(puzzle.lock().clone(), [puzzle.clues(), &[extra]].concat());
            prop_assert!(helped.unwrap().grade().is_none_or(|grade| grade.rating() <= rating));
        }
    }
}
