//! `picklock lock`.

mod new;
mod next;
mod report;
mod show;
mod solve;

use picklock::lock::Riddle;
use picklock::read::riddle::Draft;

use crate::input::Item;
use crate::output::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make fair puzzles: one solution, and no clue to spare
    #[command(after_help = "\
Examples:
  picklock lock new --code 4071 --difficulty easy
  picklock lock new --code 4071 --count 30 --class add --sheet class.html
  picklock lock new --code CASTLE --lang de
  picklock lock new --count 12 --pack \"Year 5\" > year-5.json")]
    New(new::Options),
    /// Find the codes that fit some clues
    #[command(after_help = "\
Examples:
  picklock lock solve riddle.txt --explain
  picklock lock solve riddle.txt --check 062")]
    Solve(solve::Options),
    /// Advise the next guess in a live game of Bulls and Cows
    #[command(after_help = "\
Example:
  echo \"0123 - 1 bull, 1 cow\" | picklock lock next --no-repeats")]
    Next(next::Options),
    /// Print the puzzle that an id holds
    #[command(after_help = "\
Example:
  picklock lock show LAQMABQCqBRAA5gQBAM4BAgDiBQAA_AIBFeg --answer")]
    Show(show::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::New(options) => options.run(),
            Self::Solve(options) => options.run(),
            Self::Next(options) => options.run(),
            Self::Show(options) => options.run(),
        }
    }
}

/// The error has a line for each line that cannot be read.
fn read(item: &Item) -> anyhow::Result<Riddle> {
    let Draft { riddle, unread, .. } =
        Draft::read(&item.text).map_err(|error| item.locate(error))?;
    let errors: Vec<_> = unread.into_iter().map(|it| item.locate(it.error).to_string()).collect();
    anyhow::ensure!(errors.is_empty(), errors.join("\n"));
    Ok(riddle)
}
