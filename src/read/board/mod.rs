//! A board as text, in both directions.
//!
//! `typed` goes through what people type: `words` finds the codes, `line` tells what each line is,
//! and `layout` parts the grid from the daemons. `json` and `object` do the same for JSON.
//! Either way the result is a [`Draft`].

mod json;
mod layout;
mod line;
mod object;
mod printed;
mod slips;
mod typed;
mod words;

use std::fmt;

use crate::breach::{Board, Code, Error};
use crate::common::message::Message;
use crate::common::text::{self, ReadError};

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
        Draft::lined(self, true).fmt(f)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, runs) in [("Grid", &self.grid), ("Daemons", &self.daemons)] {
            write!(f, "{heading}:")?;
            for run in runs {
                f.write_str("\n ")?;
                run.value.iter().try_for_each(|code| write!(f, " {code}"))?;
            }
            f.write_str("\n\n")?;
        }
        if let Some(rewards) = &self.rewards {
            f.write_str("Rewards:")?;
            rewards.value.iter().try_for_each(|reward| write!(f, " {reward}"))?;
            f.write_str("\n")?;
        }
        self.buffer.iter().try_for_each(|buffer| write!(f, "Buffer: {}", buffer.value))
    }
}

/// Something to check in a board that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line of text that it concerns, from 1.
    pub line: Option<usize>,
    /// What may be wrong.
    pub message: Message,
    /// The code in question: its row, with the daemons counting on from the grid, and its column.
    pub place: Option<[usize; 2]>,
    /// What that code was probably meant to be.
    pub suggestion: Option<Code>,
}

/// Whether `text` is more likely a board than a lock riddle.
pub fn looks_like_board(text: &str) -> bool {
    let text = text::unfenced(text);
    match contents(&text) {
        Ok((_, true)) => object::names_a_board(&text),
        Ok((lines, false)) => typed::poll(&lines, line::vote_for_board),
        Err(_) => false,
    }
}

type Lines<'a> = Vec<(usize, &'a str)>;

/// The numbered lines, less comments and a chat's code fences, and whether they are JSON.
fn contents(text: &str) -> Result<(Lines<'_>, bool), ReadError> {
    let mut lines = text::lines(text)?;
    lines.retain(|(_, line)| !matches!(*line, "```" | "```json") && !line.starts_with("// "));
    printed::leave_board(&mut lines);
    let is_json = lines.first().is_some_and(|(_, line)| text::looks_like_json(line));
    Ok((lines, is_json))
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
        let unfenced = text::unfenced(text::within_limit(text)?);
        let (lines, is_json) = contents(&unfenced)?;
        let mut draft =
            if is_json { json::parse(&lines, object::read) } else { typed::read(&lines) }?;
        draft.board(Some(1))?;
        for (line, words) in text::around_json(text) {
            draft.warn(line, message!("board-outside-json", text = text::excerpt(&words)));
        }
        slips::find(&mut draft);
        Ok(draft)
    }

    /// A board that was entered code by code, with its likely slips. Unless it `has_buffer`, the
    /// board's own is a stand-in.
    pub fn of(board: &Board, has_buffer: bool) -> Self {
        let mut draft = Self::lined(board, has_buffer);
        slips::find(&mut draft);
        draft
    }

    /// The lines are numbered as `Display` prints them.
    fn lined(board: &Board, has_buffer: bool) -> Self {
        let runs = |runs: &[Vec<Code>], first: usize| {
            (first..).zip(runs).map(|(line, run)| Lined { line, value: run.clone() }).collect()
        };
        let first_daemon = board.rows() + 4;
        let line = first_daemon + board.daemons().len() + 1;
        let rewards = board.rewards().map(|rewards| Lined { line, value: rewards.to_vec() });
        let line = line + usize::from(rewards.is_some());
        Self {
            grid: runs(board.grid(), 2),
            daemons: runs(board.daemons(), first_daemon),
            buffer: has_buffer.then_some(Lined { line, value: board.buffer() as i32 }),
            rewards,
            warnings: Vec::new(),
        }
    }

    fn warn(&mut self, line: usize, message: Message) {
        self.warnings.push(Warning { line: Some(line), message, place: None, suggestion: None });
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
        let own = self.buffer.as_ref().filter(|_| buffer.is_none());
        let slots = match buffer.or(own.map(|own| own.value.try_into().unwrap_or(0))) {
            _ if self.grid.is_empty() => Err(message!("board-no-grid")),
            _ if self.daemons.is_empty() => Err(message!("board-no-daemons")),
            slots => slots.ok_or_else(|| message!("board-no-buffer")),
        };
        let slots = slots.map_err(ReadError::new)?;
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
            match line {
                Some(line) => ReadError::at(line, cause),
                None => ReadError::new(cause),
            }
        })
    }
}
