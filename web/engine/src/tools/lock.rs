//! What the lock game leaves to the worker.

use picklock::lock::play::Game;
use picklock::lock::{Lock, Puzzle, Recipe};
use picklock::progress::Day;
use wasm_bindgen::prelude::*;

use crate::view::lock::WorkedSolution;
use crate::{json, message};

/// The id of a new lock.
#[wasm_bindgen(js_name = generateLock)]
pub fn generate_lock(
    wheels: usize,
    alphabet: &str,
    difficulty: &str,
    seed: u32,
) -> Result<String, JsError> {
    let generate = || {
        let recipe =
            Recipe::new(Lock::new(wheels, alphabet.parse()?)?).difficulty(difficulty.parse()?);
        recipe.generate(seed)
    };
    generate().map(|made| made.puzzle().id()).map_err(message)
}

/// The id of a day's lock.
#[wasm_bindgen(js_name = dailyLock)]
pub fn daily_lock(day: u16) -> Result<String, JsError> {
    Ok(Day(day).lock().map_err(message)?.puzzle().id())
}

/// The saved game after its next hint, or after "I knew that".
#[wasm_bindgen(js_name = takeHint)]
pub fn take_hint(save: &str, skip: bool) -> Result<String, JsError> {
    let mut game = Game::load(save).map_err(message)?;
    let hint = if skip { game.skip_move() } else { game.hint_move() };
    hint.and_then(|hint| game.play(hint));
    Ok(game.save())
}

/// A `WorkedSolution`.
#[wasm_bindgen(js_name = workedSolution)]
pub fn worked_solution(id: &str) -> Result<String, JsError> {
    Ok(json(&WorkedSolution::of(&Puzzle::from_id(id).map_err(message)?).map_err(message)?))
}
