//! What a host says about the puzzles, and its limits.

use std::fmt::Display;

use crate::breach::Board;
use crate::text::printable;

/// In characters.
pub const MAX_TITLE: usize = 60;
const MAX_NAME: usize = 24;
const MAX_SECONDS: u32 = 3600;

/// Why puzzles cannot be handed out as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) String);

impl Error {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// What goes with the puzzles. The default adds nothing to them.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// Up to 60 characters.
    pub title: String,
    /// Whether the game that a link opens keeps its hints to itself.
    pub no_hints: bool,
    /// A board's time in place of its normal one, 0 for no clock.
    pub seconds: Option<u32>,
    /// The daemons' names in order, up to 24 characters each. Any may be empty or missing.
    pub names: Vec<String>,
    /// A site that others can open, ending in a slash. Without one there is no link or QR code.
    pub root: Option<String>,
    /// The real code, when every lock has an answer of its own and says what to add to it.
    pub padlock: Option<String>,
}

impl Details {
    pub(super) fn checked(mut self) -> Result<Self, Error> {
        clean(&mut self.title, "a title", MAX_TITLE)?;
        for name in &mut self.names {
            clean(name, "a daemon's name", MAX_NAME)?;
        }
        match self.seconds {
            Some(seconds) if seconds > MAX_SECONDS => Err(Error(format!(
                "a board's time is at most {MAX_SECONDS} seconds, not {seconds}"
            ))),
            _ => Ok(self),
        }
    }

    pub(super) fn check_names(&self, board: &Board) -> Result<(), Error> {
        match (self.names.len(), board.daemons().len()) {
            (names, daemons) if names > daemons => {
                Err(Error(format!("there are more names ({names}) than daemons ({daemons})")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn name(&self, daemon: usize) -> &str {
        self.names.get(daemon).map_or("", String::as_str)
    }

    /// Its name, or else its number.
    pub(super) fn label(&self, daemon: usize) -> String {
        match self.name(daemon) {
            "" => format!("Daemon {}", daemon + 1),
            name => name.to_owned(),
        }
    }
}

fn clean(text: &mut String, what: &str, most: usize) -> Result<(), Error> {
    *text = printable(text.trim());
    match text.chars().count() {
        length if length > most => {
            Err(Error(format!("{what} has at most {most} characters, not {length}")))
        }
        _ => Ok(()),
    }
}
