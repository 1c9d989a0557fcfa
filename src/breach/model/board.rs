//! A grid, its daemons and a buffer.

use super::limits::{MAX_BUFFER, MAX_DAEMON_LENGTH, MAX_DAEMONS, MAX_SIDE};
use super::matching::run_start;
use crate::breach::{Cell, Code, Error};

/// A rectangular grid of codes, the daemons to upload, and the number of picks allowed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Vec<Vec<Code>>,
    daemons: Vec<Vec<Code>>,
    buffer: usize,
    rewards: Option<Vec<i32>>,
}

impl Board {
    /// A board of up to 12×12 cells, 10 daemons of 8 codes, and 16 buffer slots.
    pub fn new(
        grid: Vec<Vec<Code>>,
        daemons: Vec<Vec<Code>>,
        buffer: usize,
    ) -> Result<Self, Error> {
        let (rows, columns) = (grid.len(), grid.first().map_or(0, Vec::len));
        if !(1..=MAX_SIDE).contains(&rows) || !(1..=MAX_SIDE).contains(&columns) {
            return Err(Error::GridSize { rows, columns });
        }
        if let Some(row) = grid.iter().position(|row| row.len() != columns) {
            return Err(Error::UnevenRow { row, found: grid[row].len(), columns });
        }
        check_demands(&daemons.iter().map(Vec::len).collect::<Vec<_>>(), buffer)?;
        Ok(Self { grid, daemons, buffer, rewards: None })
    }

    /// Gives each daemon a value, which may be 0 or negative. The solver then maximises their sum.
    pub fn with_rewards(self, rewards: Vec<i32>) -> Result<Self, Error> {
        if rewards.len() != self.daemons.len() {
            return Err(Error::RewardCount { found: rewards.len(), daemons: self.daemons.len() });
        }
        Ok(Self { rewards: Some(rewards), ..self })
    }

    /// The rows, from the top.
    pub fn grid(&self) -> &[Vec<Code>] {
        &self.grid
    }

    /// The sequences to upload.
    pub fn daemons(&self) -> &[Vec<Code>] {
        &self.daemons
    }

    /// The most picks allowed.
    pub fn buffer(&self) -> usize {
        self.buffer
    }

    /// Each daemon's value, if the board gives them.
    pub fn rewards(&self) -> Option<&[i32]> {
        self.rewards.as_deref()
    }

    pub(crate) fn rows(&self) -> usize {
        self.grid.len()
    }

    pub(crate) fn columns(&self) -> usize {
        self.grid[0].len()
    }

    /// The buffer that `path` fills.
    pub(crate) fn spell(&self, path: &[Cell]) -> Vec<Code> {
        path.iter().map(|cell| self.grid[cell.row()][cell.column()]).collect()
    }

    /// The indexes of the daemons that `path` uploads.
    pub(crate) fn uploaded_by(&self, path: &[Cell]) -> Vec<usize> {
        let codes = self.spell(path);
        let is_uploaded = |&daemon: &usize| run_start(&self.daemons[daemon], &codes).is_some();
        (0..self.daemons.len()).filter(is_uploaded).collect()
    }
}

/// Holds the daemons' lengths and the buffer to their limits.
pub(crate) fn check_demands(lengths: &[usize], buffer: usize) -> Result<(), Error> {
    if !(1..=MAX_DAEMONS).contains(&lengths.len()) {
        return Err(Error::DaemonCount(lengths.len()));
    }
    if let Some(daemon) = lengths.iter().position(|n| !(1..=MAX_DAEMON_LENGTH).contains(n)) {
        return Err(Error::DaemonLength { daemon, found: lengths[daemon] });
    }
    if (1..=MAX_BUFFER).contains(&buffer) { Ok(()) } else { Err(Error::BufferSize(buffer)) }
}
