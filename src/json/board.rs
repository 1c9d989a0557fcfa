//! The JSON of boards and solutions. Fields are only ever added.

use serde::{Serialize, Serializer};

use crate::breach::{Board, Cell, Code, Deal, Solution, Tier};
use crate::common::edition::Origin;
use crate::read::board::Warning;

#[derive(Serialize)]
struct BoardJson<'a> {
    grid: Vec<Run<'a>>,
    daemons: Vec<Run<'a>>,
    buffer: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<i32>>,
}

impl<'a> BoardJson<'a> {
    fn of(board: &'a Board) -> Self {
        Self {
            grid: board.grid().iter().map(|run| Run(run)).collect(),
            daemons: board.daemons().iter().map(|run| Run(run)).collect(),
            buffer: board.buffer(),
            rewards: board.rewards().map(<[i32]>::to_vec),
        }
    }
}

struct Run<'a>(&'a [Code]);

impl Serialize for Run<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Code::as_str))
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
pub struct Shown<'a> {
    id: String,
    #[serde(flatten)]
    board: BoardJson<'a>,
    par: Option<usize>,
    path: Option<Vec<[usize; 2]>>,
    tier: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<String>,
    #[serde(flatten)]
    origin: Option<Origin>,
}

impl<'a> Shown<'a> {
    /// `win` is a shortest winning path, if there is one.
    pub fn new(
        board: &'a Board,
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
pub struct Solved<'a> {
    id: String,
    board: BoardJson<'a>,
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

impl<'a> Solved<'a> {
    /// The board as it was understood, and its solution.
    pub fn new(board: &'a Board, solution: &Solution, warnings: &[Warning]) -> Self {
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
