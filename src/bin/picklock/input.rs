//! Cutting a file or standard input into single puzzles, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use image::ImageFormat;
use picklock::ReadError;
use picklock::read::board::looks_like_board;
use picklock::read::riddle::Draft;
use picklock::support::{Language, MAX_TEXT_BYTES, is_fence, looks_like_json, shifted};

use crate::decode;
use crate::lines::{Lines, check_size};
use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Input {
    /// Typed text, JSON or JSON Lines; standard input if left out or "-"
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
        shifted(error, self.first_line).into()
    }
}

/// What the input turns out to be. Its content tells, never its name.
pub enum Source {
    Text(Items),
    /// A PNG, a JPEG or a WebP.
    Picture(Box<dyn Read>),
}

impl Input {
    /// For a command that reads only text.
    pub fn items(&self) -> anyhow::Result<Items> {
        match self.open()? {
            Source::Text(items) => Ok(items),
            Source::Picture(_) => bail!("this is a picture, which only `breach solve` can read"),
        }
    }

    pub fn of(file: PathBuf) -> Self {
        Self { file: Some(file) }
    }

    /// For a file that is one thing, and no series of puzzles. It is likely to be in `language`.
    pub fn whole_text(&self, language: Language) -> anyhow::Result<String> {
        let (mut text, limit) = (String::new(), MAX_TEXT_BYTES as u64 + 1);
        let read = decode::text(self.bytes()?, language)?.take(limit).read_to_string(&mut text);
        ensure!(read.is_ok() && !text.contains('\0'), "this file is no plain text");
        ensure!(text.len() <= MAX_TEXT_BYTES, "this file may be at most 1 MB");
        Ok(text)
    }

    fn bytes(&self) -> anyhow::Result<impl BufRead + use<>> {
        let source: Box<dyn Read> = match &self.file {
            Some(path) if path.is_dir() => bail!("{} is a folder, not a file", path.display()),
            Some(path) if path.as_os_str() != "-" => Box::new(
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
            ),
            _ => Box::new(io::stdin()),
        };
        Ok(decode::buffered(source))
    }

    pub fn open(&self) -> anyhow::Result<Source> {
        let mut source = self.bytes()?;
        let start = source.fill_buf().context("cannot read the input")?;
        // A text may well start with "BM" or "P1", but it has no zeros.
        let is_binary = start.contains(&0);
        let is_heic = start.get(4..8) == Some(b"ftyp");
        match image::guess_format(start) {
            Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => {
                Ok(Source::Picture(Box::new(source)))
            }
            format if is_binary && (format.is_ok() || is_heic) => {
                bail!(
                    "of pictures, only PNG, JPEG and WebP can be read here: save it as one of those"
                )
            }
            _ => {
                let lines = Lines::new(decode::text(source, Language::default())?);
                Ok(Source::Text(Items::new(lines)))
            }
        }
    }
}

pub struct Items {
    lines: Lines,
    /// Once the first puzzle has been a JSON object on one line, every line is a puzzle.
    json_lines: bool,
    /// A line that was read too far.
    held: Option<String>,
    parts_riddles: bool,
    /// What followed the last riddle in its text.
    rest: Option<Item>,
}

impl Items {
    fn new(lines: Lines) -> Self {
        Self { lines, json_lines: false, held: None, parts_riddles: false, rest: None }
    }

    /// Also tells apart riddles that follow each other with nothing between them.
    pub fn parting_riddles(self) -> Self {
        Self { parts_riddles: true, ..self }
    }

    /// Prints what `solve` makes of each puzzle. A bad one is reported, and the rest go on.
    pub fn solve_each(
        mut self,
        format: Format,
        solve: impl Fn(&Item) -> anyhow::Result<(Status, String)>,
    ) -> anyhow::Result<Status> {
        let mut printer = format.printer();
        let mut worst = None;
        while let Some(item) = self.next().transpose() {
            // Only JSON Lines tell where the puzzle after an unreadable one begins.
            let can_go_on = |error: &anyhow::Error| self.json_lines && !error.is::<io::Error>();
            let is_last = item.as_ref().is_err_and(|error| !can_go_on(error));
            worst = worst.max(Some(printer.report(item.and_then(|item| solve(&item)))?));
            if is_last {
                break;
            }
        }
        worst.context("the input is empty")
    }

    fn next(&mut self) -> anyhow::Result<Option<Item>> {
        let whole = if self.rest.is_some() { self.rest.take() } else { self.up_to_break()? };
        let Some(mut item) = whole else { return Ok(None) };
        if let Some((first, rest)) = self.parts_riddles.then(|| Draft::parted(&item.text)).flatten()
        {
            let first_line = item.first_line + first.matches('\n').count();
            self.rest = Some(Item { text: rest.to_owned(), first_line });
            item.text.truncate(first.len());
        }
        Ok(Some(item))
    }

    fn up_to_break(&mut self) -> anyhow::Result<Option<Item>> {
        let is_break = |line: &str| line.trim() == "---";
        let mut text = loop {
            match self.line()? {
                None => return Ok(None),
                Some(line) if line.trim().is_empty() || is_break(&line) || is_fence(&line) => {}
                Some(line) => break line,
            }
        };
        let first_line = self.lines.count;
        let is_json = looks_like_json(&text);
        let is_whole = || serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
        self.json_lines = self.json_lines || is_json && is_whole();
        while !self.json_lines
            && let Some(line) = self.line()?
        {
            // An object on a line of its own: the first line was a broken one of JSON Lines.
            let is_second = self.lines.count == first_line + 1;
            if is_json && is_second && line.starts_with("{\"") && !text.trim_end().ends_with('[') {
                (self.json_lines, self.held) = (true, Some(line));
                break;
            }
            if is_json && is_fence(&line) {
                break;
            }
            if is_break(&line) && (looks_like_board(&text) || !Draft::is_title(&text)) {
                break;
            }
            text = text + "\n" + &line;
            check_size(text.len(), first_line)?;
            if is_json && line.trim_end() == "}" {
                break;
            }
        }
        Ok(Some(Item { text: text.trim_end().to_owned(), first_line }))
    }

    fn line(&mut self) -> anyhow::Result<Option<String>> {
        if self.held.is_some() { Ok(self.held.take()) } else { self.lines.next() }
    }
}
