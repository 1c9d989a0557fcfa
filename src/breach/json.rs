//! The JSON of boards and solutions. Fields are only ever added.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Code, Deal, Solution, Tier};
use crate::text::ReadError;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a board with \"grid\", \"daemons\" and \"buffer\"")]
pub(super) struct BoardJson {
    grid: Vec<Vec<String>>,
    daemons: Vec<Vec<String>>,
    pub(super) buffer: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<i32>>,
}

impl BoardJson {
    fn of(board: &Board) -> Self {
        Self {
            grid: spelled(board.grid()),
            daemons: spelled(board.daemons()),
            buffer: Some(board.buffer()),
            rewards: board.rewards().map(<[i32]>::to_vec),
        }
    }

    pub(super) fn check(self, buffer: usize) -> Result<Board, ReadError> {
        let parse = |runs: &[Vec<String>], name: &str| -> Result<Vec<Vec<Code>>, ReadError> {
            let run = |(number, codes): (usize, &Vec<String>)| {
                let codes = codes.iter().map(|code| code.parse()).collect::<Result<_, _>>();
                codes.map_err(|cause| ReadError::new(format!("{name} {number}: {cause}")))
            };
            (1..).zip(runs).map(run).collect()
        };
        let board = Board::new(parse(&self.grid, "row")?, parse(&self.daemons, "daemon")?, buffer);
        match self.rewards {
            Some(rewards) => board.and_then(|board| board.with_rewards(rewards)),
            None => board,
        }
        .map_err(ReadError::new)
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
}

impl Shown {
    /// `win` is a shortest winning path, if there is one.
    pub fn new(board: &Board, win: Option<&[Cell]>, deal: Option<Deal>) -> Self {
        Self {
            id: board.id(),
            board: BoardJson::of(board),
            par: win.map(<[Cell]>::len),
            path: win.map(pairs),
            tier: Tier::of(board).map(Tier::number),
            deal: deal.map(|deal| deal.to_string()),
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
}

impl Solved {
    /// The board as it was understood, and its solution.
    pub fn new(board: &Board, solution: &Solution) -> Self {
        Self {
            id: board.id(),
            board: BoardJson::of(board),
            path: pairs(solution.path()),
            uploaded: solution.uploaded().to_vec(),
            optimal: solution.is_optimal(),
        }
    }
}
