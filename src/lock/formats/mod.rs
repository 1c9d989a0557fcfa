//! A puzzle as an id and as JSON.

mod clue;
mod id;
pub mod json;
pub mod stored;
