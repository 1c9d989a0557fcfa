//! Cutting a file or standard input into single puzzles, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use picklock::ReadError;
use picklock::support::{MAX_TEXT_BYTES, looks_like_json};

use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Input {
    /// Typed text, one JSON object, or JSON Lines; standard input if left out or "-"
    file: Option<PathBuf>,
}

/// One puzzle's text.
pub struct Item {
    pub text: String,
    /// Where it starts, from 1.
    pub first_line: usize,
}

impl Item {
    /// `error`, with its line counted in the whole input.
    pub fn locate(&self, error: ReadError) -> anyhow::Error {
        if error.line().is_none() && self.first_line == 1 && !looks_like_json(&self.text) {
            return error.into();
        }
        error.within(self.first_line).into()
    }
}

impl Input {
    /// Prints what `solve` makes of each puzzle. A bad one is reported, and the rest go on.
    pub fn solve_each(
        &self,
        format: Format,
        solve: impl Fn(&Item) -> anyhow::Result<(Status, String)>,
    ) -> anyhow::Result<Status> {
        let mut items = Items::new(self.open()?);
        let mut printer = format.printer();
        let mut worst = None;
        while let Some(item) = items.next()? {
            worst = worst.max(Some(match solve(&item) {
                Ok((status, rendered)) => printer.print(&rendered).map(|()| status)?,
                Err(error) => printer.refuse(&error.to_string())?,
            }));
        }
        worst.context("the input is empty")
    }

    fn open(&self) -> anyhow::Result<Box<dyn Read>> {
        match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            None => Ok(Box::new(io::stdin())),
            Some(path) if path.is_dir() => bail!("{} is a folder, not a file", path.display()),
            Some(path) => {
                let file =
                    File::open(path).with_context(|| format!("cannot open {}", path.display()));
                Ok(Box::new(file?))
            }
        }
    }
}

struct Items {
    source: Box<dyn BufRead>,
    lines_read: usize,
    /// Once the first puzzle has been a JSON object on one line, every line is a puzzle.
    json_lines: bool,
    /// A line that was read too far.
    held: Option<String>,
}

impl Items {
    fn new(source: Box<dyn Read>) -> Self {
        // A byte order mark tells UTF-16; anything else passes through as it is.
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: Box::new(BufReader::new(decoded)),
            lines_read: 0,
            json_lines: false,
            held: None,
        }
    }

    fn next(&mut self) -> anyhow::Result<Option<Item>> {
        let is_break = |line: &str| line.trim() == "---";
        let mut text = loop {
            match self.line()? {
                None => return Ok(None),
                Some(line) if line.trim().is_empty() || is_break(&line) => {}
                Some(line) => break line,
            }
        };
        let first_line = self.lines_read;
        let is_json = looks_like_json(&text);
        self.json_lines |= is_json && serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
        while !self.json_lines
            && let Some(line) = self.line()?
        {
            // An object on a line of its own: the first line was a broken one of JSON Lines.
            if is_json
                && line.starts_with("{\"")
                && text.lines().count() == 1
                && !text.trim_end().ends_with('[')
            {
                (self.json_lines, self.held) = (true, Some(line));
                break;
            }
            if is_break(&line) {
                break;
            }
            text += &line;
            check_size(text.len(), first_line)?;
            if is_json && line.trim_end() == "}" {
                break;
            }
        }
        Ok(Some(Item { text: text.trim_end().to_owned(), first_line }))
    }

    fn line(&mut self) -> anyhow::Result<Option<String>> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        let mut bytes = Vec::new();
        let mut limited = self.source.by_ref().take(MAX_TEXT_BYTES as u64 + 1);
        if limited.read_until(b'\n', &mut bytes).context("cannot read the input")? == 0 {
            return Ok(None);
        }
        self.lines_read += 1;
        if bytes.contains(&0) {
            bail!("line {}: this is not text", self.lines_read);
        }
        check_size(bytes.len(), self.lines_read)?;
        // What is not UTF-8 was most likely saved on Windows.
        Ok(Some(String::from_utf8(bytes).unwrap_or_else(|error| {
            encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into_owned()
        })))
    }
}

fn check_size(bytes: usize, line: usize) -> anyhow::Result<()> {
    if bytes > MAX_TEXT_BYTES {
        bail!("line {line}: one puzzle's text may be at most 1 MB");
    }
    Ok(())
}
