//! The lock of a live game whose text does not say which symbols there are.

use crate::lock::model::alphabet::LETTERS;
use crate::lock::model::palette::up_to_usual_colours;
use crate::lock::{Lock, Puzzle, Riddle};

/// The game on the lock that it is likeliest to have. `None` if the lock is beyond doubt: the
/// text names its symbols, or they are digits.
///
/// The guesses so far need not have used every colour, so they are made up to the usual six.
pub fn assumed_game(riddle: &Riddle) -> Option<Puzzle> {
    let puzzle = riddle.puzzle();
    if riddle.states_symbols || puzzle.lock().alphabet().is_numeric() {
        return None;
    }
    Some(with_usual_colours(puzzle).unwrap_or_else(|| puzzle.clone()))
}

fn with_usual_colours(puzzle: &Puzzle) -> Option<Puzzle> {
    let guessed = Some(puzzle.lock().alphabet().to_string()).filter(|it| it != LETTERS)?;
    let alphabet = up_to_usual_colours(&guessed).parse().ok()?;
    Puzzle::new(Lock::new(puzzle.lock().wheels(), alphabet).ok()?, puzzle.clues().to_vec()).ok()
}
