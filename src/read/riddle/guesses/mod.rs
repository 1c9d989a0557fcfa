//! The second stage: a search for the guesses, and for the verdict that goes with each.

pub mod candidates;
mod labels;
mod marks;
pub mod pairing;
mod spans;
mod tally;
pub mod verdict;

use std::sync::LazyLock;

pub use self::labels::note_labels;
pub use self::marks::note_marks;
use super::words::Table;

static LAYOUT: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("layout.txt")));
