//! One board being played, and its points.

pub mod game;
pub mod score;
