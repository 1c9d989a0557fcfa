//! Making fair boards.

mod carve;
pub mod deal;
pub mod recipe;
pub mod set;
