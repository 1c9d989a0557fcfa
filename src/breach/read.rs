//! A board as typed text, in both directions.

use std::fmt;

use super::json::BoardJson;
use super::{Board, Code, Error};
use crate::text::{self, ReadError, labelled, quoted};

/// Lines that we print beside a board, and that are no part of it.
const CAPTIONS: [&str; 5] = ["Id", "Deal", "Tier", "Par", "Path"];

/// A run of codes and the line it is on.
type Run = (usize, Vec<Code>);

impl Board {
    /// Reads one board: a JSON object, or typed text with the grid, then after a blank line or
    /// "Daemons:" a daemon a line, and "Buffer: 7" anywhere. `buffer` overrides the text's own.
    pub fn read(text: &str, buffer: Option<usize>) -> Result<Self, ReadError> {
        if !text::looks_like_json(text) {
            return Typed::read(&text::lines(text)?)?.check(buffer);
        }
        let json: BoardJson = text::json(text)?;
        let buffer = buffer.or(json.buffer).ok_or_else(no_buffer)?;
        json.check(buffer)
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

#[derive(Default)]
struct Typed {
    grid: Vec<Run>,
    daemons: Vec<Run>,
    buffer: Option<(usize, usize)>,
    rewards: Option<(usize, Vec<i32>)>,
}

impl Typed {
    fn read(lines: &[(usize, &str)]) -> Result<Self, ReadError> {
        let mut typed = Self::default();
        let has_heading = lines.iter().any(|(_, line)| labelled(line, "Daemons") == Some(""));
        let mut in_daemons = false;
        for &(number, line) in lines {
            let not_a_number =
                |_| ReadError::at(number, format!("{} needs whole numbers", quoted(line)));
            let repeated = if let Some(size) = labelled(line, "Buffer") {
                typed.buffer.replace((number, size.parse().map_err(not_a_number)?)).is_some()
            } else if let Some(values) = labelled(line, "Rewards") {
                let values = fields(values).map(str::parse).collect::<Result<_, _>>();
                typed.rewards.replace((number, values.map_err(not_a_number)?)).is_some()
            } else if labelled(line, "Grid") == Some("") {
                in_daemons = false;
                !typed.grid.is_empty()
            } else if labelled(line, "Daemons") == Some("") {
                in_daemons = true;
                !typed.daemons.is_empty()
            } else if CAPTIONS.iter().any(|caption| labelled(line, caption).is_some()) {
                false
            } else {
                let codes = fields(line).map(str::parse).collect::<Result<_, _>>();
                let codes = codes.map_err(|cause| ReadError::at(number, cause))?;
                in_daemons |=
                    !has_heading && typed.grid.last().is_some_and(|(last, _)| number > last + 1);
                if in_daemons { &mut typed.daemons } else { &mut typed.grid }.push((number, codes));
                false
            };
            if repeated {
                let advice = "part two boards with a line \"---\"";
                return Err(ReadError::at(
                    number,
                    format!("{} comes a second time; {advice}", quoted(line)),
                ));
            }
        }
        Ok(typed)
    }

    fn check(self, buffer: Option<usize>) -> Result<Board, ReadError> {
        if self.grid.is_empty() {
            return Err(ReadError::new(
                "found no board: type the grid a row a line, such as \"1C 55 BD\"",
            ));
        }
        if self.daemons.is_empty() {
            return Err(ReadError::new(
                "found no daemons: list them after the grid and a blank line",
            ));
        }
        let slots = buffer.or(self.buffer.map(|(_, slots)| slots)).ok_or_else(no_buffer)?;
        let codes = |runs: &[Run]| runs.iter().map(|(_, codes)| codes.clone()).collect();
        let board =
            Board::new(codes(&self.grid), codes(&self.daemons), slots).map_err(|cause| {
                let line = match cause {
                    Error::UnevenRow { row, .. } => Some(self.grid[row].0),
                    Error::DaemonLength { daemon, .. } => Some(self.daemons[daemon].0),
                    Error::BufferSize(_) if buffer.is_none() => self.buffer.map(|(line, _)| line),
                    _ => None,
                };
                line.map_or_else(|| ReadError::new(&cause), |line| ReadError::at(line, &cause))
            })?;
        match self.rewards {
            Some((line, rewards)) => {
                board.with_rewards(rewards).map_err(|cause| ReadError::at(line, cause))
            }
            None => Ok(board),
        }
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|field| !field.is_empty())
}

fn no_buffer() -> ReadError {
    ReadError::new("the buffer size is missing: add a line such as \"Buffer: 7\", or pass --buffer")
}
