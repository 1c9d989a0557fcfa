//! Solving a riddle that someone brings. An empty `reading` takes it as it is written.

use picklock::lock::{Alphabet, Lock, Puzzle, Riddle, Taken};
use picklock::support::looks_like_json;
use wasm_bindgen::prelude::*;

use crate::view::riddle::{Card, Remark, RiddleOutcome, RiddleView};
use crate::{json, message};

/// A `RiddleOutcome`.
#[wasm_bindgen(js_name = solveRiddle)]
pub fn solve_riddle(text: &str, reading: &str) -> String {
    let refused = |line, text| RiddleOutcome::Refused(Remark { number: line, text });
    json(&match Riddle::read_typed(text) {
        _ if looks_like_json(text) => refused(0, "a lock in JSON is for the command line".into()),
        Ok(riddle) => RiddleOutcome::Read(Box::new(RiddleView::of(&riddle, reading.parse().ok()))),
        Err(error) => refused(error.line().unwrap_or(0), error.to_string()),
    })
}

/// A `Remark` for each clue that the code breaks.
#[wasm_bindgen(js_name = checkCode)]
pub fn check_code(id: &str, reading: &str, code: &str) -> Result<String, JsError> {
    let taken = Taken::new(&Puzzle::from_id(id).map_err(message)?, reading.parse().ok());
    Ok(json(&Remark::all(&taken.objections(code).map_err(message)?)))
}

/// A `Card` for each verdict that a guess of this length can get.
#[wasm_bindgen]
pub fn verdicts(wheels: usize) -> Result<String, JsError> {
    Ok(json(&Card::verdicts(&Lock::new(wheels, Alphabet::digits()).map_err(message)?)))
}
