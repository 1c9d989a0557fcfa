//! Puzzles from what people type, paste and photograph.

pub mod board;
pub mod mend;
pub mod riddle;
pub mod screen;
pub mod typed;
