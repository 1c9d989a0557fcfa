//! The lock of a live game whose text does not say which symbols there are.

use crate::lock::model::alphabet::LETTERS;
use crate::lock::{Lock, Puzzle, Riddle};

/// The colours of the classic game in each way that they are written, the likeliest first.
const PALETTES: [&str; 3] = ["RBGYOP", "🔴🔵🟢🟡🟠🟣", "🟥🟦🟩🟨🟧🟪"];
const USUAL_COLOURS: usize = 6;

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
    let is_used = |palette: &&str| palette.chars().any(|colour| guessed.contains(colour));
    let unlisted = if guessed.is_ascii() { PALETTES[0] } else { PALETTES[1] };
    let palette = PALETTES.into_iter().find(is_used).unwrap_or(unlisted);
    let lacking = USUAL_COLOURS.saturating_sub(guessed.chars().count());
    // They go last, so that the clues' symbols keep their places in the alphabet.
    let more = palette.chars().filter(|&colour| !guessed.contains(colour)).take(lacking);
    let alphabet = String::from_iter(guessed.chars().chain(more)).parse().ok()?;
    Puzzle::new(Lock::new(puzzle.lock().wheels(), alphabet).ok()?, puzzle.clues().to_vec()).ok()
}
