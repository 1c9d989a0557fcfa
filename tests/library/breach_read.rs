//! Boards as people type them, and as other solvers store them.

use picklock::breach::internal::solve_for;
use picklock::breach::{Board, Code, Goal, Recipe, Tier};
use picklock::read::board::{Draft, looks_like_board};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

const GRID: &str = "1C 55 BD E9\n7A FF 1C 55\nBD BD E9 1C\n55 7A 55 FF";

fn expected() -> Board {
    board(&GRID.replace('\n', "/"), "1C 7A / 55 55 / BD E9 1C", 6)
}

/// `{}` stands for the grid.
fn read(layout: &str) -> Result<Board, String> {
    Board::read(&layout.replace("{}", GRID), None).map_err(|error| error.to_string())
}

fn warnings(layout: &str) -> Vec<(usize, String)> {
    let draft = Draft::read(&layout.replace("{}", GRID)).unwrap();
    draft.warnings().iter().map(|w| (w.line.unwrap(), w.message.to_string())).collect()
}

#[test]
fn printed_codes_that_could_be_initials_read_back() {
    let printed = board("55 15 55", "55 / 55", 7);
    assert_eq!(Board::read(&printed.to_string(), None), Ok(printed));
}

#[test]
fn every_layout_gives_the_same_board() {
    for layout in [
        "6\n\n{}\n\n1c 7a\n55 55\nbd e9 1c",
        "{}\n1C 7A\n55 55\nBD E9 1C\n6",
        "{}\n\n6\n\n1C 7A\n\n55 55\n\nBD E9 1C",
        "Buffer size\n6\nCode matrix 4x4\n{}\nSequences required to upload\n1C 7A\n5555\nBDE91C",
        "4x4\n{}\n\n1. 1C 7A\n2) 55 55\n- BD → E9 → 1C\n6 buffer slots",
        "{}\nDatamine V1: 1C 7A\nDatamine V2 55 55\nBD E9 1C (Datamine V3)\nbuffer=6",
        "{}\n\n1C 7A  ICEPICK\n55 55  MASS VULNERABILITY: QUICKHACKS\nBD E9 1C  PING\nBufor 6",
        "{}\nDaemons: 1C 7A, 55 55, BD E9 1C\nBuffer: 6",
        "Daemons: 3\n1C 7A\n55 55\nBD E9 1C\nMatrix\n{}\nBuffer: 6",
        "1C 7A\n55 55\nBD E9 1C\n\n{}\n\nBuffer: 6",
        "Breach time remaining 30.00\nLevel: 12\n{}\n\n1С 7А\n５５ ５５\nBD·E9·1C\nБуфер: 6",
        "6\n{}\n\nV1 1C 7A\n55 55 V2\nD3: BD E9 1C",
        "6\n4\n3\n{}\n1C 7A\n55 55\nBD E9 1C",
        "6\n15be\n7f15\nbbe1\n575f\n\n17\n55\nbe1",
        "1 5 b e\n7 f 1 5\nb b e 1\n5 7 5 f\n1 7\n5 5\nb e 1\nbuffer 6",
        "1C 55 BD E9\n\n7A FF 1C 55\n\nBD BD E9 1C\n\n55 7A 55 FF\n\n1C 7A\n\n55 55\n\nBD E9 1C\n\n6",
        "|1C|55|BD|E9|\n|--|--|--|--|\n|7A|FF|1C|55|\n|BD|BD|E9|1C|\n|55|7A|55|FF|\n\n1C 7A\n55 55\nBD E9 1C\n6",
        "grid = [['1C','55','BD','E9'],['7A','FF','1C','55'],['BD','BD','E9','1C'],['55','7A','55','FF']]\n\
         daemons = [['1C','7A'],['55','55'],['BD','E9','1C']]\nbuffer = 6",
        r#"{"matrix": ["1C 55 BD E9", "7A FF 1C 55", "BD BD E9 1C", "55 7A 55 FF"],
            "sequences": ["1c 7a", [55, 55], "BDE91C"], "buffer_size": "6", "note": "\"]}\\"}"#,
        "```json\n{\"grid\": \"1C55BDE9\\r\\n7AFF1C55\\r\\nBDBDE91C\\r\\n557A55FF\",\n\
         // from a friend\n\"daemons\": [\"1C7A\", \"5555\", \"BDE91C\"], \"buffer\": 6.0}\n```",
        r#"{"board": {"grid": "1C 55 BD E9\n7A FF 1C 55\nBD BD E9 1C\n55 7A 55 FF",
            "daemons": "1C 7A\n55 55\nBD E9 1C", "buffer": 6, "rewards": null}}"#,
        r#"{"grid": ["1C","55","BD","E9","7A","FF","1C","55","BD","BD","E9","1C","55","7A","55","FF"],
            "daemons": [["1C","7A"], ["55","55"], ["BD","E9","1C"]], "bufferSize": 6}"#,
    ] {
        assert_eq!(read(layout), Ok(expected()), "{layout}");
        assert!(looks_like_board(&layout.replace("{}", GRID)), "{layout}");
    }
}

#[test]
fn rewards_are_read_wherever_they_stand() {
    for layout in [
        "6\n{}\nSequence 1 (55 points): 1C 7A\nSequence 2 (-10 points): 55 55\nBD E9 1C: 30",
        "6\n{}\nDaemon 1C 7A reward: 55\n55 55 reward: -10\nBD E9 1C worth 30",
        "6\n4 4\n{}\n3\n1C 7A\n55\n55 55\n-10\nBD E9 1C\n30",
        "{}\n\n1C 7A (55)\n55 55 reward -10\nBD E9 1C = 30 points\nBuffer: 6",
        "{}\n\n1C 7A\nReward: 55\n55 55\nReward: -10\nBD E9 1C\nReward: 30\nBuffer: 6",
        r#"{"grid": ["1C55BDE9", "7AFF1C55", "BDBDE91C", "557A55FF"], "buffer": 6, "sequences": [
            {"tokens": ["1C", "7A"], "reward": 55}, {"tokens": "55 55", "reward": -10},
            {"tokens": "BD E9 1C", "reward": 30}]}"#,
    ] {
        assert_eq!(
            read(layout),
            Ok(expected().with_rewards(vec![55, -10, 30]).unwrap()),
            "{layout}"
        );
    }
}

#[test]
fn what_is_not_understood_is_refused_with_its_line() {
    for (layout, cause) in [
        ("6\n{}\n\n1C 7AA", "line 7: \"7AA\" is not a code"),
        ("6\n{}\n\n1C 5 BD", "line 7: \"5\" is not a code"),
        ("6\n{}\n\n1C then BD", "line 7: \"THEN\" is not a code"),
        ("6\n{}\n\nBDE91", "line 7: \"BDE91\" is not a code"),
        ("6\n1C 55 BD E9\n7A FF 1C\nBD BD E9 1C\n55 7A 55 FF\n1C 7A", "line 3: row 2 has 3"),
        ("6\n1C 55 BD E9\n7A FF 1C 55\nBD BD E9 1C\n55 7A 55\n1C 7A", "line 5: row 4 has 3"),
        ("6\n5 5\n{}\n\n1C 7A", "line 2: 5 fits no size"),
        ("6\n{}\n\n1C 7A\n10\n55 55", "line 9: give every daemon one reward"),
        ("{}\n\n1C 7A\nBuffer: six", "line 7: give the buffer as one whole number"),
        ("Buffer 6\n{}\n\n1C 7A\nBuffer 7", "line 8: \"Buffer 7\" comes a second time"),
        ("{}\n\n1C 7A\nBuffer: -3", "line 7: give the buffer as one whole number"),
        ("{}\n\n1C 7A", "the buffer size is missing"),
        ("6\n{}", "found no daemons"),
        ("{\"grid\": [[\"1C\"]],\n\"daemons\": [[\"1C5\"]]}", "line 2: \"1C5\" is not a code"),
        ("{\"grid\": [[\"1C\"]]\n\"daemons\": []}", "line 1: bad JSON: expected comma"),
        (
            "{\"grid\": [\"1C\", \"55\", \"BD\", \"E9\", \"FF\"], \"daemons\": []}",
            "line 1: 5 codes make no square",
        ),
        ("{\"grid\": [[\"1C\"]], \"buffer\": 4}", "line 1: a board in JSON needs"),
    ] {
        let refusal = read(layout).unwrap_err();
        assert!(refusal.starts_with(cause), "{layout}: {refusal}");
    }
    assert!(read(&format!("{{\"grid\": {}", "[".repeat(100_000))).unwrap_err().contains("nesting"));
    assert!(read(&"1C ".repeat(400_000)).unwrap_err().contains("1 MB"));
}

#[test]
fn slips_and_guesses_are_warned_of() {
    assert_eq!(warnings("{}\n\n1C 7A"), []);
    for (slip, meant) in [("IC", "1C"), ("8D", "BD"), ("B0", "BD"), ("9E", "E9"), ("S5", "55")] {
        let message = format!("{slip} occurs only once: did you mean {meant}?");
        assert_eq!(warnings(&format!("{{}}\n\n7A {slip}")), [(6, message)]);
    }
    assert_eq!(warnings("1C 55\n55 1C\n\nFF 1C"), [(4, "FF is nowhere in the grid".into())]);
    assert_eq!(warnings("Help me!\n{}\n\n1C 7A"), [(1, "ignored \"Help me!\"".into())]);
    let twice = format!("{}\n1C 55\n\n", "1C 55 BD E9 55\n".repeat(5)).repeat(2);
    assert!(warnings(&twice)[0].1.starts_with("this looks like a second grid"));
    assert!(warnings("{}\n1C 7A FF 55\n1C 7A")[0].1.starts_with("took this for the first daemon"));
}

#[test]
fn riddles_are_not_taken_for_boards() {
    for riddle in [
        "682 - one bull\n614 - one cow",
        "1234 1A2B\n5678 0A1B",
        "1 5 7 5 | 1 | 0\n5 5 1 7 | 0 | 2",
        "55 55 one is right\nBEEF: 2 letters are right",
        "{\"wheels\": 3, \"clues\": []}",
        "",
    ] {
        assert!(!looks_like_board(riddle), "{riddle}");
    }
}

#[test]
fn unwanted_daemons_count_for_nothing() {
    let board = board("1C 55 / BD E9", "1C BD / 55 E9", 2);
    assert_eq!(solve_for(&board, Goal::Most, &|_| true).uploaded(), [1]);
    assert_eq!(solve_for(&board, Goal::Most, &|daemon| daemon == 0).uploaded(), [0]);
}

/// Any two letters or digits, with those that could pass for words or numbers made likely.
fn odd_boards() -> impl Strategy<Value = Board> {
    let tricky = select(vec!["55", "15", "12", "BE", "V1", "ID", "TO", "1C", "5X", "X5"]);
    let code = prop_oneof![tricky.prop_map(String::from), "[A-Z0-9]{2}"];
    let code = code.prop_map(|code| code.parse::<Code>().unwrap()).boxed();
    (1..=5_usize, 1..=16_usize).prop_flat_map(move |(columns, buffer)| {
        let runs =
            |lengths| prop::collection::vec(prop::collection::vec(code.clone(), lengths), 1..6);
        (runs(columns..=columns), runs(1..=5))
            .prop_map(move |(grid, daemons)| Board::new(grid, daemons, buffer).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_its_codes_a_printed_board_reads_back(board in odd_boards()) {
        prop_assert_eq!(Board::read(&board.to_string(), None), Ok(board.clone()), "{}", board);
    }

    #[test]
    fn separators_case_and_line_ends_make_no_difference(
        tier in 1..=6_u8,
        seed in 0..50_u32,
        separator in select(vec![" ", "", ",", ", ", ";", "\t", " | ", "-", ":", "\u{a0}"]),
        line_end in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        gap in select(vec!["", "\n", "Daemons\n"]),
        is_lower: bool,
    ) {
        let board = Recipe::tier(Tier::new(tier).unwrap()).generate(seed).unwrap().board().clone();
        let typed = |runs: &[Vec<Code>]| -> String {
            let line = |run: &Vec<Code>| run.iter().map(Code::to_string).collect::<Vec<_>>();
            runs.iter().map(|run| line(run).join(separator) + "\n").collect()
        };
        let text = format!("{}\n{}{gap}{}", board.buffer(), typed(board.grid()), typed(board.daemons()));
        let text = if is_lower { text.to_lowercase() } else { text }.replace('\n', line_end);
        prop_assert_eq!(Board::read(&text, None), Ok(board), "{}", text);
    }

    #[test]
    fn no_jumble_of_a_boards_parts_causes_a_panic(parts in prop::collection::vec(select(vec![
        "1C", "55", "BD", " ", " ", "\n", "\n", "\n\n", "7", "4 4", "-3", "1b", "é", "Ｃ", ":", "(", "x", ",",
        "buffer", "Grid:", "Daemons:", "reward", "V1", "99999999999", "[", "]", "\"", "\\", "}", "\"daemons\":",
    ]), 0..40), is_json: bool) {
        let text = format!("{}{}", if is_json { "{\"grid\":" } else { "" }, parts.concat());
        looks_like_board(&text);
        match Board::read(&text, Some(4)) {
            Ok(board) => prop_assert_eq!(Board::read(&board.to_string(), None), Ok(board)),
            Err(error) => prop_assert!(error.line().is_none_or(|line| line <= text.lines().count())),
        }
    }
}
