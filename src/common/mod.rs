//! What is really the same in both games.

pub mod day;
pub mod edition;
pub mod envelope;
pub mod id;
pub mod quota;
pub mod random;
pub mod text;
