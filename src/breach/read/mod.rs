//! A board as text, in both directions.
//!
//! `words` finds the codes in what people type, `line` tells what each line is, and `layout` parts
//! the grid from the daemons. `object` does the same for JSON. Either way the result is a [`Draft`].

mod json;
mod layout;
mod line;
mod object;
mod slips;
mod words;

use std::fmt;

pub use self::line::looks_like_board;
use super::{Board, Code, Error};
use crate::text::{self, ReadError};

impl Board {
    /// Reads one board, as JSON or as people type it: the grid a row a line, then a daemon a line,
    /// and "Buffer: 7" anywhere. `buffer` overrides the text's own.
    pub fn read(text: &str, buffer: Option<usize>) -> Result<Self, ReadError> {
        Draft::read(text)?.board(buffer)
    }
}

impl fmt::Display for Board {
    /// The grid, daemons and buffer, in a form that [`Board::read`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, runs) in [("Grid", self.grid()), ("Daemons", self.daemons())] {
            write!(f, "{heading}:")?;
            for run in runs {
                f.write_str("\n ")?;
                run.iter().try_for_each(|code| write!(f, " {code}"))?;
            }
            f.write_str("\n\n")?;
        }
        if let Some(rewards) = self.rewards() {
            f.write_str("Rewards:")?;
            rewards.iter().try_for_each(|reward| write!(f, " {reward}"))?;
            f.write_str("\n")?;
        }
        write!(f, "Buffer: {}", self.buffer())
    }
}

/// Something to check in a board that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line of text that it concerns, from 1.
    pub line: Option<usize>,
    /// What may be wrong.
    pub message: String,
    /// The code in question: its row, with the daemons counting on from the grid, and its column.
    pub place: Option<[usize; 2]>,
    /// What that code was probably meant to be.
    pub suggestion: Option<Code>,
}

impl Warning {
    fn at(line: usize, message: String) -> Self {
        Self { line: Some(line), message, place: None, suggestion: None }
    }
}

/// Something that was read, and the line that it is on.
struct Lined<T> {
    line: usize,
    value: T,
}

type Run = Lined<Vec<Code>>;

/// A board as it was written, which may still lack its buffer.
#[derive(Default)]
pub struct Draft {
    grid: Vec<Run>,
    daemons: Vec<Run>,
    buffer: Option<Lined<i32>>,
    rewards: Option<Lined<Vec<i32>>>,
    warnings: Vec<Warning>,
}

impl Draft {
    /// Reads typed text or JSON, and checks all but the buffer's presence.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let lines = text::lines(text)?;
        let mut draft = if text::looks_like_json(text) {
            object::read(&json::parse(&lines)?)?
        } else {
            layout::read(line::read_all(&lines)?)?
        };
        draft.board(Some(1))?;
        draft.warnings.extend(slips::find(&draft.grid, &draft.daemons));
        Ok(draft)
    }

    /// Whether the text gives a buffer size.
    pub fn has_buffer(&self) -> bool {
        self.buffer.is_some()
    }

    /// Likely slips, and lines that were passed over.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The board, with `buffer` in place of the text's own.
    pub fn board(&self, buffer: Option<usize>) -> Result<Board, ReadError> {
        if self.grid.is_empty() {
            let advice = "type the grid a row a line, such as \"1C 55 BD\"";
            return Err(ReadError::new(format!("found no board: {advice}")));
        }
        if self.daemons.is_empty() {
            return Err(ReadError::new(
                "found no daemons: list them after the grid and a blank line",
            ));
        }
        let own = self.buffer.as_ref().filter(|_| buffer.is_none());
        let Some(slots) = buffer.or(own.map(|own| own.value.try_into().unwrap_or(0))) else {
            let advice = "add a line such as \"Buffer: 7\", or pass --buffer";
            return Err(ReadError::new(format!("the buffer size is missing: {advice}")));
        };
        let codes = |runs: &[Run]| runs.iter().map(|run| run.value.clone()).collect();
        let mut board = Board::new(codes(&self.grid), codes(&self.daemons), slots);
        if let Some(rewards) = &self.rewards {
            board = board.and_then(|board| board.with_rewards(rewards.value.clone()));
        }
        board.map_err(|cause| {
            let line = match cause {
                Error::UnevenRow { row, .. } => self.grid.get(row).map(|run| run.line),
                Error::DaemonLength { daemon, .. } => self.daemons.get(daemon).map(|run| run.line),
                Error::BufferSize(_) => own.map(|own| own.line),
                Error::RewardCount { .. } => self.rewards.as_ref().map(|rewards| rewards.line),
                _ => None,
            };
            let cause = cause.to_string();
            match line {
                Some(line) => ReadError::at(line, cause),
                None => ReadError::new(cause),
            }
        })
    }
}
