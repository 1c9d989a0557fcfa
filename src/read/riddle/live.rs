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
    let (wheels, guessed) = (puzzle.lock().wheels(), puzzle.lock().alphabet().to_string());
    let lock = up_to_usual_colours(&guessed).parse().and_then(|usual| Lock::new(wheels, usual));
    let game = lock.and_then(|lock| Puzzle::new(lock, puzzle.clues().to_vec()));
    Some(game.ok().filter(|_| guessed != LETTERS).unwrap_or_else(|| puzzle.clone()))
}
