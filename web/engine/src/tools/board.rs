//! Solving a board that someone brings.

use picklock::breach::internal::solve_for;
use picklock::breach::{self, Board, Code};
use picklock::json::board::{pairs, spelled};
use picklock::link::Link;
use picklock::read::board::Draft;

use crate::boundary::Answer;
use crate::view::BoardWarning;

twin! { Goal of breach::Goal { Most, Priority } }

crossing! { both:
    /// A board that may still lack its buffer.
    pub struct BoardParts {
        grid: Vec<Vec<String>>,
        daemons: Vec<Vec<String>>,
        rewards: Option<Vec<i32>>,
        buffer: Option<usize>,
    }
}

crossing! { requests:
    pub struct BoardRequest {
        board: BoardParts,
        goal: Goal,
        /// The daemons that are worth nothing.
        unwanted: Vec<usize>,
    }
}

crossing! { views:
    /// A board as it was understood.
    pub struct TypedBoard {
        board: BoardParts,
        answer: BoardAnswer,
    }

    pub struct BoardAnswer {
        warnings: Vec<BoardWarning>,
        /// `null` until the buffer is known.
        best: Option<BestPath>,
        /// The board as one would type it.
        text: String,
    }

    pub struct BestPath {
        /// Where it can be played, from the site's root.
        address: String,
        path: Vec<[usize; 2]>,
        uploaded: Vec<usize>,
        optimal: bool,
    }
}

pub fn solve(BoardRequest { board, goal, unwanted }: BoardRequest) -> Answer<BoardAnswer> {
    let codes = |runs: &[Vec<String>]| -> Result<Vec<Vec<Code>>, breach::Error> {
        runs.iter().map(|run| run.iter().map(|code| code.parse()).collect()).collect()
    };
    let mut whole =
        Board::new(codes(&board.grid)?, codes(&board.daemons)?, board.buffer.unwrap_or(1))?;
    if let Some(rewards) = board.rewards {
        whole = whole.with_rewards(rewards)?;
    }
    BoardAnswer::of(&Draft::of(&whole, board.buffer.is_some()), goal.into(), &unwanted)
}

impl TypedBoard {
    pub fn of(draft: &Draft) -> Answer<Self> {
        let whole = draft.board((!draft.has_buffer()).then_some(1))?;
        let board = BoardParts {
            grid: spelled(whole.grid()),
            daemons: spelled(whole.daemons()),
            rewards: whole.rewards().map(<[i32]>::to_vec),
            buffer: draft.has_buffer().then_some(whole.buffer()),
        };
        Ok(Self { board, answer: BoardAnswer::of(draft, breach::Goal::Most, &[])? })
    }
}

impl BoardAnswer {
    fn of(draft: &Draft, goal: breach::Goal, unwanted: &[usize]) -> Answer<Self> {
        let best = |board: Board| {
            let solution = solve_for(&board, goal, &|daemon| !unwanted.contains(&daemon));
            BestPath {
                address: Link::to_board(board).to_string(),
                path: pairs(solution.path()),
                uploaded: solution.uploaded().to_vec(),
                optimal: solution.is_optimal(),
            }
        };
        Ok(Self {
            warnings: BoardWarning::all(draft.warnings()),
            best: draft.has_buffer().then(|| draft.board(None)).transpose()?.map(best),
            text: draft.to_string(),
        })
    }
}
