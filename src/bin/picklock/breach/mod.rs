//! `picklock breach`.

mod report;

use picklock::breach::json::{Shown, Solved};
use picklock::breach::{Board, Cell, Deal, Goal, Recipe, Tier};

use crate::batch::{Batch, Made, fingerprint};
use crate::input::Input;
use crate::output::{Format, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make fair boards: every one can be won, and knows its par
    New {
        #[command(flatten)]
        wishes: Wishes,
        #[command(flatten)]
        batch: Batch,
        #[command(flatten)]
        showing: Showing,
    },
    /// Find the best daemons in the fewest picks
    Solve {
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
    },
    /// Print the board that an id or a deal code stands for
    Show {
        /// As printed by `breach new`, or found after the # of a link
        id: String,
        #[command(flatten)]
        showing: Showing,
    },
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum GoalName {
    /// As many daemons as possible, later ones breaking ties
    Most,
    /// Each daemon outweighs all before it
    Priority,
}

#[derive(clap::Args)]
pub struct Wishes {
    /// From 1 to 6; it sets whatever the next three flags leave open
    #[arg(long, default_value_t = 3)]
    tier: u8,
    /// The grid: 6, or rows by columns as in 5x7
    #[arg(long, value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The number of buffer slots
    #[arg(long, value_name = "N")]
    buffer: Option<usize>,
    /// The length of each daemon, as in 2,3,4
    #[arg(long, value_delimiter = ',', value_name = "LENGTH,…")]
    daemons: Vec<usize>,
}

#[derive(clap::Args)]
pub struct Showing {
    /// Also print a shortest winning path (JSON always has it)
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    format: Format,
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::New { wishes, batch, showing } => {
                let tier = Tier::new(wishes.tier)?;
                let custom = wishes.custom_recipe(tier);
                let recipe = custom.clone().unwrap_or_else(|| Recipe::tier(tier));
                batch.run(showing.format, |seed| {
                    let made = recipe.generate(seed)?;
                    let deal = custom.is_none().then(|| Deal::new(tier, seed));
                    let rendered = showing.render(made.board(), Some(made.path()), deal);
                    Ok(Made { fingerprint: fingerprint(made.board()), rendered })
                })
            }
            Self::Solve { input, buffer, goal, format } => input.solve_each(format, |item| {
                let board = Board::read(&item.text, buffer).map_err(|error| item.locate(error))?;
                let solution = board.solve(match goal {
                    GoalName::Most => Goal::Most,
                    GoalName::Priority => Goal::Priority,
                });
                let rendered = format.render(
                    || Solved::new(&board, &solution),
                    || report::solved(&board, &solution),
                );
                Ok((
                    if solution.path().is_empty() { Status::Unsolved } else { Status::Done },
                    rendered,
                ))
            }),
            Self::Show { id, showing } => {
                let (board, deal) = if Deal::resembles(&id) {
                    let deal: Deal = id.parse()?;
                    (deal.generate()?.board().clone(), Some(deal))
                } else {
                    (Board::from_id(&id)?, None)
                };
                let rendered = showing.render(&board, board.win_from(&[]).as_deref(), deal);
                showing.format.printer().print(&rendered)?;
                Ok(Status::Done)
            }
        }
    }
}

impl Wishes {
    /// `None` when the tier's own settings stand.
    fn custom_recipe(&self, tier: Tier) -> Option<Recipe> {
        let mut recipe = Recipe::tier(tier);
        if let Some((rows, columns)) = self.size {
            recipe = recipe.size(rows, columns);
        }
        if let Some(buffer) = self.buffer {
            recipe = recipe.buffer(buffer);
        }
        if !self.daemons.is_empty() {
            recipe = recipe.daemons(&self.daemons);
        }
        (self.size.is_some() || self.buffer.is_some() || !self.daemons.is_empty()).then_some(recipe)
    }
}

impl Showing {
    fn render(&self, board: &Board, win: Option<&[Cell]>, deal: Option<Deal>) -> String {
        self.format.render(
            || Shown::new(board, win, deal),
            || report::board(board, win, deal, self.answer),
        )
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("write it as 6 or as 5x7")
}
