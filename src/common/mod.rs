//! What is really the same in both games.

#[macro_use]
pub mod message;

pub mod day;
pub mod edition;
pub mod envelope;
pub mod id;
pub mod language;
pub mod quota;
pub mod random;
pub mod sort;
pub mod terms;
pub mod text;
pub mod theme;
pub mod unicode;
