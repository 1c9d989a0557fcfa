//! What only Picklock's own front ends, tests and benchmarks need.

pub(crate) use super::generate::deal::ShortCode;
pub use super::generate::set::board_set;
pub use super::model::code::USUAL;
pub use super::model::limits::MAX_DAEMONS;
pub use super::model::tier::tier_summary;
pub use super::solve::{plain, shortest_win, solve_for};
