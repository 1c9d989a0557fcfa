//! A board as an id.

use crate::breach::model::code::USUAL;
use serde::{Deserialize, Serialize};

use crate::breach::{Board, Code};
use crate::common::envelope::{Format, versions};
use crate::common::id::{self, IdError};

/// Version 1. Fields are stored by position.
#[derive(Serialize, Deserialize)]
struct Stored {
    rows: u8,
    columns: u8,
    buffer: u8,
    /// The codes that the board uses besides the usual six, run together.
    extra_codes: String,
    daemon_lengths: Vec<u8>,
    /// The grid and then the daemons, each code as its index among the usual and extra ones, in as
    /// few bits as the last index needs, lowest bit first.
    packed: Vec<u8>,
    rewards: Option<Vec<i32>>,
}

versions!(Stored);

fn bits_per_code(palette: &[Code]) -> usize {
    (palette.len() - 1).ilog2() as usize + 1
}

impl Board {
    /// A URL-safe text that holds the whole board, and opens it in every later release.
    pub fn id(&self) -> String {
        let mut palette = USUAL.to_vec();
        let mut indexes = Vec::new();
        for &code in self.grid().iter().chain(self.daemons()).flatten() {
            indexes.push(palette.iter().position(|&known| known == code).unwrap_or_else(|| {
                palette.push(code);
                palette.len() - 1
            }));
        }
        let width = bits_per_code(&palette);
        let mut packed = vec![0; (indexes.len() * width).div_ceil(8)];
        for (bit, index) in (0..).step_by(width).zip(indexes) {
            let bytes = (index << (bit % 8)).to_le_bytes();
            packed[bit / 8..].iter_mut().zip(bytes).for_each(|(own, byte)| *own |= byte);
        }
        let stored = Stored {
            rows: self.rows() as u8,
            columns: self.columns() as u8,
            buffer: self.buffer() as u8,
            extra_codes: palette[USUAL.len()..].iter().map(Code::to_string).collect(),
            daemon_lengths: self.daemons().iter().map(|daemon| daemon.len() as u8).collect(),
            packed,
            rewards: self.rewards().map(<[i32]>::to_vec),
        };
        id::encode(Format::BOARD_ID, &stored)
    }

    /// The board that [`id`](Self::id) wrote.
    pub fn from_id(id: &str) -> Result<Self, IdError> {
        restore(id::decode(Format::BOARD_ID, id)?).ok_or(IdError::Damaged)
    }
}

fn restore(stored: Stored) -> Option<Board> {
    let mut palette = USUAL.to_vec();
    for at in (0..stored.extra_codes.len()).step_by(2) {
        palette.push(stored.extra_codes.get(at..at + 2)?.parse().ok()?);
    }
    let width = bits_per_code(&palette);
    let mut bits = stored.packed.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
    let mut run = |length: u8| -> Option<Vec<Code>> {
        let code = |_| {
            let index =
                (0..width).try_fold(0, |index, bit| Some(index | usize::from(bits.next()?) << bit));
            palette.get(index?).copied()
        };
        (0..length).map(code).collect()
    };
    let grid = (0..stored.rows).map(|_| run(stored.columns)).collect::<Option<_>>()?;
    let daemons = stored.daemon_lengths.iter().map(|&length| run(length)).collect::<Option<_>>()?;
    let board = Board::new(grid, daemons, stored.buffer.into()).ok()?;
    match stored.rewards {
        Some(rewards) => board.with_rewards(rewards).ok(),
        None => Some(board),
    }
}
