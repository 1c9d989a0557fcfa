use serde_json::{Value, json};

use crate::support::*;

const CLASSIC: &str = "682 - one bull\n614 - one cow\n206 - two cows";

fn paste(text: &str) -> Result<Value, Value> {
    tool("readPasted", json!({ "text": text, "today": TODAY }))
}

fn guess(row: Option<usize>, guess: &str) -> Value {
    json!({ "row": row, "change": { "guess": { "guess": guess, "bulls": 1, "cows": 0 } } })
}

fn edited(start: &Value, edits: &[Value]) -> Result<Value, Value> {
    tool("solveRiddle", json!({ "start": start, "edits": edits }))
}

#[test]
fn a_paste_may_be_text_json_a_link_or_a_whole_message() {
    let id = lock_id(1);
    let message = paste(&format!("Picklock · easy lock\nhttps://example.org/lock/#{id}")).unwrap();
    assert_eq!(message["puzzle"]["riddle"][0]["writtenId"], id);
    assert_eq!(message["source"], "message");
    assert!(paste("lock/#daily").unwrap()["source"]["link"].is_string());

    let board = paste(r#"{"grid": [["1C", "55"]], "daemons": [["55"]], "buffer": 2}"#).unwrap();
    assert_eq!(board["puzzle"]["board"]["answer"]["best"]["path"], json!([[0, 1]]));
    let lock = r#"{"wheels": 2, "alphabet": "123", "clues": [{"kind": "guess", "guess": "12", "bulls": 2, "cows": 0}]}"#;
    assert_eq!(paste(lock).unwrap()["puzzle"]["riddle"][0]["codes"], json!(["12"]));
    let draft = paste("682: one bull\n614: lukewarm\n206: two cows").unwrap();
    let unread = &draft["puzzle"]["riddle"][0]["rows"][1]["made"];
    assert_eq!((&unread["line"], &unread["guess"]), (&json!(2), &json!("614")));
}

#[test]
fn a_first_guess_of_the_wrong_length_can_be_corrected_until_a_second_agrees_with_it() {
    let (start, corrected) = (json!("nothing"), [guess(None, "6821"), guess(Some(0), "682")]);
    assert_eq!(edited(&start, &corrected).unwrap()["lock"]["wheels"], 3);
    let too_late = [guess(None, "682"), guess(None, "614"), guess(Some(0), "6821")];
    assert_eq!(edited(&start, &too_late).unwrap_err()["kind"], "refused");
}

#[test]
fn a_code_is_checked_however_it_is_spaced() {
    let id = paste(CLASSIC).unwrap()["puzzle"]["riddle"][0]["writtenId"].take();
    for code in ["042", "0-4-2", "0, 4, 2", " 0 4 2"] {
        let checked = tool("checkCode", json!({ "id": id, "code": code })).unwrap();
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
        let made = tool(
            "reviewLock",
            json!({ "padlock": padlock, "text": text, "language": "en", "seed": 1 }),
        )
        .unwrap();
        assert!(made["verdict"].as_str().unwrap().starts_with(verdict), "{made}");
    }
}

#[test]
fn unrelated_puzzles_say_that_the_typed_code_is_not_used() {
    let set = json!({ "gentle": 2, "easy": 0, "medium": 0, "hard": 0, "pins": false, "class": "separate", "lock": padlock("407") });
    let order = json!({ "set": set, "seed": 1, "edition": 1, "language": "en" });
    assert!(
        tool("dealLocks", order).unwrap()["notes"][0].as_str().unwrap().contains("407 is not used")
    );
}

#[test]
fn json_may_be_pasted_in_a_markdown_fence() {
    let fenced =
        |json| paste(&format!("Try this:\n```json\n{json}\n```")).unwrap()["puzzle"].take();
    let lock = fenced(r#"{"wheels": 2, "alphabet": "12", "clues": [{"kind": "sum", "total": 4}]}"#);
    assert_eq!(lock["riddle"][0]["codes"], json!(["22"]));
    let board = fenced(r#"{"grid": [["1C", "55"]], "daemons": [["55"]], "buffer": 2}"#);
    assert_eq!(board["board"]["answer"]["best"]["path"], json!([[0, 1]]));
}

#[test]
fn a_pasted_game_of_colours_is_not_confined_to_those_guessed_so_far() {
    let game = paste("red blue green yellow - 1 white").unwrap()["puzzle"]["riddle"][0].take();
    assert_eq!(game["remaining"], json!([1296, 152]));
    assert!(game["assumedSymbols"].as_str().unwrap().contains("RBGYOP are assumed"));
    let stated = paste("Lock: 4 wheels of RBGY\nred blue green yellow - 1 white").unwrap();
    assert_eq!(stated["puzzle"]["riddle"][0]["remaining"], json!([256, 0]));
}

#[test]
fn removing_the_only_verdict_goes_back_to_the_start_of_the_game() {
    let shape = json!({ "wheels": 4, "alphabet": "123456", "mayRepeat": true });
    let start = json!({ "game": tool("startLive", shape).unwrap() });
    let removed = [guess(None, "1123"), json!({ "row": 0, "change": "remove" })];
    assert_eq!(edited(&start, &removed), edited(&start, &[]));
}

#[test]
fn a_mended_clue_keeps_its_place_its_number_and_its_words() {
    let start = json!({ "text": "Crack the code!\n682: one bull\n614: lukewarm\n206: two cows" });
    let told = |edits: &[Value]| {
        let rows = edited(&start, edits).unwrap()["rows"].take();
        let tell = |row: &Value| {
            format!("{} {} {}", row["made"]["kind"], row["made"]["number"], row["quote"])
        };
        Vec::from_iter(rows.as_array().unwrap().iter().map(|row| tell(row).replace('"', "")))
    };
    let mut rows = [
        "ignored null Crack the code!",
        "clue 1 682: one bull",
        "unread 2 614: lukewarm",
        "clue 3 206: two cows",
    ];
    assert_eq!(told(&[]), rows);
    rows[2] = "clue 2 614: lukewarm";
    assert_eq!(told(&[guess(Some(2), "614")]), rows);
    rows[2..].copy_from_slice(&["leftOut null 614: lukewarm", "clue 2 206: two cows"]);
    assert_eq!(told(&[json!({ "row": 2, "change": "remove" })]), rows);
}

#[test]
fn the_same_as_an_unread_line_copies_no_other_verdict() {
    let start =
        json!({ "text": "682: one bull\n614: lukewarm\n780: same as above\n206: two cows" });
    let rows = edited(&start, &[]).unwrap()["rows"].take();
    let kinds = Vec::from_iter(rows.as_array().unwrap().iter().map(|row| &row["made"]["kind"]));
    assert_eq!(kinds, ["clue", "unread", "unread", "clue"]);
    assert_eq!(rows[1]["made"]["cause"], "\"lukewarm\" is not understood here");
    assert_eq!(rows[2]["made"]["guess"], "780");
}

#[test]
fn an_answer_is_sent_with_its_reasons_and_a_riddle_with_no_spoiler() {
    let id = paste(CLASSIC).unwrap()["puzzle"]["riddle"][0]["writtenId"].take();
    let replies = tool("replies", json!([id, "en"])).unwrap();
    let text = replies["answer"]["text"].as_str().unwrap();
    assert!(
        text.starts_with("The code is 042.\n\nClue 1. 682: ") && text.contains("6 is out"),
        "{text}"
    );
    assert!(replies["picture"].as_str().unwrap().contains(">The code is 042.<"));
    assert!(!replies["puzzle"].to_string().contains("042"));
    assert_eq!(replies["puzzle"]["address"], replies["answer"]["address"]);
}

#[test]
fn a_plan_comes_back_from_the_form_with_a_seed_for_each_step() {
    let file = include_str!("../../../../tests/fixtures/version-3/chain.json");
    let form = tool("readPlan", json!(file)).unwrap();
    assert_eq!((&form["language"], &form["chain"][0]["seed"]), (&json!("es"), &json!(7)));
    let written = tool("writePlan", form).unwrap();
    let deal = |file| picklock::plan::Plan::read(file).unwrap().deal().unwrap().ids;
    assert_eq!(deal(written.as_str().unwrap()), deal(file));
}

#[test]
fn a_hunt_keeps_the_name_that_its_saves_were_released_with() {
    let name = tool("huntName", json!("chain=AQMAHUxBUU1B-QkFD_TEFoQUFw-&title=Shed")).unwrap();
    assert_eq!(name, "UU1BQkFDTEFoQUFw");
}
