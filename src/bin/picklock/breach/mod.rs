//! `picklock breach`.

mod new;
mod picture;
mod report;
mod show;
mod solve;

use crate::output::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make fair boards: every one can be won, and knows its par
    #[command(after_help = "\
Examples:
  picklock breach new --tier 5
  picklock breach new --size 6 --buffer 7 --daemons 2,3,4 --sheet board.html")]
    New(new::Options),
    /// Find the best daemons in the fewest picks
    #[command(after_help = "\
Examples:
  picklock breach solve board.txt --buffer 6
  picklock breach solve screenshot.png")]
    Solve(solve::Options),
    /// Print the board that an id or a deal code stands for
    #[command(after_help = "\
Example:
  picklock breach show 3-4000-001R --answer")]
    Show(show::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::New(options) => options.run(),
            Self::Solve(options) => options.run(),
            Self::Show(options) => options.run(),
        }
    }
}
