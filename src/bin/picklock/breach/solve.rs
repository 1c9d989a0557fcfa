//! `picklock breach solve`.

use picklock::breach::json::Solved;
use picklock::breach::{Board, Goal};

use super::report;
use crate::input::Input;
use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The number of buffer slots, in place of the board's own
    #[arg(long, value_name = "N")]
    buffer: Option<usize>,
    /// What to upload when not everything can be; a board's own rewards come first
    #[arg(long, value_enum, default_value = "most")]
    goal: GoalName,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum GoalName {
    /// As many daemons as possible, later ones breaking ties
    Most,
    /// Each daemon outweighs all before it
    Priority,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { input, buffer, goal, format } = self;
        input.solve_each(format, |item| {
            let board = Board::read(&item.text, buffer).map_err(|error| item.locate(error))?;
            let solution = board.solve(match goal {
                GoalName::Most => Goal::Most,
                GoalName::Priority => Goal::Priority,
            });
            let rendered = format
                .render(|| Solved::new(&board, &solution), || report::solved(&board, &solution));
            Ok((if solution.path().is_empty() { Status::Unsolved } else { Status::Done }, rendered))
        })
    }
}
