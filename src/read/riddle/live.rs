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

/// The puzzle to solve, and whether its answer depends on symbols that were only assumed.
///
/// A riddle that does not list its symbols may be a game under way, with symbols that nobody has
/// guessed yet. It gets those of the usual game, unless its own leave exactly one code.
pub fn likeliest_puzzle(riddle: &Riddle) -> (Puzzle, bool) {
    let written = riddle.puzzle();
    let Some(game) = assumed_game(riddle) else { return (written.clone(), false) };
    let is_assumed = game.count_fitting() != 1;
    let puzzle = if written.count_fitting() == 1 { written.clone() } else { game };
    (puzzle, is_assumed)
}
