//! The command line: arguments in, the library's answers out.

mod batch;
mod breach;
mod export;
mod input;
mod lock;
mod output;
mod public_url;
mod server;
mod sheet;
mod site;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Status;

/// Two code-cracking puzzle games, with solvers and generators. With no command, opens the games.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  picklock                                       play in the browser
  picklock lock new --code 4071                  clues for a padlock that you own
  picklock lock solve riddle.txt --explain       the answer, step by step
  picklock breach new | picklock breach solve    deal a board and solve it";

#[derive(Subcommand)]
enum Command {
    /// Serve the games on this machine and open them in the browser
    Play(server::Options),
    /// Write the whole site to a folder, for any static host
    Export {
        /// A new folder, or one that an earlier export wrote
        dir: PathBuf,
        #[command(flatten)]
        additions: site::Additions,
    },
    /// Padlock puzzles: make, solve and show them
    #[command(subcommand)]
    Lock(lock::Command),
    /// Breach boards: make, solve and show them
    #[command(subcommand)]
    Breach(breach::Command),
}

fn main() -> ExitCode {
    let command = Arguments::parse().command.unwrap_or_else(|| Command::Play(Default::default()));
    let result = match command {
        Command::Play(options) => server::run(&options).map(|()| Status::Done),
        Command::Export { dir, additions } => export::run(&dir, &additions).map(|()| Status::Done),
        Command::Lock(command) => command.run(),
        Command::Breach(command) => command.run(),
    };
    let status = result.unwrap_or_else(|error| {
        // The reader has all it wants, as with `| head`.
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        output::complain(&format!("{error:#}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
