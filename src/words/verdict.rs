//! What a solver or a maker concludes about a puzzle.

use crate::common::message::Message;

/// With `$numbers`, such as "1, 2 and 4", and their `$count`, from indexes.
pub fn with_numbers(message: Message, indexes: &[usize]) -> Message {
    let numbers = Message::and(indexes.iter().map(|index| index + 1));
    message.with("count", indexes.len()).with("numbers", numbers)
}

/// Said of a board's path that is not proven best.
pub fn search_cut_short() -> Message {
    message!("verdict-search-cut-short")
}

/// `level` is a difficulty, or gentle.
pub fn one_code_fits(code: &str, level: impl ToString) -> Message {
    message!("verdict-one-code", code = code, level = level.to_string())
}

/// With the clues that are in conflict.
pub fn no_code_fits(clues: &[usize]) -> Message {
    message!("verdict-no-code", cause = conflict(clues))
}

/// Why no code fits.
pub fn conflict(clues: &[usize]) -> Message {
    with_numbers(message!("verdict-conflict"), clues)
}

pub fn can_be_won(par: usize) -> Message {
    message!("verdict-can-be-won", par = par)
}
