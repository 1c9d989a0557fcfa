//! The play of one board, as Breach's save, a heist's and the results hold it.

use super::{Wire, wire};
use crate::breach::Cell;
use crate::play::arcade;

wire! {
    enum Clock for arcade::Clock { Normal, Double, Off }
    enum Start for arcade::Start { Deal, FirstPick }
    struct Timing for arcade::Timing { clock: Clock, start: Start }
    struct Play for arcade::Play {
        timing: Timing,
        limit_ms: Option<u32>,
        picks: Cells,
        elapsed_ms: u32,
        gave_up: bool,
    }
}

/// Each a row and a column.
pub(super) type Cells = Vec<(u8, u8)>;

impl Wire<Cell> for (u8, u8) {
    fn pack(cell: &Cell) -> Self {
        (cell.row() as u8, cell.column() as u8)
    }

    fn unpack(self) -> Cell {
        Cell::new(self.0.into(), self.1.into())
    }
}
