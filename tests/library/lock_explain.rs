use std::collections::HashSet;

use picklock::lock::{
    Clue, Code, Comparison, Difficulty, Fact, Line, Puzzle, Recipe, Role, Step, Technique,
};
use proptest::prelude::*;
use regex::Regex;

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

fn with_all(codes: &[Code], facts: &[Fact]) -> Vec<Code> {
    codes.iter().copied().filter(|code| facts.iter().all(|&fact| holds(fact, code))).collect()
}

/// Holds each line to what it cites and nothing else, and what it cites to the lines before it.
fn check_lines(puzzle: &Puzzle, everything: &[Code], notes: &[Code], step: &Step) {
    // For the main line and each open case: the codes that its facts allow, and the cases broken.
    let mut levels = vec![(notes.to_vec(), Vec::<&Line>::new())];
    let mut asked: Vec<&Line> = Vec::new();
    let unbroken = |line: &Line, broken: &[&Line]| {
        let mut codes = fitting_clues(puzzle, &with_all(everything, line.notes()), line.clues());
        codes.retain(|code| broken.iter().all(|case| with_all(&[*code], case.facts()).is_empty()));
        codes
    };
    for line in step.lines() {
        let depth = line.depth() - usize::from(line.role() == Role::Supposes);
        // A case may end in a question all of whose answers are broken.
        while levels.len() > depth + 1 {
            let (_, broken) = levels.pop().unwrap();
            if let Some(question) = asked.pop_if(|it| it.depth() == levels.len()) {
                assert_eq!(unbroken(question, &broken), [], "{question:?} of {puzzle}");
            }
        }
        let (known, broken) = &mut levels[depth];
        assert_eq!(with_all(known, line.notes()).len(), known.len(), "{line:?} of {puzzle}");
        assert!(line.clues().iter().all(|clue| step.clues().contains(clue)));
        assert!(line.tiles().iter().all(|(clue, _)| line.clues().contains(clue)));
        let has_stop = puzzle.lock().alphabet().chars().contains(&'.');
        assert!(
            has_stop || ![" .", " ,", "  "].iter().any(|gap| line.text().contains(gap)),
            "{line:?}"
        );
        match line.role() {
            Role::Asks => asked.push(line),
            Role::Supposes => {
                broken.push(line);
                let inside = with_all(known, line.facts());
                levels.push((inside, Vec::new()));
            }
            Role::Breaks => assert_eq!(unbroken(line, &[]), [], "{line:?} of {puzzle}"),
            role => {
                let allowed = unbroken(line, if role == Role::Concludes { broken } else { &[] });
                assert_eq!(with_all(&allowed, line.facts()), allowed, "{line:?} of {puzzle}");
                *known = with_all(known, line.facts());
            }
        }
    }
    let lines = step.lines();
    for (case, next) in lines.iter().zip(&lines[1..]).filter(|(it, next)| {
        next.role() == Role::Supposes && it.depth() >= next.depth() || next.depth() < it.depth()
    }) {
        assert_eq!(case.role(), Role::Breaks, "{next:?} of {puzzle}");
    }
}

/// Holds every step to soundness, and the last notes to all that the clues settle.
fn check_steps(puzzle: &Puzzle) {
    let steps = puzzle.explain().unwrap();
    let everything = fitting(&with_clues(puzzle, []));
    let mut notes = everything.clone();
    for step in &steps {
        assert!(!step.facts().is_empty() && step.text().ends_with('.'), "{step:?}");
        check_lines(puzzle, &everything, &notes, step);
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
    if let Some(answer) = puzzle.solve().answer() {
        let ending = format!("he code is {}.", puzzle.lock().spell(&answer));
        assert!(steps.last().unwrap().text().ends_with(&ending), "{steps:?}");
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
fn explanations_are_short_and_use_every_technique_but_search() {
    let mut used = HashSet::new();
    for (wheels, difficulty, most) in [
        (3, Difficulty::Easy, 550),
        (3, Difficulty::Medium, 700),
        (3, Difficulty::Hard, 950),
        (4, Difficulty::Easy, 650),
        (4, Difficulty::Medium, 1_000),
        (4, Difficulty::Hard, 1_500),
    ] {
        let recipe = Recipe::new(lock(wheels, DIGITS)).difficulty(difficulty);
        let length = |seed| {
            let steps = recipe.generate(seed).unwrap().puzzle().explain().unwrap();
            used.extend(steps.iter().map(Step::technique));
            steps.iter().map(|step| step.text().chars().count()).sum()
        };
        let mut lengths: Vec<usize> = (0..101).map(length).collect();
        lengths.sort_unstable();
        assert!(lengths[50] <= most, "{wheels} wheels, {difficulty}: {}", lengths[50]);
    }
    assert_eq!((used.len(), used.contains(&Technique::Search)), (17, false), "{used:?}");
}

#[test]
fn hard_locks_are_sound_line_by_line() {
    for (lock, count) in [(lock(4, DIGITS), 25), (lock(5, "123456"), 15)] {
        let recipe = Recipe::new(lock).difficulty(Difficulty::Hard);
        (0..count).for_each(|seed| check_steps(recipe.generate(seed).unwrap().puzzle()));
    }
}

#[test]
fn a_torn_symbol_cites_both_guesses_and_their_tiles() {
    let steps = puzzle("264 - one cow\n468 - one bull\n679 - one bull\nThe digits add up to 17.")
        .explain()
        .unwrap();
    let step = steps.iter().find(|step| step.technique() == Technique::TornSymbol).unwrap();
    let line = &step.lines()[0];
    assert_eq!((line.clues(), line.tiles()), (&[1, 0][..], &[(1, 1), (0, 1)][..]));
}

#[test]
fn a_clue_about_one_wheel_is_followed_by_what_it_crosses_off() {
    let text = explained(&puzzle("A 4-digit code.\nFormula: even(D)"));
    assert!(text.ends_with("is even, so 1, 3, 5, 7 and 9 are not fourth."), "{text}");
}

#[test]
fn the_ways_to_meet_a_clue_are_shown_as_codes() {
    let text = explained(&puzzle("A 3-digit code.\nFormula: A * B = 28"));
    let said = "looks like 47? or 74?. So the first and second are each 4 or 7.";
    assert!(text.contains(said), "{text}");
}

#[test]
fn no_line_runs_on_or_repeats_itself() {
    let faults = [
        r"looks like [\d?]+, \d, ",
        r"\d or \d, \d, ",
        r"Suppose \d is in\.\s+\d is in\.",
        r"both in place[^?\n]*Which are in place",
        r"(?m)^[• ]*[a-z]",
    ];
    let fault = Regex::new(&faults.join("|")).unwrap();
    let recipe = Recipe::new(lock(4, DIGITS)).difficulty(Difficulty::Hard);
    for seed in 0..20 {
        let text = explained(recipe.generate(seed).unwrap().puzzle());
        assert_eq!(fault.find(&text), None, "{text}");
    }
}

#[test]
fn a_sentence_capitalises_its_words_and_never_a_symbol() {
    let alphabet = "Lock: 2 wheels of theab\n";
    let text = explained(&puzzle(&format!("{alphabet}ab: no letter is right.")));
    assert!(text.ends_with("\nab has nothing right, so a and b are out."), "{text}");
    let text = explained(&puzzle(&format!("{alphabet}The code contains no a.")));
    assert!(text.ends_with("\nThe code contains no a, so a is out."), "{text}");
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
    fn steps_for_fair_puzzles_are_sound_and_depth_is_as_defined(puzzle in generated()) {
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
