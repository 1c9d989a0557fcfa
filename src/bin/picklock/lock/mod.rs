//! `picklock lock`.

mod new;
mod report;
mod show;
mod solve;

use crate::output::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make fair puzzles: one solution, and no clue to spare
    New(new::Options),
    /// Find the codes that fit some clues
    Solve(solve::Options),
    /// Print the puzzle that an id holds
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
