//! `picklock breach solve`.

use picklock::breach::internal::solve_for;
use picklock::breach::{Board, Goal};
use picklock::json::board::Solved;
use picklock::read::board::{Draft, Warning};

use super::{picture, report};
use crate::input::{Input, Item, Source};
use crate::output::{Format, Status};

#[derive(clap::Args)]
#[command(mut_arg("file", |it| it.help(
    "Typed text, JSON, JSON Lines or a screenshot; standard input if left out or \"-\""
)))]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The number of buffer slots, in place of the board's own
    #[arg(long, value_name = "N")]
    buffer: Option<usize>,
    /// What to upload when not everything can be; a board's own rewards come first
    #[arg(long, value_enum, default_value = "most")]
    goal: GoalName,
    /// The daemons that matter, numbered from the top; the others are worth nothing [default: all]
    #[arg(long, value_delimiter = ',', value_name = "N,…")]
    want: Vec<usize>,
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
        match self.input.open()? {
            Source::Text(items) => items.solve_each(self.format, |item| self.solve_text(item)),
            Source::Picture(bytes) => {
                let read = picture::read(bytes, self.buffer);
                let solved = read.and_then(|(board, warnings)| self.solve(&board, &warnings));
                self.format.printer().report(solved)
            }
        }
    }

    fn solve_text(&self, item: &Item) -> anyhow::Result<(Status, String)> {
        let draft = Draft::read(&item.text).map_err(|error| item.locate(error))?;
        let board = draft.board(self.buffer).map_err(|error| item.locate(error))?;
        let mut warnings = draft.warnings().to_vec();
        for warning in &mut warnings {
            warning.line = warning.line.map(|line| line + item.first_line - 1);
        }
        self.solve(&board, &warnings)
    }

    fn solve(&self, board: &Board, warnings: &[Warning]) -> anyhow::Result<(Status, String)> {
        report::warn(warnings);
        let count = board.daemons().len();
        if let Some(number) = self.want.iter().find(|number| !(1..=count).contains(number)) {
            anyhow::bail!("--want names daemon {number}, but this board's are 1 to {count}");
        }
        let goal = match self.goal {
            GoalName::Most => Goal::Most,
            GoalName::Priority => Goal::Priority,
        };
        let is_wanted = |daemon: usize| self.want.is_empty() || self.want.contains(&(daemon + 1));
        let solution = solve_for(board, goal, &is_wanted);
        let rendered = self.format.render(
            || Solved::new(board, &solution, warnings),
            || report::solved(board, &solution),
        );
        Ok((if solution.path().is_empty() { Status::Unsolved } else { Status::Done }, rendered))
    }
}
