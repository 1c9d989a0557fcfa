use serde_json::{Value, json};

use crate::Ran;

const LOOSE: &str = "Try this!\n123: one bull\n456: one cow\n789: nothing\n100: two bulls\n";

fn solve(options: &str, input: &str) -> Ran {
    crate::run(&format!("lock solve {options}").split_whitespace().collect::<Vec<_>>(), input)
}

fn object(options: &str, input: &str) -> Value {
    serde_json::from_str(&solve(&format!("--json {options}"), input).out).unwrap()
}

#[test]
fn the_clues_as_understood_and_the_ignored_lines_are_shown() {
    let out = solve("", LOOSE).out;
    assert!(out.contains("2. 456: exactly one digit is right, but it is misplaced."), "{out}");
    assert!(out.contains("Ignored line 1: Try this!"), "{out}");
}

#[test]
fn an_offered_reading_can_be_chosen_and_explained() {
    let riddle = "Digits 1 to 3\nThe digits add up to 4\nThe first digit is less than 3";
    let riddle = &format!("A 2-digit code\n{riddle}");
    assert!(solve("", riddle).out.contains("in the code: 13 (--reading no-repeats)"));
    let chosen = object("--reading no-repeats --explain", riddle);
    assert_eq!((&chosen["solutions"], &chosen["reading"]), (&json!(["13"]), &json!("no-repeats")));
    assert_ne!(chosen["steps"], json!([]));
}

#[test]
fn under_a_looser_reading_the_answer_conflict_and_check_all_follow_it() {
    let riddle = "Digits 1 to 3\n12: one bull\n21: two cows\n33: nothing";
    assert_eq!(solve("", riddle).status, 1);
    let loose = object("--reading at-least --check 12", riddle);
    assert_eq!((&loose["solutions"], &loose["broken"]), (&json!(["12"]), &json!([])));
    let broken = object("--reading at-least", &format!("{riddle}\n13: one bull\n11: nothing"));
    assert_eq!(broken["conflict"], json!([1, 4]));
}

#[test]
fn a_checked_code_gets_every_clue_that_it_breaks() {
    assert_eq!(object("--check 123", LOOSE)["broken"], json!([0, 1, 3]));
    let out = solve("--check 107", LOOSE).out;
    assert!(out.contains("Clue 2 rules that out: 107 would score nothing right."), "{out}");
    assert!(solve("--check 104", LOOSE).out.contains("104 fits every clue."));
}

#[test]
fn options_that_do_not_fit_are_refused() {
    for (options, cause) in [
        ("--check 12", "--check does not fit the lock: it has 2 symbols"),
        ("--reading sloppy", "is not among no-repeats, at-least"),
        ("--reading at-least --explain", "--explain needs exact counts"),
    ] {
        let ran = solve(options, LOOSE);
        assert!(ran.status == 2 && ran.err.contains(cause), "{options}: {}", ran.err);
    }
}

#[test]
fn next_advises_a_guess_or_names_the_clues_that_cannot_be_true() {
    let next = |options: &[&str], input| crate::run(&[&["lock", "next"], options].concat(), input);
    let advice: Value =
        serde_json::from_str(&next(&["--no-repeats", "--json"], "0123: one cow").out).unwrap();
    let expected = json!({
        "wheels": 4, "alphabet": "0123456789", "alphabet_assumed": false, "ignored": [],
        "assumed": [], "count": 1440, "guess": "1456", "worst": 378, "proven": true
    });
    assert_eq!(advice, expected);
    let untrue = next(&[], "123: nothing\n456: one bull\n321: one cow");
    let said = "3 digits, 0–9, may repeat\n\nNo code fits: clues 1 and 3 cannot hold together.\n";
    assert_eq!((untrue.status, untrue.out.as_str()), (1, said));
}

#[test]
fn next_shows_the_lock_that_it_assumed_and_proves_nothing_of_it() {
    let next = |input: &str| -> Value {
        serde_json::from_str(&crate::run(&["lock", "next", "--json"], input).out).unwrap()
    };
    let game = "Help me!\nred blue green yellow - 1 white";
    for (input, alphabet, count, is_assumed) in [
        (game, "RBGYOP", 152, true),
        ("red red red red - 1 black", "RBGYOP", 500, true),
        ("red red red red - nothing\nBBOO - nothing", "RBOGYP", 81, true),
        ("🔴🔴🔵🔵 - 1 black", "🔴🔵🟢🟡🟠🟣", 256, true),
        ("⚫⚪🟥🟥 - nothing", "⚫⚪🟥🟦🟩🟨", 81, true),
        ("red black white white - nothing", "RKWBGY", 81, true),
        ("ABC - no letter is right", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 12_167, true),
        ("Colours: red blue green\nred red blue blue - 2 black", "RBG", 12, false),
        ("Letters A-F\nAABB - one bull", "ABCDEF", 256, false),
    ] {
        let advice = next(input);
        assert_eq!((&advice["alphabet"], &advice["count"]), (&json!(alphabet), &json!(count)));
        assert_eq!(advice["alphabet_assumed"], is_assumed, "{input}");
        assert_eq!(advice["proven"], !is_assumed, "{input}");
    }
    assert_eq!(next(game)["ignored"], json!([{"line": 1, "text": "Help me!"}]));
    let out = crate::run(&["lock", "next"], game).out;
    assert!(out.contains("so RBGYOP are assumed") && out.contains("Ignored line 1: Help"), "{out}");
    assert!(!out.contains("Proven"), "{out}");
}

#[test]
fn a_code_may_have_a_colour_that_nobody_guessed() {
    let solve = |input: &str| -> Value {
        serde_json::from_str(&crate::run(&["lock", "solve", "--json"], input).out).unwrap()
    };
    let game = "red red blue blue - 1 black\nred green green green - 1 black, 1 white";
    let open = solve(game);
    assert_eq!((&open["alphabet"], &open["alphabet_assumed"]), (&json!("RBGYOP"), &json!(true)));
    assert!(open["solutions"].as_array().unwrap().contains(&json!("YRGY")));
    let out = crate::run(&["lock", "solve", "--check", "YRGY"], game).out;
    assert!(out.contains("so RBGYOP are assumed") && out.contains("YRGY fits"), "{out}");

    let named = solve(&format!("Colours: red blue green\n{game}"));
    assert_eq!((&named["count"], &named["alphabet_assumed"]), (&json!(0), &json!(false)));

    let one_with_its_own_colours = solve(
        "red blue blue - 2 black\nblue blue blue - 1 black\nred red red - 2 black\nred red blue - 1 black, 2 white",
    );
    assert_eq!(one_with_its_own_colours["solutions"], json!(["RBR"]));
    assert_eq!(one_with_its_own_colours["alphabet"], "RB");
}

#[test]
fn counts_are_written_in_the_language_asked_for() {
    let out = crate::run(&["lock", "solve", "--lang", "de"], "682 - one bull").out;
    assert!(out.starts_with("1\u{202f}000 "), "{out}");
}

#[test]
fn json_is_read_from_a_markdown_fence() {
    let lock = r#"{"wheels": 2, "alphabet": "123", "clues": [{"kind": "sum", "total": 6}]}"#;
    let board = r#"{"grid": [["1C", "55"]], "daemons": [["55"]], "buffer": 2}"#;
    for (game, json, field, value) in
        [("lock", lock, "solutions", json!(["33"])), ("breach", board, "path", json!([[0, 1]]))]
    {
        let indented = format!("{:#}", serde_json::from_str::<Value>(json).unwrap());
        for (input, count) in [
            (format!("```json\n{json}\n```"), 1),
            (format!("~~~ JSON\r\n{indented}\r\n~~~\r\n"), 1),
            (format!("```{json}```"), 1),
            (format!("Here you are:\n\n```json\n{indented}\n```\nGood luck!"), 1),
            (format!("```jsonl\n{json}\n{json}\n```"), 2),
        ] {
            let ran = crate::run(&[game, "solve", "--json"], input.clone());
            let found = |line| serde_json::from_str::<Value>(line).unwrap()[field].take();
            let found = Vec::from_iter(ran.out.lines().map(found));
            assert_eq!((ran.status, found), (0, vec![value.clone(); count]), "{input}{}", ran.err);
        }
    }
    let ignored = &object("", &format!("Hello\n```\n{lock}\n```\nIt is odd"))["ignored"];
    assert_eq!(*ignored, json!([{"line": 1, "text": "Hello"}, {"line": 5, "text": "It is odd"}]));
    assert!(solve("", "```json\n{\n\"wheels\": two\n}\n```").err.contains("line 3: bad JSON"));
}

#[test]
fn every_unread_line_is_listed() {
    let ran = solve("", "123: one bull\n456: maybe one cow\n789: nothing\nA ⊕ B = 4\n");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("line 2: ") && ran.err.contains("line 4: "), "{}", ran.err);
}

const CLASSIC: &str = "682 one bull\n614 one cow\n206 two cows\n738 nothing\n";

#[test]
fn a_line_with_words_passed_over_is_listed_and_stands_only_with_one_code() {
    let line = "780: one digit is right but loitering in the wrong place";
    let solved = object("", &format!("{CLASSIC}{line}"));
    assert_eq!(solved["assumed"], json!([{"line": 5, "text": line}]));
    assert_eq!(solve("", line).status, 2);
}

#[test]
fn two_riddles_are_told_apart_and_a_rule_under_a_title_parts_nothing() {
    let answers = |input: &str| -> Vec<Value> {
        let solved = |line| serde_json::from_str::<Value>(line).unwrap()["solutions"].clone();
        solve("--json", input).out.lines().map(solved).collect()
    };
    let second = "Another one!\n123 nothing\n745 two bulls\n958 one bull, one cow\n";
    assert_eq!(answers(&format!("{CLASSIC}\n{second}")), [json!(["042"]), json!(["945"])]);
    assert_eq!(answers(&format!("Crack the code\n---\n{CLASSIC}")), [json!(["042"])]);
}

#[test]
fn an_explanation_is_in_the_language_asked_for_under_english_field_names() {
    let riddle = "682: one bull\n614: one cow\n206: two cows\n";
    let solved = object("--explain --lang ru", riddle);
    for step in solved["steps"].as_array().unwrap() {
        let text = step["text"].as_str().unwrap();
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()), "{text}");
    }
    let first = solved["steps"][0]["lines"][0]["text"].as_str().unwrap();
    let opening: String = first.chars().take(20).collect();
    assert!(solve("--explain --lang ru", riddle).out.contains(&opening));
}
