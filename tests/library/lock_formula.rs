//! Formulas: their syntax, their limits, and the codes that they leave.

use picklock::lock::internal::plain;
use picklock::lock::{Clue, Formula, Lock, Puzzle, Riddle};

use crate::support::*;

fn with(wheels: usize, formula: &str) -> Puzzle {
    let clue = Clue::Formula { formula: formula.parse().unwrap() };
    Puzzle::new(lock(wheels, DIGITS), vec![clue]).unwrap()
}

#[test]
fn a_formula_leaves_the_codes_that_plain_arithmetic_does() {
    type Holds<'a> = &'a dyn Fn(i64, i64, i64) -> bool;
    let is_prime = |n: i64| n > 1 && (2..n).all(|by| n % by != 0);
    let cases: [(&str, Holds); 26] = [
        ("A + B * C = 14", &|a, b, c| a + b * c == 14),
        ("A - B - C = 1", &|a, b, c| a - b - c == 1),
        ("A / B = C / 2", &|a, b, c| b != 0 && 2 * a == b * c),
        ("A / B != 2", &|a, b, _| b != 0 && a != 2 * b),
        ("A ^ 2 + B ^ 2 = C ^ 2", &|a, b, c| a * a + b * b == c * c),
        ("A - B = -2", &|a, b, _| a - b == -2),
        ("-A ^ 2 = -(B + C)", &|a, b, c| a * a == b + c),
        ("(-A) ^ 2 = B - -C", &|a, b, c| a * a == b + c),
        ("A / -B < -C", &|a, b, c| b != 0 && a > b * c),
        ("A ^ (B - 5) = 1 / 2", &|a, b, _| (a, b) == (2, 4)),
        ("(A / B) ^ -2 = C", &|a, b, c| a != 0 && b != 0 && b * b == c * a * a),
        ("(A / A) ^ 63 = 1", &|a, _, _| a != 0),
        ("AB ^ (1 / 2) = C", &|a, b, c| 10 * a + b == c * c),
        ("A ^ (1 / 2) > 2", &|a, _, _| a > 4),
        ("A ^ (1 / 2) * B ^ (1 / 2) = C", &|a, b, c| a * b == c * c),
        ("A ^ BC > 1000", &|a, b, c| a.checked_pow((10 * b + c) as u32).is_none_or(|it| it > 1000)),
        ("(A / B) ^ 0 = max(1, 0 ^ -C)", &|_, b, c| b != 0 && c == 0),
        ("(AB + 9) ^ (AB + 99) > C", &|_, _, _| true),
        ("(-1) ^ (4000000000 * 3 + A) = 1", &|a, _, _| a % 2 == 0),
        ("A ^ 19 / A ^ 18 * (B ^ 19 / B ^ 18) = C", &|a, b, c| c != 0 && a * b == c),
        ("CBA - ABC = 198", &|a, _, c| c - a == 2),
        ("abs(A - B) = max(B, C) - min(A, C)", &|a, b, c| (a - b).abs() == b.max(c) - a.min(c)),
        ("prime(ABC) and not square(AB)", &|a, b, c| {
            is_prime(100 * a + 10 * b + c) && (0..10).all(|root| root * root != 10 * a + b)
        }),
        ("multiple(AB, C)", &|a, b, c| c != 0 && (10 * a + b) % c == 0),
        ("count(even(A), even(B), C > 6) = 2", &|a, b, c| {
            [a % 2 == 0, b % 2 == 0, c > 6].into_iter().filter(|&it| it).count() == 2
        }),
        ("if A = 0 then (B = 1 or (B = 2 and odd(C)))", &|a, b, c| {
            a != 0 || b == 1 || b == 2 && c % 2 == 1
        }),
    ];
    for (formula, holds) in cases {
        let puzzle = with(3, formula);
        let fitting = Vec::from_iter((0..1000).filter(|n| holds(n / 100, n / 10 % 10, n % 10)));
        let fits = |n| puzzle.broken_by(&puzzle.lock().code(&format!("{n:03}")).unwrap());
        assert!(fitting.iter().all(|n| fits(n).unwrap().is_empty()), "{formula}");
        assert_eq!(puzzle.solve().count(), fitting.len() as u64, "{formula}");
        assert_eq!(formula.parse::<Formula>().unwrap().to_string(), formula);
        assert_eq!(Puzzle::from_id(&puzzle.id()).as_ref(), Ok(&puzzle), "{formula}");
    }
}

#[test]
fn a_value_that_does_not_exist_makes_a_comparison_false() {
    for formula in
        ["(-A - 1) ^ (1 / 2) < 9", "A / 0 = A / 0", "odd(1 / (A - A))", "(A - A) ^ -1 = 0"]
    {
        assert_eq!(with(2, formula).solve().count(), 0, "{formula}");
        assert_eq!(with(2, &format!("not ({formula})")).solve().count(), 100, "{formula}");
    }
}

#[test]
fn a_faulty_formula_is_refused_with_its_cause() {
    let (long, deep) = (["A = 1"; 100].join(" or "), format!("{}A = 1", "(".repeat(900)));
    for (formula, cause) in [
        ("A + = 3", "\"= 3\""),
        ("A + B", "comparison"),
        ("(A = 1", "\")\""),
        ("A = 99999999999", "99999999999"),
        ("lucky(A)", "lucky"),
        ("D = 1", "wheel 4"),
        (&long, "at most"),
        (&deep, "at most"),
    ] {
        let error = Riddle::read(&format!("A 3-digit code\nFormula: {formula}")).unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn arithmetic_is_explained_by_putting_two_clues_together() {
    for (clues, said) in [
        (
            "A * B * C = 36. The digits add up to 11. A = B + 1",
            "2×3×6 or 3×3×4. The digits add up to 11, which leaves 2×3×6.",
        ),
        ("A + B + C = 18. B + C = 11. A * B = 42", "Put those together, and 7 is first."),
        ("A + B + C = 16. A + B = C. A = B + 4", "and twice the third is 16. So 8 is third."),
    ] {
        let steps = puzzle(&format!("A 3-digit code. {clues}")).explain().unwrap();
        assert!(steps.len() <= 3 && steps[0].text().contains(said), "{}", steps[0].text());
    }
}

#[test]
fn a_formula_in_words_reads_back_with_the_same_meaning() {
    let values = "A; 7; ABC; CBA; BC; CA; A + B; A + B + C; B * C; A * B * C; abs(A - C); B ^ 2; \
        ABC + 99; CBA + 99; C + 2; 2 * B; 3 * BC; ABC / 3; A / B; max(A, B, C); min(A, B, C)";
    let pairs = values.split("; ").flat_map(|left| values.split("; ").map(move |it| [left, it]));
    // Words for these would say nothing, or be someone's answer.
    let is_clue =
        |pair: &[&str; 2]| pair[0] != pair[1] && !matches!(*pair, ["7", "ABC"] | ["ABC", "7"]);
    let mut faults = Vec::new();
    for [left, right] in pairs.filter(is_clue) {
        let compared = ["=", "!=", ">", "<="].map(|sign| format!("{left} {sign} {right}"));
        for formula in compared.into_iter().chain([format!("multiple({left}, {right})")]) {
            let puzzle = with(3, &formula);
            let again = Riddle::read(&puzzle.to_string()).map(|it| fitting(it.puzzle()));
            if again != Ok(fitting(&puzzle)) {
                faults.push(format!("{formula}: {}", puzzle.sentences()[0]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_id_of_a_hundred_long_formulas_opens() {
    let formula: Formula = format!("max({}) > A", ["4000000000"; 160].join(", ")).parse().unwrap();
    let puzzle = Puzzle::new(lock(2, "0123456789"), vec![Clue::Formula { formula }; 100]).unwrap();
    assert_eq!(Puzzle::from_id(&puzzle.id()), Ok(puzzle));
}

#[test]
fn a_typed_equation_may_have_a_negative_value() {
    for line in ["A - B = -2", "A − B = −2.", "-A + B = 2", "Formula: A-B=-2"] {
        let solution = puzzle(&format!("A 2-digit code\n{line}")).solve();
        let first = lock(2, DIGITS).spell(&solution.codes()[0]);
        assert_eq!((solution.count(), first.as_str()), (8, "02"), "{line}");
    }
}

#[test]
fn formulas_over_many_wheels_leave_the_known_counts() {
    for (wheels, formula, count) in [
        (7, "prime(ABCDEFG)", 664_579),
        (6, "square(ABCDEF)", 1_000),
        (6, "cube(FEDCBA - 1000)", 110),
        (8, "multiple(ACEGH, 7)", 14_286_000),
    ] {
        assert_eq!(with(wheels, formula).solve().count(), count, "{formula}");
    }
}

#[test]
fn one_formula_is_solved_anew_for_each_lock() {
    let formula: Formula = "multiple(ABCDEF, 7) or A * F = 6".parse().unwrap();
    let uneven = ["123", "90", "4567", "08", "13579", "26"].map(|it| it.parse().unwrap());
    let locks = [lock(6, "1234567"), lock(6, "9876540"), lock(7, "036")];
    for lock in locks.into_iter().chain([Lock::with_wheels(uneven.into()).unwrap()]) {
        let puzzle = Puzzle::new(lock, vec![Clue::Formula { formula: formula.clone() }]).unwrap();
        let (solution, (codes, remaining)) = (puzzle.solve(), plain::solve(&puzzle));
        assert_eq!(solution.remaining(), remaining);
        assert_eq!(solution.codes(), &codes[..codes.len().min(100)]);
    }
}
