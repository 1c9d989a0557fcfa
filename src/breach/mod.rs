//! Breach: pick codes from a grid, alternating row and column, to upload sequences.
//!
//! Get a [`Board`] from [`Board::read`], [`Recipe::generate`] or [`Board::from_id`]; then
//! [`solve`](Board::solve) it, or play it as a [`Game`].

#[doc(hidden)]
pub mod arcade;
mod board;
mod carve;
mod code;
mod deal;
mod error;
mod generate;
mod id;
#[doc(hidden)]
pub mod json;
mod limits;
mod matching;
#[doc(hidden)]
pub mod plain;
mod play;
mod read;
mod route;
mod score;
#[doc(hidden)]
pub mod screen;
mod set;
mod solver;
mod tier;

pub use board::Board;
pub use code::Code;
pub use deal::Deal;
pub use error::Error;
pub use generate::{Generated, Recipe};
pub use play::{Game, Outcome, PickError, Progress};
#[doc(hidden)]
pub use read::{Draft, Warning, looks_like_board};
pub use route::{Cell, Line};
pub use score::Score;
pub use solver::{Goal, Solution};
pub use tier::Tier;
