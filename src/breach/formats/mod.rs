//! A board as an id and as JSON.

mod id;
pub mod json;
