//! Games under way. Moves go in, and a state comes out.

pub mod arcade;
pub(crate) mod board;
pub mod lock;

pub use self::board::game::open_cells;
