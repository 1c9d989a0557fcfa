//! What a solver or a maker concludes about a puzzle.

use std::fmt::Display;

use super::english::numbered;

/// Said of a board's path that is not proven best.
pub const SEARCH_CUT_SHORT: &str = "The search reached its limit, so a better path may exist.";

pub fn one_code_fits(code: &str, difficulty: impl Display) -> String {
    format!("One code fits: {code}. It is {difficulty}.")
}

/// Why no code fits, as a clause.
pub fn conflict(clues: &[usize]) -> String {
    match clues {
        [_] => format!("nothing can meet {}", numbered("clue", clues)),
        _ => format!("{} cannot hold together", numbered("clue", clues)),
    }
}

pub fn can_be_won(par: usize) -> String {
    format!("It can be won. Par is {par}.")
}
