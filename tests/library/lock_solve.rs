use picklock::lock::internal::plain;
use picklock::lock::{Clue, Code, Error, Lock, Puzzle, Reading};
use proptest::prelude::*;

use crate::support::*;

fn spelled(puzzle: &Puzzle, codes: &[Code]) -> Vec<String> {
    codes.iter().map(|code| puzzle.lock().spell(code)).collect()
}

fn count(text: &str) -> u64 {
    puzzle(&format!("Lock: 3 wheels of {DIGITS}\n{text}")).solve().count()
}

#[test]
fn the_classic_falls_to_042() {
    let classic = puzzle(CLASSIC);
    let solution = classic.solve();
    assert_eq!(spelled(&classic, solution.codes()), ["042"]);
    assert_eq!(solution.remaining(), [192, 38, 1, 1, 1]);
    assert_eq!(solution.redundant(), [3, 4]);
    assert_eq!(classic.broken_by(&classic.lock().code("062").unwrap()), Ok(vec![0, 2]));
}

/// A known figure for Mastermind, which only the right scoring of repeats reproduces.
#[test]
fn always_guessing_the_first_consistent_code_takes_the_known_numbers_of_guesses() {
    fn play(lock: &Lock, clues: &[Clue], found_in: &mut [u32; 9]) {
        let solution = Puzzle::new(lock.clone(), clues.to_vec()).unwrap().solve();
        let Some(&guess) = solution.codes().first() else { return };
        found_in[clues.len()] += 1;
        for (bulls, cows) in (0..4).flat_map(|bulls| (0..=4 - bulls).map(move |cows| (bulls, cows)))
        {
            play(
                lock,
                &[clues, &[Clue::Guess { guess, bulls, cows: Some(cows) }]].concat(),
                found_in,
            );
        }
    }
    let mut found_in = [0; 9];
    play(&lock(4, "123456"), &[], &mut found_in);
    assert_eq!(found_in, [1, 4, 25, 108, 305, 602, 196, 49, 6]);
}

#[test]
fn each_kind_admits_the_number_of_codes_that_counting_gives() {
    assert_eq!(count("The code contains no 7"), 9 * 9 * 9);
    assert_eq!(count("No digit appears more than once"), 10 * 9 * 8);
    assert_eq!(count("From left to right, the digits never go down"), 12 * 11 * 10 / 6);
    assert_eq!(count("There are more odd digits than even ones"), 500);
    assert_eq!(count("The digits add up to 2"), 6);
    assert_eq!(
        count("The digits add up to a square number\nThe first digit is 0\nThe second digit is 0"),
        4
    );
    assert_eq!(
        count("Every digit sits next to a digit that is one higher or one lower"),
        2 + 8 * 4
    );
    assert_eq!(count("The first digit is twice the third"), 5 * 10);
    assert_eq!(count("123 - two bulls, one cow"), 0);
}

#[test]
fn other_readings_rescue_flawed_riddles() {
    let readings = |text: &str| {
        let puzzle = puzzle(text);
        let spell = |(reading, code)| (reading, puzzle.lock().spell(&code));
        puzzle.readings().into_iter().map(spell).collect::<Vec<_>>()
    };
    let repeats = "Lock: 2 wheels of 123\n13 - one bull";
    assert_eq!(readings(repeats), []);
    assert_eq!(
        readings(&format!("{repeats}\nThe code contains no 3")),
        [(Reading::NoRepeats, "12".to_owned()), (Reading::PerCode, "12".to_owned())]
    );
    assert_eq!(
        readings("Lock: 2 wheels of 12\n11 - one bull, one cow\nThe first digit is 1"),
        [(Reading::AtLeast, "11".to_owned()), (Reading::PerGuess, "12".to_owned())]
    );
    assert!(
        readings("123 - one bull\n123 - three bulls")
            .contains(&(Reading::AtLeast, "123".to_owned()))
    );
}

#[test]
fn a_hundred_million_codes_are_solved_and_more_are_refused() {
    let largest = puzzle(&format!("Lock: 8 wheels of {DIGITS}\nThe digits add up to 71"));
    assert_eq!(largest.solve().count(), 8);
    assert_eq!(largest.explain(), Err(Error::TooLargeToReason(100_000_000)));
    let refusal = Lock::new(8, "0123456789A".parse().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("100,000,000"), "{refusal}");
    let clues = vec![Clue::Sum { total: 3 }; 101];
    assert_eq!(Puzzle::new(lock(3, DIGITS), clues), Err(Error::TooManyClues(101)));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_agrees_with_the_plain_method(puzzle in prop_oneof![puzzles(), solvable_puzzles()]) {
        let (codes, remaining) = plain::solve(&puzzle);
        let solution = puzzle.solve();
        prop_assert_eq!(solution.count(), codes.len() as u64);
        prop_assert_eq!(solution.codes(), &codes[..codes.len().min(100)]);
        prop_assert_eq!(solution.remaining(), remaining);
        if codes.is_empty() {
            let conflict = with_clues(&puzzle, solution.conflict().iter().copied());
            prop_assert!(fitting(&conflict).is_empty());
            for clue in 0..conflict.clues().len() {
                prop_assert!(!fitting(&without_clue(&conflict, clue)).is_empty());
            }
        } else {
            let is_spare = |&clue: &usize| fitting(&without_clue(&puzzle, clue)) == codes;
            let spare: Vec<_> = (0..puzzle.clues().len()).filter(is_spare).collect();
            prop_assert_eq!(solution.redundant(), spare);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn it_also_agrees_where_several_wheels_come_before_the_tail(
        clues in proptest::collection::vec(clues(&lock(6, "0123457")), 1..4)
    ) {
        let puzzle = Puzzle::new(lock(6, "0123457"), clues).unwrap();
        prop_assert_eq!(puzzle.solve().remaining().to_vec(), plain::solve(&puzzle).1);
    }
}
