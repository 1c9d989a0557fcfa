use serde_json::{Value, json};

use crate::support::*;

const CLASSIC: &str = "682 - one bull\n614 - one cow\n206 - two cows";

fn paste(text: &str) -> Result<Value, Value> {
    tool("readPasted", json!({ "text": text, "today": TODAY }))
}

fn guess(id: &Value, index: Option<usize>, guess: &str) -> Result<Value, Value> {
    let change = json!({ "guess": { "guess": guess, "bulls": 1, "cows": 0 } });
    tool("editRiddle", json!({ "id": id, "index": index, "change": change }))
}

#[test]
fn a_paste_may_be_text_json_a_link_or_a_whole_message() {
    let id = lock_id(1);
    let message = paste(&format!("Picklock · easy lock\nhttps://example.org/lock/#{id}")).unwrap();
    assert_eq!(message["puzzle"]["riddle"]["writtenId"], id);
    assert_eq!(message["source"], "message");
    assert!(paste("lock/#daily").unwrap()["source"]["link"].is_string());

    let board = paste(r#"{"grid": [["1C", "55"]], "daemons": [["55"]], "buffer": 2}"#).unwrap();
    assert_eq!(board["puzzle"]["board"]["answer"]["best"]["path"], json!([[0, 1]]));
    let lock = r#"{"wheels": 2, "alphabet": "123", "clues": [{"kind": "guess", "guess": "12", "bulls": 2, "cows": 0}]}"#;
    assert_eq!(paste(lock).unwrap()["puzzle"]["riddle"]["codes"], json!(["12"]));
    let draft = paste("682: one bull\n614: lukewarm\n206: two cows").unwrap();
    let unread = &draft["puzzle"]["riddle"]["unread"][0];
    assert_eq!((&unread["line"], &unread["guess"]), (&json!(2), &json!("614")));
}

#[test]
fn a_first_guess_of_the_wrong_length_can_be_corrected_until_a_second_agrees_with_it() {
    let first = guess(&Value::Null, None, "6821").unwrap()["writtenId"].take();
    let corrected = guess(&first, Some(0), "682").unwrap();
    assert_eq!(corrected["lock"]["wheels"], 3);
    let two = guess(&corrected["writtenId"], None, "614").unwrap()["writtenId"].take();
    assert_eq!(guess(&two, Some(0), "6821").unwrap_err()["kind"], "refused");
}

#[test]
fn a_code_is_checked_however_it_is_spaced() {
    let riddle = json!({ "id": paste(CLASSIC).unwrap()["puzzle"]["riddle"]["writtenId"] });
    for code in ["042", "0-4-2", "0, 4, 2", " 0 4 2"] {
        let checked = tool("checkCode", json!({ "riddle": riddle, "code": code })).unwrap();
        assert_eq!(checked["texts"], json!(["042 fits every clue."]), "{code}");
    }
}

fn padlock(code: &str) -> serde_json::Value {
    json!({ "code": code, "alphabet": "0123456789", "wheelSymbols": "", "words": "", "without": [] })
}

#[test]
fn the_makers_editors_take_what_solve_does() {
    let board = json!({ "grid": "1b5\n5e1\nb1e", "daemons": "1c,55\n55 → BD", "buffer": 4 });
    assert_eq!(tool("reviewBoard", board).unwrap()["board"]["daemons"], "1C 55\n55 BD");
    let padlock = padlock("0-4-2");
    for (text, verdict) in [(CLASSIC, "One code fits: 042."), ("", "1,000 codes fit")] {
        let made =
            tool("reviewLock", json!({ "padlock": padlock, "text": text, "seed": 1 })).unwrap();
        assert!(made["verdict"].as_str().unwrap().starts_with(verdict), "{made}");
    }
}

#[test]
fn unrelated_puzzles_say_that_the_typed_code_is_not_used() {
    let set = json!({ "gentle": 2, "easy": 0, "medium": 0, "hard": 0, "class": "separate", "lock": padlock("407") });
    let order = json!({ "set": set, "seed": 1, "edition": 1 });
    assert!(
        tool("dealLocks", order).unwrap()["notes"][0].as_str().unwrap().contains("407 is not used")
    );
}

#[test]
fn json_may_be_pasted_in_a_markdown_fence() {
    let fenced =
        |json| paste(&format!("Try this:\n```json\n{json}\n```")).unwrap()["puzzle"].take();
    let lock = fenced(r#"{"wheels": 2, "alphabet": "12", "clues": [{"kind": "sum", "total": 4}]}"#);
    assert_eq!(lock["riddle"]["codes"], json!(["22"]));
    let board = fenced(r#"{"grid": [["1C", "55"]], "daemons": [["55"]], "buffer": 2}"#);
    assert_eq!(board["board"]["answer"]["best"]["path"], json!([[0, 1]]));
}

#[test]
fn a_pasted_game_of_colours_is_not_confined_to_those_guessed_so_far() {
    let game = paste("red blue green yellow - 1 white").unwrap()["puzzle"]["riddle"].take();
    assert_eq!(game["remaining"], json!([1296, 152]));
    assert!(game["assumedSymbols"].as_str().unwrap().contains("RBGYOP are assumed"));
    let stated = paste("Lock: 4 wheels of RBGY\nred blue green yellow - 1 white").unwrap();
    assert_eq!(stated["puzzle"]["riddle"]["remaining"], json!([256, 0]));
}

#[test]
fn removing_the_only_verdict_goes_back_to_the_start_of_the_game() {
    let shape = json!({ "wheels": 4, "alphabet": "123456", "mayRepeat": true });
    let start = tool("startLive", shape).unwrap();
    let id = guess(&start["writtenId"], None, "1123").unwrap()["writtenId"].take();
    assert_eq!(tool("editRiddle", json!({ "id": id, "index": 0, "change": "remove" })), Ok(start));
}
