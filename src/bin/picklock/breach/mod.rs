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
    New(new::Options),
    /// Find the best daemons in the fewest picks
    Solve(solve::Options),
    /// Print the board that an id or a deal code stands for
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
