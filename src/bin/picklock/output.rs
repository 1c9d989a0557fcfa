//! Printing results, as JSON Lines or as text for people.

use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use picklock::support::Origin;
use serde::Serialize;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub const UNDATED: &str = "name the day of a daily, as in #daily=2031-04-09";

/// The exit status. In a batch the highest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Unsolved = 1,
    BadInput = 2,
}

pub fn complain(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {message}");
}

/// Sentences for the person, kept out of the output.
pub fn tell(notes: &[impl std::fmt::Display]) {
    for note in notes {
        let _ = writeln!(anstream::stderr(), "{FAINT}{note}{FAINT:#}");
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Format {
    /// One puzzle's output, in whichever form was asked for.
    pub fn render<T: Serialize>(
        self,
        json: impl FnOnce() -> T,
        text: impl FnOnce() -> String,
    ) -> String {
        if self.json {
            serde_json::to_string(&json()).expect("our types have string keys")
        } else {
            text()
        }
    }

    pub fn printer(self) -> Printer {
        // JSON has no colours to look for and drop.
        let out =
            if self.json { AutoStream::always_ansi(io::stdout()) } else { anstream::stdout() };
        Printer { json: self.json, started: false, out }
    }
}

/// Prints one puzzle after another. Colour is dropped off a terminal, and with `NO_COLOR`.
pub struct Printer {
    json: bool,
    started: bool,
    out: AutoStream<io::Stdout>,
}

impl Printer {
    pub fn print(&mut self, rendered: &str) -> io::Result<()> {
        let parted = std::mem::replace(&mut self.started, true) && !self.json;
        self.out
            .write_all(format!("{}{rendered}\n", if parted { "\n---\n\n" } else { "" }).as_bytes())
    }

    /// Prints one puzzle's result, or why it has none. In JSON that also takes the puzzle's place.
    pub fn report(&mut self, solved: anyhow::Result<(Status, String)>) -> anyhow::Result<Status> {
        let message = match solved {
            Ok((status, rendered)) => return Ok(self.print(&rendered).map(|()| status)?),
            Err(error) => format!("{error:#}"),
        };
        complain(&message);
        if self.json {
            self.print(&serde_json::json!({ "error": message }).to_string())?;
        }
        Ok(Status::BadInput)
    }
}

/// The line that tells how to make a puzzle again.
pub fn seed_line(Origin { seed, edition }: Origin) -> String {
    format!("Seed: {seed} (edition {edition})")
}
