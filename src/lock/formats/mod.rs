//! A puzzle as an id, and its parts as they are stored.

pub mod clue;
mod id;
pub mod stored;
