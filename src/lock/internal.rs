//! What only Picklock's own front ends, tests and benchmarks need.

pub use super::advise::{Classic, Review as GameReview, Turn, knuth, write_book};
pub use super::generate::class_set::{ClassSet, Sharing};
pub use super::generate::review::{Review, without_spare_clues};
pub(crate) use super::generate::words::{letters_on_a_wheel, lock_for};
pub use super::generate::{band, effort_in_edition_2, is_arithmetic, making};
pub(crate) use super::model::alphabet::LETTERS;
pub use super::model::alphabet::SymbolKind;
pub use super::model::clue::possible_verdicts;
pub use super::model::kind::{KINDS, comes_naturally, kinds_for, suits};
pub use super::model::limits::{MAX_CODES_TO_REASON, MAX_SYMBOLS, MAX_WHEELS};
pub use super::model::lock::wheel_symbols;
pub use super::model::lock_kind::{ARROWS, COLOURS, LockKind};
pub use super::solve::interpreted::{Interpreted, objection};
pub use super::solve::plain;
