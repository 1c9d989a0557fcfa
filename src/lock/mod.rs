//! Padlock: work out a combination from clues.
//!
//! A [`Puzzle`] is a [`Lock`] and its [`Clue`]s. Get one from [`Riddle::read`],
//! [`Recipe::generate`] or [`Puzzle::from_id`]; then [`solve`](Puzzle::solve),
//! [`grade`](Puzzle::grade) or [`explain`](Puzzle::explain) it.

mod alphabet;
mod clue;
mod code;
mod deduce;
mod difficulty;
mod error;
mod explain;
mod fact;
mod generate;
mod grade;
mod groups;
mod id;
#[doc(hidden)]
pub mod json;
mod kind;
mod limits;
mod notes;
#[doc(hidden)]
pub mod plain;
#[doc(hidden)]
pub mod play;
mod puzzle;
mod read;
mod reading;
mod shape;
mod sieve;
mod solver;
pub(crate) mod stored;
mod symbol;
mod taken;
mod wording;
#[doc(hidden)]
pub mod workshop;

pub use alphabet::Alphabet;
pub use clue::{Clue, Comparison, Direction, Majority, Property};
pub use code::Code;
pub use difficulty::Difficulty;
pub use error::Error;
pub use explain::Step;
pub use fact::Fact;
pub use generate::{Generated, Recipe};
pub use grade::Grade;
pub use kind::Kind;
pub use puzzle::Puzzle;
pub use read::Riddle;
pub use reading::Reading;
pub use shape::Lock;
pub use solver::Solution;
pub use symbol::Symbol;
#[doc(hidden)]
pub use taken::Taken;
