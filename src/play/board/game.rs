//! A board being played: picks and elapsed time in, progress and an outcome out.

use crate::breach::model::matching::{matched, run_start};
use crate::breach::model::route::next_cells;
use crate::breach::solve::solve;
use crate::breach::{Board, Cell, Goal, Line, Solution, Tier};
use crate::common::message::{Message, ToMessage};

/// One attempt at a board. It has no clock of its own: each move is told the time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    tier: Option<Tier>,
    limit_ms: Option<u32>,
    elapsed_ms: u32,
    path: Vec<Cell>,
    outcome: Option<Outcome>,
}

/// Where one daemon stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Progress {
    /// This many of its first codes end the buffer.
    Pending(usize),
    /// It has appeared in the buffer as a run, starting at this slot.
    Uploaded(usize),
    /// Its missing codes outnumber the free slots.
    Failed,
}

/// How a board ended. Daemons uploaded before a loss still score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Every daemon is uploaded.
    Won,
    /// The buffer has too little room for any daemon that is left.
    OutOfBuffer,
    /// Every cell of the live line is used.
    DeadEnd,
    /// The time ran out.
    OutOfTime,
    /// The player gave up.
    GaveUp,
}

/// Why a pick changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say enough")]
pub enum PickError {
    Over,
    OutsideGrid,
    Used,
    OffLine(Line),
}

impl ToMessage for PickError {
    fn message(&self) -> Message {
        match self {
            Self::Over => message!("pick-after-end"),
            Self::OutsideGrid => message!("pick-outside-grid"),
            Self::Used => message!("pick-used"),
            Self::OffLine(Line::Row(row)) => message!("pick-off-row", row = row + 1),
            Self::OffLine(Line::Column(column)) => message!("pick-off-column", column = column + 1),
        }
    }
}

impl Game {
    /// Starts a board, with or without a time limit.
    pub fn new(board: Board, limit_ms: Option<u32>) -> Self {
        Self::of_tier(Tier::of(&board), board, limit_ms)
    }

    /// For a board whose tier is known from its deal.
    pub(crate) fn of_tier(tier: Option<Tier>, board: Board, limit_ms: Option<u32>) -> Self {
        let mut game =
            Self { board, tier, limit_ms, elapsed_ms: 0, path: Vec::new(), outcome: None };
        game.outcome = game.ending();
        game
    }

    /// Picks `cell` when `elapsed_ms` have passed on the board's clock.
    pub fn pick(&mut self, cell: Cell, elapsed_ms: u32) -> Result<(), PickError> {
        self.tick(elapsed_ms);
        if self.outcome.is_some() {
            return Err(PickError::Over);
        } else if cell.row() >= self.board.rows() || cell.column() >= self.board.columns() {
            return Err(PickError::OutsideGrid);
        } else if self.path.contains(&cell) {
            return Err(PickError::Used);
        } else if !self.line().contains(cell) {
            return Err(PickError::OffLine(self.line()));
        }
        self.path.push(cell);
        self.outcome = self.ending();
        Ok(())
    }

    /// Lets time pass. The clock never runs backwards, and stops when the board ends.
    pub fn tick(&mut self, elapsed_ms: u32) {
        if self.outcome.is_none() {
            self.elapsed_ms =
                self.elapsed_ms.max(elapsed_ms).min(self.limit_ms.unwrap_or(u32::MAX));
            self.outcome = (Some(self.elapsed_ms) == self.limit_ms).then_some(Outcome::OutOfTime);
        }
    }

    /// Ends the board as a loss, unless it has ended already.
    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::GaveUp);
    }

    /// Takes back the last pick, reopening a board that it ended.
    pub(crate) fn undo(&mut self) {
        self.path.pop();
        self.outcome = self.ending();
    }

    /// The board being played.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn tier(&self) -> Option<Tier> {
        self.tier
    }

    /// The picks so far.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// Where the next pick must come from.
    pub fn line(&self) -> Line {
        Line::after(&self.path)
    }

    /// The time on the board's clock.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// The time allowed, if there is a limit.
    pub fn limit_ms(&self) -> Option<u32> {
        self.limit_ms
    }

    /// How the board ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where each daemon stands.
    pub fn progress(&self) -> Vec<Progress> {
        let buffer = self.board.spell(&self.path);
        let free = self.board.buffer() - buffer.len();
        let progress =
            |daemon: &Vec<_>| match (run_start(daemon, &buffer), matched(daemon, &buffer)) {
                (Some(slot), _) => Progress::Uploaded(slot),
                (None, matched) if daemon.len() - matched > free => Progress::Failed,
                (None, matched) => Progress::Pending(matched),
            };
        self.board.daemons().iter().map(progress).collect()
    }

    /// The indexes of the daemons that are uploaded.
    pub(crate) fn uploaded(&self) -> Vec<usize> {
        self.board.uploaded_by(&self.path)
    }

    /// The best path that starts with the picks so far.
    pub fn solve(&self, goal: Goal) -> Solution {
        solve(&self.board, &self.path, goal)
    }

    fn ending(&self) -> Option<Outcome> {
        let progress = self.progress();
        if progress.iter().all(|daemon| matches!(daemon, Progress::Uploaded(_))) {
            Some(Outcome::Won)
        } else if !progress.iter().any(|daemon| matches!(daemon, Progress::Pending(_))) {
            Some(Outcome::OutOfBuffer)
        } else if next_cells(&self.path, self.board.rows(), self.board.columns()).is_empty() {
            Some(Outcome::DeadEnd)
        } else {
            None
        }
    }
}

/// The cells that may be picked next.
pub fn open_cells(game: &Game) -> Vec<Cell> {
    match game.outcome() {
        Some(_) => Vec::new(),
        None => next_cells(&game.path, game.board.rows(), game.board.columns()),
    }
}
