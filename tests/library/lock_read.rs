use picklock::lock::{Clue, Riddle};

use crate::support::*;

fn score(verdict: &str) -> (u8, Option<u8>) {
    match puzzle(&format!("1234 {verdict}")).clues() {
        [Clue::Guess { bulls, cows, .. }] => (*bulls, *cows),
        other => panic!("{other:?}"),
    }
}

fn refusal(text: &str) -> String {
    Riddle::read(text).unwrap_err().to_string()
}

#[test]
fn verdicts_are_read_by_their_grammar() {
    assert_eq!(score("- One Bull"), (1, Some(0)));
    assert_eq!(score("– 2 cows and 1 bull."), (1, Some(2)));
    assert_eq!(score("no bulls, no cows"), (0, Some(0)));
    assert_eq!(score(": nothing is correct"), (0, Some(0)));
    assert_eq!(score("All digits are wrong"), (0, Some(0)));
    assert_eq!(score("two numbers are correct but wrongly placed"), (0, Some(2)));
    assert_eq!(
        score("three digits are right, two in their places and one misplaced"),
        (2, Some(1))
    );
}

#[test]
fn a_line_that_may_be_a_clue_is_never_passed_over() {
    for line in [
        "614 - one digit is right",
        "614 - one bull, two bulls",
        "614 - not one cow",
        "614 - at least one bull",
        "614 - two digits are right, one in its place",
        "The first digit is -1",
        "The sum is less than nine",
        "Ни одна цифра не повторяется",
    ] {
        assert!(
            refusal(&format!("682 - one bull\n{line}")).starts_with("line 2: cannot read"),
            "{line}"
        );
    }
}

#[test]
fn titles_are_listed_as_ignored() {
    let riddle =
        Riddle::read("Can you crack it?\r\n\r\n1) 682: one bull\r\n• 614 - one cow").unwrap();
    assert_eq!(riddle.ignored(), [(1, "Can you crack it?".to_owned())]);
    assert_eq!(riddle.puzzle().clues().len(), 2);
}

#[test]
fn errors_name_the_cause_and_the_line() {
    assert_eq!(
        refusal("682 - one bull\n\n6140 - one cow"),
        "line 3: the guess \"6140\": it has 4 symbols, but the lock has 3 wheels"
    );
    assert!(refusal("682 - two bulls, two cows").contains("counts 4 right symbols"));
    assert!(refusal("Lock: 3 wheels of ABA").starts_with("line 1: the alphabet has A twice"));
    assert!(refusal("Hello").starts_with("found no clues"));
    assert!(
        refusal(&"682 - one bull\n".repeat(101))
            .starts_with("line 101: a puzzle may have at most 100")
    );
    assert!(refusal(&" ".repeat(1_000_001)).contains("1 MB"));
}

#[test]
fn json_errors_name_the_clue_or_the_field() {
    let with =
        |clue: &str| refusal(&format!(r#"{{"wheels": 3, "alphabet": "ABC", "clues": [{clue}]}}"#));
    assert_eq!(
        with(r#"{"kind": "sum", "total": 3}"#),
        "clue 1: a sum clue needs an alphabet of digits"
    );
    assert!(
        with(r#"{"kind": "has", "symbol": "D", "holds": true}"#)
            .starts_with("clue 1: \"D\" is not among")
    );
    assert!(
        with(r#"{"kind": "guess", "guess": "ABC", "bulls": 1}"#).contains("missing field `cows`")
    );
    assert!(refusal("{\n\"wheels\": 3,\n\"alphabet\": 5}").starts_with("line 3: bad JSON"));
}
