//! Making puzzles for other people. Lists come in as text, with spaces or lines between items.

use picklock::breach::{self, Board, Tier};
use picklock::handout::check_count;
use picklock::lock::workshop::{Review, suits};
use picklock::lock::{Lock, Recipe, Riddle};
use wasm_bindgen::prelude::*;

use crate::view::make::Made;
use crate::{json, message};

/// A `Made`. An empty `code` is random, and `difficulty` may be "gentle".
#[allow(clippy::too_many_arguments, reason = "a form's fields cross one by one, without JSON")]
#[wasm_bindgen(js_name = dealLocks)]
pub fn deal_locks(
    wheels: usize,
    alphabet: &str,
    code: &str,
    difficulty: &str,
    kinds: &str,
    count: usize,
    sharing: &str,
    seed: u32,
) -> Result<String, JsError> {
    check_count(count).map_err(message)?;
    let sharing = sharing.parse().map_err(message)?;
    let deal = || {
        let lock = Lock::new(wheels, alphabet.parse()?)?;
        let mut allowed = Vec::new();
        for name in kinds.split_terminator(' ') {
            allowed.extend(Some(name.parse()?).filter(|&kind| suits(kind, &lock)));
        }
        let mut recipe = Recipe::new(lock.clone()).kinds(&allowed);
        if !code.is_empty() {
            recipe = recipe.code(lock.code(code)?);
        }
        match difficulty {
            "gentle" => recipe.gentle(),
            _ => recipe.difficulty(difficulty.parse()?),
        }
        .set(count, sharing, seed)
    };
    Ok(json(&Made::of_set(&deal().map_err(message)?)))
}

/// A `Made`. `code` is the one that the clues should lead to, or empty.
#[wasm_bindgen(js_name = reviewLock)]
pub fn review_lock(draft: &str, code: &str, seed: u32) -> Result<String, JsError> {
    let riddle = Riddle::read_typed(draft).map_err(message)?;
    let wanted = (!code.is_empty()).then(|| riddle.puzzle().lock().code(code)).transpose();
    let wanted =
        wanted.map_err(|cause| message(format!("your code does not suit this lock: {cause}")))?;
    let review = Review::of(riddle.puzzle(), wanted, seed).map_err(message)?;
    Ok(json(&Made::of_riddle(&riddle, review)))
}

/// A `Made`. The tier sets whatever is absent or empty.
#[wasm_bindgen(js_name = dealBoards)]
pub fn deal_boards(
    tier: u8,
    side: Option<usize>,
    buffer: Option<usize>,
    lengths: &[usize],
    count: usize,
    seed: u32,
) -> Result<String, JsError> {
    check_count(count).map_err(message)?;
    let mut recipe = breach::Recipe::tier(Tier::new(tier).map_err(message)?);
    if let Some(side) = side {
        recipe = recipe.size(side, side);
    }
    if let Some(buffer) = buffer {
        recipe = recipe.buffer(buffer);
    }
    if !lengths.is_empty() {
        recipe = recipe.daemons(lengths);
    }
    Ok(json(&Made::of_boards(&recipe.set(count, seed).map_err(message)?)))
}

/// A `Made`, from a row or a daemon a line.
#[wasm_bindgen(js_name = reviewBoard)]
pub fn review_board(grid: &str, daemons: &str, buffer: usize) -> Result<String, JsError> {
    let board = Board::new(runs(grid, "row")?, runs(daemons, "daemon")?, buffer);
    Ok(json(&Made::of_boards(&[board.map_err(message)?])))
}

fn runs(text: &str, noun: &str) -> Result<Vec<Vec<breach::Code>>, JsError> {
    let mut runs = Vec::new();
    for line in text.lines() {
        let mut run = Vec::new();
        for code in line.split_whitespace() {
            let at_fault = |cause| message(format!("{noun} {}: {cause}", runs.len() + 1));
            run.push(code.parse().map_err(at_fault)?);
        }
        if !run.is_empty() {
            runs.push(run);
        }
    }
    Ok(runs)
}
