//! Breach: pick codes from a grid, alternating row and column, to upload sequences.
//!
//! Get a [`Board`] from [`Board::read`], [`Recipe::generate`] or [`Board::from_id`]; then
//! [`solve`](Board::solve) it, or play it as a [`Game`].

#[doc(hidden)]
pub mod arcade;
mod error;
mod formats;
mod generate;
mod model;
mod play;
mod read;
#[doc(hidden)]
pub mod screen;
mod solve;

pub use self::error::Error;
pub use self::generate::deal::Deal;
pub use self::generate::recipe::{Edition, Generated, Recipe};
pub use self::model::board::Board;
pub use self::model::code::Code;
pub use self::model::route::{Cell, Line};
pub use self::model::tier::Tier;
pub use self::play::game::{Game, Outcome, PickError, Progress};
pub use self::play::score::Score;
pub use self::solve::{Goal, Solution};

/// What only Picklock's own front ends, tests and benchmarks need.
#[doc(hidden)]
pub mod internal {
    pub use super::formats::json;
    pub use super::generate::set::board_set;
    pub use super::model::code::USUAL;
    pub use super::model::limits::MAX_DAEMONS;
    pub use super::read::{Draft, Warning, looks_like_board};
    pub use super::solve::{plain, shortest_win, solve_for};
}
