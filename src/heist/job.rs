//! All that a heist's code stands for.

use super::{Code, Prize};
use crate::breach::internal::USUAL;
use crate::breach::{self, Board, Cell};
use crate::lock::{self, Puzzle};

/// The boards, and the vault with every clue that they hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub code: Code,
    pub stages: Vec<Stage>,
    pub(crate) vault: Puzzle,
    pub(crate) answer: lock::Code,
}

/// A board, and the prize of each of its daemons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub(crate) board: Board,
    pub prizes: Vec<Prize>,
}

/// A cell, and the code that is put into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wildcard {
    pub row: u8,
    pub column: u8,
    /// Its place among the usual codes.
    pub code: u8,
}

impl Job {
    /// The vault with only these of its clues, in this order.
    pub fn vault_with(&self, clues: &[u8]) -> Puzzle {
        let clues = clues.iter().filter_map(|&clue| self.vault.clues().get(usize::from(clue)));
        Puzzle::new(self.vault.lock().clone(), clues.cloned().collect()).expect("they are its own")
    }

    /// How many codes fit these clues.
    pub fn codes_left(&self, clues: &[u8]) -> u64 {
        self.vault_with(clues).count_fitting()
    }
}

impl Stage {
    /// The length of a side of its grid, which is square.
    pub fn side(&self) -> usize {
        self.board.rows()
    }

    /// Whether these daemons are within reach together, with so many more slots and no wildcard.
    pub fn offers(&self, daemons: &[usize], slots: usize) -> bool {
        can_be_had(&self.board, daemons, slots)
    }

    /// Its board as tools have changed it. `None` if the wildcard is not of this board.
    pub fn board(&self, slots: usize, wildcard: Option<Wildcard>) -> Option<Board> {
        let mut grid = self.board.grid().to_vec();
        if let Some(Wildcard { row, column, code }) = wildcard {
            *grid.get_mut(usize::from(row))?.get_mut(usize::from(column))? =
                *USUAL.get(usize::from(code))?;
        }
        Board::new(grid, self.board.daemons().to_vec(), self.board.buffer() + slots).ok()
    }
}

impl Wildcard {
    /// `None` unless `code` is one of the usual ones.
    pub fn new(cell: Cell, code: breach::Code) -> Option<Self> {
        Some(Self {
            row: cell.row().try_into().ok()?,
            column: cell.column().try_into().ok()?,
            code: USUAL.iter().position(|&usual| usual == code)? as u8,
        })
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.column.into())
    }
}

pub(super) fn can_be_had(board: &Board, daemons: &[usize], slots: usize) -> bool {
    let daemons = daemons.iter().map(|&daemon| board.daemons()[daemon].clone()).collect();
    let alone = Board::new(board.grid().to_vec(), daemons, board.buffer() + slots);
    alone.is_ok_and(|alone| alone.par().is_some())
}
