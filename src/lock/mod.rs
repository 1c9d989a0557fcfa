//! Padlock: work out a combination from clues.
//!
//! A [`Puzzle`] is a [`Lock`] and its [`Clue`]s. Get one from [`Riddle::read`],
//! [`Recipe::generate`] or [`Puzzle::from_id`]; then [`solve`](Puzzle::solve),
//! [`grade`](Puzzle::grade) or [`explain`](Puzzle::explain) it.

mod advise;
mod deduce;
mod error;
mod explain;
#[allow(missing_docs, reason = "only `internal` shows it")]
pub(crate) mod formats;
pub(crate) mod formula;
mod generate;
#[doc(hidden)]
pub mod mend;
pub(crate) mod model;
#[doc(hidden)]
pub mod play;
mod read;
mod solve;
mod typed;

pub use self::advise::Advice;
pub use self::error::Error;
pub use self::explain::{Line, Role, Step, Technique};
pub use self::formula::Formula;
pub use self::generate::{Edition, Generated, Recipe};
pub use self::model::alphabet::Alphabet;
pub use self::model::clue::{Clue, Comparison, Direction, Majority, Property};
pub use self::model::code::Code;
pub use self::model::difficulty::Difficulty;
pub use self::model::fact::Fact;
pub use self::model::kind::Kind;
pub use self::model::lock::Lock;
pub use self::model::puzzle::Puzzle;
pub use self::model::symbol::Symbol;
pub use self::read::Riddle;
pub use self::solve::grade::Grade;
pub use self::solve::reading::Reading;
pub use self::solve::solution::Solution;

/// What only Picklock's own front ends, tests and benchmarks need.
#[doc(hidden)]
pub mod internal {
    pub use super::advise::{Classic, Review as GameReview, Turn, assumed_game, knuth, write_book};
    pub use super::formats::json;
    pub use super::generate::class_set::{ClassSet, Sharing};
    pub use super::generate::review::{Review, without_spare_clues};
    pub(crate) use super::generate::words::lock_for;
    pub use super::generate::{band, effort_in_edition_2, is_arithmetic, making};
    pub(crate) use super::model::alphabet::LETTERS;
    pub use super::model::alphabet::SymbolKind;
    pub use super::model::clue::possible_verdicts;
    pub use super::model::kind::{KINDS, kinds_for, suits};
    pub use super::model::limits::{MAX_CODES_TO_REASON, MAX_SYMBOLS, MAX_WHEELS};
    pub use super::model::lock::wheel_symbols;
    pub use super::read::draft::{Draft, Unread};
    pub use super::read::part::{Made, Part};
    pub use super::solve::interpreted::{Interpreted, objection};
    pub use super::solve::plain;
    pub use super::typed::code::{lock_for_guess, typed_alphabet, typed_code, typed_symbols};
    pub use super::typed::key::Key;
}
