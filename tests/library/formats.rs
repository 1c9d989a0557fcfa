//! Whatever we print reads back the same, and nothing that we read makes us panic.

use picklock::IdError;
use picklock::breach::{Board, Deal, Tier};
use picklock::lock::{Puzzle, Riddle};
use proptest::prelude::*;

use crate::support::*;

/// `text` with one character replaced, and cut off there.
fn damaged(text: &str, place: prop::sample::Index, stray: char) -> [String; 2] {
    let mut chars: Vec<char> = text.chars().collect();
    let place = place.index(chars.len());
    let cut = chars[..place].iter().collect();
    chars[place] = stray;
    [chars.into_iter().collect(), cut]
}

#[test]
fn ids_of_version_1_keep_opening() {
    let classic = Puzzle::from_id("LAQMABQCqBRAA5gQBAM4BAgDiBQAA_AIBFeg");
    assert_eq!(classic, Ok(puzzle(CLASSIC)));
    let with_rewards = board("1C 55 / Q0 FF", "1C Q0 / FF", 3).with_rewards(vec![-5, 20]).unwrap();
    assert_eq!(Board::from_id("BAQICAwJRMAICAQOICxcBAgko-lI"), Ok(with_rewards));
}

#[test]
fn an_id_of_the_other_game_says_so() {
    assert_eq!(Board::from_id(&puzzle(CLASSIC).id()), Err(IdError::OtherGame));
    assert_eq!(Puzzle::from_id(&board("1C", "1C", 1).id()), Err(IdError::OtherGame));
}

#[test]
fn typed_boards_name_the_line_at_fault() {
    let refusal = |text| Board::read(text, None).unwrap_err().to_string();
    assert_eq!(
        Board::read("1c,55\nbd,e9\n\n1c bd", Some(2)),
        Ok(board("1C 55 / BD E9", "1C BD", 2))
    );
    assert!(refusal("1C 55\nBD\n\n1C\nBuffer: 2").starts_with("line 2: row 2 has 1 code,"));
    assert!(refusal("1C 55\nBD E99\n\n1C").starts_with("line 2: \"E99\" is not a code"));
    assert!(refusal("1C 55\n\n1C\nBuffer: 17").starts_with("line 4: a buffer has 1 to 16"));
    assert!(refusal("1C 55\n\n1C").contains("--buffer"));
    assert!(refusal("1C 55\nBuffer: 2").contains("no daemons"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_puzzle_reads_back_from_its_text_json_and_id(puzzle in puzzles()) {
        let json = serde_json::to_string(&picklock::json::lock::Shown::new(&puzzle, Default::default(), None, None, None)).unwrap();
        for text in [puzzle.to_string(), json] {
            prop_assert_eq!(Riddle::read(&text).map(|riddle| riddle.puzzle().clone()), Ok(puzzle.clone()), "{}", text);
        }
        prop_assert_eq!(Puzzle::from_id(&puzzle.id()), Ok(puzzle));
    }

    #[test]
    fn a_board_reads_back_from_its_text_json_and_id(board in boards()) {
        let json = serde_json::to_string(&picklock::json::board::Shown::new(&board, None, None, None)).unwrap();
        for text in [board.to_string(), json] {
            prop_assert_eq!(Board::read(&text, None), Ok(board.clone()));
        }
        prop_assert_eq!(Board::from_id(&board.id()), Ok(board));
    }

    #[test]
    fn a_damaged_id_opens_nothing(puzzle in puzzles(), place: prop::sample::Index, stray in "[A-Za-z0-9_é-]") {
        let id = puzzle.id();
        prop_assert!(id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        for other in damaged(&id, place, stray.chars().next().unwrap()) {
            prop_assert!(other == id || Puzzle::from_id(&other) == Err(IdError::Damaged));
        }
    }

    #[test]
    fn a_deal_code_reads_back_and_any_one_slip_is_caught(tier in 1..=6_u8, seed: u32, place: prop::sample::Index, stray in "[0-9A-HJKMNP-TV-Z]") {
        let deal = Deal::new(Tier::new(tier).unwrap(), seed);
        let code = deal.to_string();
        prop_assert_eq!(code.to_lowercase().replace('-', " ").replace('0', "o").parse(), Ok(deal));
        for other in damaged(&code, place, stray.chars().next().unwrap()) {
            prop_assert!(other == code || other.parse::<Deal>().is_err());
        }
    }

    #[test]
    fn damaged_text_is_read_or_refused_with_a_cause(puzzle in puzzles(), board in boards(), place: prop::sample::Index, stray: char) {
        for text in [puzzle.to_string(), board.to_string()].iter().flat_map(|text| damaged(text, place, stray)) {
            let errors = [Riddle::read(&text).err(), Board::read(&text, None).err()];
            prop_assert!(errors.iter().flatten().all(|error| !error.to_string().is_empty()));
        }
    }
}
