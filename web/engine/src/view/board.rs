//! A board that someone brings, and its path.

use picklock::breach::json::{pairs, spelled};
use picklock::breach::screen::Sighting;
use picklock::breach::{Board, Solution, Warning};

exported!(TypedBoard, SightingView);

views! {
    /// A board as it was understood.
    pub struct TypedBoard {
        grid: Vec<Vec<String>>,
        daemons: Vec<Vec<String>>,
        rewards: Option<Vec<i32>>,
        warnings: Vec<BoardWarning>,
        /// `None` until the buffer is known.
        best: Option<BestPath>,
    }

    /// Something to check.
    pub struct BoardWarning {
        line: Option<usize>,
        message: String,
        /// A row, with the daemons counting on from the grid, and a column.
        place: Option<[usize; 2]>,
        suggestion: Option<String>,
    }

    /// A board's solution.
    pub struct BestPath {
        id: String,
        buffer: usize,
        path: Vec<[usize; 2]>,
        uploaded: Vec<usize>,
        optimal: bool,
    }

    /// What a picture shows of a board.
    pub struct SightingView {
        grid: Vec<Vec<String>>,
        daemons: Vec<Vec<String>>,
        buffer: Option<usize>,
        warnings: Vec<BoardWarning>,
        /// The codes of each row and then each daemon, in pixels across and down.
        centres: Vec<Vec<[usize; 2]>>,
    }
}

impl TypedBoard {
    /// Without a solution, the board's buffer is taken to be a stand-in.
    pub fn of(board: &Board, warnings: &[Warning], solution: Option<&Solution>) -> Self {
        Self {
            grid: spelled(board.grid()),
            daemons: spelled(board.daemons()),
            rewards: board.rewards().map(<[i32]>::to_vec),
            warnings: warnings.iter().map(BoardWarning::of).collect(),
            best: solution.map(|solution| BestPath {
                id: board.id(),
                buffer: board.buffer(),
                path: pairs(solution.path()),
                uploaded: solution.uploaded().to_vec(),
                optimal: solution.is_optimal(),
            }),
        }
    }
}

impl BoardWarning {
    fn of(warning: &Warning) -> Self {
        Self {
            line: warning.line,
            message: warning.message.clone(),
            place: warning.place,
            suggestion: warning.suggestion.map(|code| code.to_string()),
        }
    }
}

impl SightingView {
    /// What the page needs of `sighting`.
    pub fn of(sighting: &Sighting) -> Self {
        let mut view = Self {
            grid: Vec::new(),
            daemons: Vec::new(),
            buffer: sighting.buffer,
            warnings: sighting.warnings().iter().map(BoardWarning::of).collect(),
            centres: Vec::new(),
        };
        for (runs, codes) in
            [(&sighting.grid, &mut view.grid), (&sighting.daemons, &mut view.daemons)]
        {
            for run in runs {
                codes.push(run.iter().map(|seen| seen.code.to_string()).collect());
                view.centres
                    .push(run.iter().map(|seen| seen.centre.map(|at| at as usize)).collect());
            }
        }
        view
    }
}
