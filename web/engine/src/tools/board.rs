//! Solving a board that someone brings.

use picklock::breach::{Draft, Goal};
use wasm_bindgen::prelude::*;

use crate::view::board::TypedBoard;
use crate::{json, message};

/// A `TypedBoard`. The daemons whose indexes are in `unwanted` are worth nothing.
#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(text: &str, by_priority: bool, unwanted: &[u8]) -> Result<String, JsError> {
    let draft = Draft::read(text).map_err(message)?;
    let stand_in = (!draft.has_buffer()).then_some(1);
    let board = draft.board(stand_in).map_err(message)?;
    let goal = if by_priority { Goal::Priority } else { Goal::Most };
    let is_wanted = |daemon: usize| !unwanted.contains(&(daemon as u8));
    let solution = draft.has_buffer().then(|| board.solve_for(goal, &is_wanted));
    Ok(json(&TypedBoard::of(&board, draft.warnings(), solution.as_ref())))
}
