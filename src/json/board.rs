//! The JSON of boards and solutions. Fields are only ever added.

use serde::Serialize;

use crate::breach::{Board, Cell, Code, Deal, Solution, Tier};
use crate::common::edition::Origin;
use crate::read::board::Warning;

#[derive(Serialize)]
struct BoardJson {
    grid: Vec<Vec<String>>,
    daemons: Vec<Vec<String>>,
    buffer: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<i32>>,
}

impl BoardJson {
    fn of(board: &Board) -> Self {
        Self {
            grid: spelled(board.grid()),
            daemons: spelled(board.daemons()),
            buffer: board.buffer(),
            rewards: board.rewards().map(<[i32]>::to_vec),
        }
    }
}

/// Rows or daemons as text.
pub fn spelled(runs: &[Vec<Code>]) -> Vec<Vec<String>> {
    runs.iter().map(|run| run.iter().map(Code::to_string).collect()).collect()
}

/// A path as `[row, column]` pairs.
pub fn pairs(path: &[Cell]) -> Vec<[usize; 2]> {
    path.iter().map(|cell| [cell.row(), cell.column()]).collect()
}

/// What `breach new` and `breach show` print.
#[derive(Serialize)]
pub struct Shown {
    id: String,
    #[serde(flatten)]
    board: BoardJson,
    par: Option<usize>,
    path: Option<Vec<[usize; 2]>>,
    tier: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<String>,
    #[serde(flatten)]
    origin: Option<Origin>,
}

impl Shown {
    /// `win` is a shortest winning path, if there is one.
    pub fn new(
        board: &Board,
        win: Option<&[Cell]>,
        deal: Option<Deal>,
        origin: Option<Origin>,
    ) -> Self {
        Self {
            id: board.id(),
            board: BoardJson::of(board),
            par: win.map(<[Cell]>::len),
            path: win.map(pairs),
            tier: Tier::of(board).map(Tier::number),
            deal: deal.map(|deal| deal.to_string()),
            origin,
        }
    }
}

/// What `breach solve` prints.
#[derive(Serialize)]
pub struct Solved {
    id: String,
    board: BoardJson,
    path: Vec<[usize; 2]>,
    uploaded: Vec<usize>,
    optimal: bool,
    warnings: Vec<WarningJson>,
}

#[derive(Serialize)]
struct WarningJson {
    line: Option<usize>,
    text: String,
}

impl Solved {
    /// The board as it was understood, and its solution.
    pub fn new(board: &Board, solution: &Solution, warnings: &[Warning]) -> Self {
        let warning = |w: &Warning| WarningJson { line: w.line, text: w.message.to_string() };
        Self {
            id: board.id(),
            board: BoardJson::of(board),
            path: pairs(solution.path()),
            uploaded: solution.uploaded().to_vec(),
            optimal: solution.is_optimal(),
            warnings: warnings.iter().map(warning).collect(),
        }
    }
}
