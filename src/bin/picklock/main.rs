//! The command line: arguments in, the library's answers out.

mod batch;
mod breach;
mod decode;
mod export;
mod input;
mod lines;
mod lock;
mod output;
mod padlock;
mod plan;
mod replace;
mod server;
mod sheet;
mod site;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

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
    #[command(after_help = "\
Example:
  picklock play --host 0.0.0.0    let phones on your network play too")]
    Play(server::Options),
    /// Write the whole site to a folder, for any static host
    #[command(after_help = "\
Example:
  picklock export public --pack year-5.json")]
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
    /// Lessons and hunts: write a plan, and print its puzzles
    #[command(subcommand)]
    Plan(plan::Command),
    /// Print a script that completes commands and flags in your shell
    #[command(after_help = "Example:\n  source <(picklock completions bash)")]
    Completions { shell: Shell },
}

fn main() -> ExitCode {
    let command = Arguments::parse().command.unwrap_or_else(|| Command::Play(Default::default()));
    let result = match command {
        Command::Play(options) => server::run(&options).map(|()| Status::Done),
        Command::Export { dir, additions } => export::run(&dir, &additions).map(|()| Status::Done),
        Command::Lock(command) => command.run(),
        Command::Breach(command) => command.run(),
        Command::Plan(command) => command.run(),
        Command::Completions { shell } => complete(shell).map(|()| Status::Done),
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

fn complete(shell: Shell) -> anyhow::Result<()> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "picklock", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
