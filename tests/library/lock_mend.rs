//! Statements that are tapped in, and how any formula is said on a card.

use std::collections::BTreeSet;

use picklock::lock::{Clue, Lock, Puzzle};
use picklock::read::mend::Sign::*;
use picklock::read::mend::{Key, Sign, Statement, keys_so_far};
use picklock::support::Language;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

#[rustfmt::skip]
const SIGNS: [Sign; 36] = [
    Sum, Product, Code, Reversed, Largest, Smallest, Plus, Minus, Times, Over, Difference, Squared,
    Open, Close, Equal, Unequal, Less, Greater, AtMost, AtLeast, Not, Odd, Even, Prime, Square,
    MultipleOf, EveryDigit, DigitsAre, Or, If, Then, Contains, Lacks, AllDifferent, Rising, Falling,
];

fn all_keys() -> Vec<Key> {
    let others = (0..3).map(Key::Wheel).chain(DIGITS.chars().map(Key::Symbol));
    others.chain(SIGNS.map(Key::Sign)).collect()
}

/// From their labels, parted by commas.
fn keys(labels: &str) -> Vec<Key> {
    let key =
        |label| all_keys().into_iter().find(|&key| key.label().to_string() == label).expect(label);
    labels.split(", ").map(key).collect()
}

#[test]
fn each_key_has_a_label_of_its_own() {
    let labels = BTreeSet::from_iter(all_keys().iter().map(|key| key.label().to_string()));
    assert_eq!(labels.len(), all_keys().len());
}

#[test]
fn an_unfinished_statement_is_said_back() {
    for (tapped, said) in [
        (
            "1st, 2nd, +, 1, 2, >",
            "The first digit followed by the second digit plus 12 is greater than…",
        ),
        ("sum, not, multiple of", "The sum of the digits is not a multiple of…"),
        ("≥, 2, digits are, =", "At least 2 of the digits are…"),
    ] {
        assert_eq!(keys_so_far(&keys(tapped)).to_string(), said);
    }
}

fn card(lock: &Lock, clues: &[Clue]) -> String {
    Vec::from_iter(clues.iter().map(|clue| Language::English.on_card(lock, clue))).join(" ")
}

#[test]
fn each_statement_means_what_its_keys_say() {
    let lock = lock(3, DIGITS);
    for (labels, formula) in [
        ("1st, +, 3rd, =, 9", "A + C = 9"),
        ("sum, =, 1, 4", "A + B + C = 14"),
        ("1st, =, 2, ×, 3rd, +, 1", "A = 2 * C + 1"),
        ("(, 1st, +, 2nd, ), ÷, 2, ≥, 3rd", "(A + B) / 2 >= C"),
        ("1st, 2nd, not, multiple of, 7", "not multiple(AB, 7)"),
        ("reversed, −, code, =, 1, 9, 8", "CBA - ABC = 198"),
        ("1st, differs from, 3rd, <, 3", "abs(A - C) < 3"),
        ("largest, =, smallest, squared", "max(A, B, C) = min(A, B, C) ^ 2"),
        ("2, digits are, even", "count(even(A), even(B), even(C)) = 2"),
        ("≥, 1, digits are, >, 7", "A > 7 or B > 7 or C > 7"),
        ("every digit, odd", "odd(A) and odd(B) and odd(C)"),
        ("if, 1st, prime, then, product, a square", "if prime(A) then square(A * B * C)"),
        ("2nd, =, 6, or, 2nd, =, 9", "B = 6 or B = 9"),
        ("has no, 9", "A != 9 and B != 9 and C != 9"),
        ("no repeats", "A != B and B != C and A != C"),
        ("going down", "A >= B and B >= C"),
    ] {
        let Statement::Whole(clues) = Statement::of(&lock, &keys(labels)) else {
            panic!("{labels}")
        };
        let meant = vec![Clue::Formula { formula: formula.parse().unwrap() }];
        let [tapped, meant] = [clues, meant].map(|it| Puzzle::new(lock.clone(), it).unwrap());
        assert_eq!(fitting(&tapped), fitting(&meant), "{labels}");
    }
}

#[test]
fn a_statement_is_unfinished_until_it_speaks_of_the_code() {
    let of = |labels| Statement::of(&lock(3, DIGITS), &keys(labels));
    for labels in ["1st", "1st, +", "3, =, 3", "if, 1st, odd", "≥", "contains", "(, 1st"] {
        assert_eq!(of(labels), Statement::Unfinished, "{labels}");
    }
    for labels in ["=", "1st, +, +", "1st, odd, 2", "1st, 1st", "1st, digits are", "no repeats, 1"]
    {
        assert_eq!(of(labels), Statement::Impossible, "{labels}");
    }
}

#[test]
fn the_known_words_of_an_unread_sentence_are_a_start_and_never_a_whole_clue() {
    for (text, labels) in [
        ("The first digit plus the last makes my shoe size", "1st, +, 3rd, ="),
        ("The sum of the first and last digits is my age", "1st, +, 3rd, ="),
        ("The middle digit is less than the legs of a spider", "2nd, <"),
        ("The code is a multiple of my age", "code, multiple of"),
        ("Nobody said that the last digit is odd", "3rd"),
    ] {
        assert_eq!(Statement::start_from(&lock(3, DIGITS), text), keys(labels), "{text}");
    }
}

#[test]
fn no_card_has_the_syntax_of_a_formula() {
    let lock = lock(3, DIGITS);
    for (formula, said) in [
        (
            "count(A = 6 or A = 9, B = 6 or B = 9, C = 6 or C = 9) = 2",
            "Exactly two digits are 6 or 9.",
        ),
        (
            "count(odd(A), B > 4) >= 1",
            "At least one of these is true: the first digit is odd; the second digit is greater than 4.",
        ),
        ("A * B + C = 12", "The first digit × the second digit + the third digit is 12."),
        ("prime(A) and prime(B) and prime(C)", "Every digit is prime."),
        (
            "(A - B) ^ 3 < max(A, C)",
            "(the first digit − the second digit) to the power of 3 is less than the largest of the first digit and the third digit.",
        ),
    ] {
        assert_eq!(card(&lock, &[Clue::Formula { formula: formula.parse().unwrap() }]), said);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_taps_give_clues_that_the_lock_takes_and_a_card_can_say(taps in vec(select(all_keys()), 0..60)) {
        let lock = lock(3, DIGITS);
        let possible = Statement::possible_keys(&lock, &taps);
        for count in 1..=possible.len() {
            let Statement::Whole(clues) = Statement::of(&lock, &possible[..count]) else { continue };
            let said = card(&lock, &clues);
            prop_assert!(!["ABC", "count(", "*", "!="].iter().any(|it| said.contains(it)), "{}", said);
            prop_assert!(Puzzle::new(lock.clone(), clues).is_ok(), "{}", said);
        }
    }
}
