//! A text as it was pasted, with the lines that we printed ourselves set aside.

use std::ops::Range;

use super::outline::Content;
use super::printed::Wording;
use super::words::Cleaned;
use crate::common::text::{self, ReadError};
use crate::lock::Lock;

pub struct PastedLine<'t> {
    pub number: usize,
    /// Where it starts in the text.
    pub origin: usize,
    pub text: &'t str,
}

pub struct Post<'t> {
    pub text: &'t str,
    /// Without the blank ones.
    pub lines: Vec<PastedLine<'t>>,
    /// The lock of our own heading.
    pub lock: Option<Lock>,
    /// The lines that we printed, each with its origin.
    pub own: Vec<(usize, Content)>,
    /// All the others.
    pub rest: Cleaned,
}

impl<'t> Post<'t> {
    pub fn new(text: &'t str) -> Result<Self, ReadError> {
        let origin = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        let line = |(number, text)| PastedLine { number, origin: origin(text), text };
        let lines: Vec<_> = text::lines(text)?.into_iter().map(line).collect();
        let wordings = Wording::all();
        let heading = lines.iter().find_map(|line| {
            wordings.iter().find_map(|it| Some((line.number, it, it.lock(line.text)?)))
        });
        let (heading, wording, lock) = match heading {
            Some((line, own, lock)) => {
                (line, own, Some(lock.map_err(|it| ReadError::at(line, it))?))
            }
            None => (0, &wordings[0], None),
        };
        let (mut own, mut rest) = (Vec::new(), Cleaned::default());
        for line in &lines {
            match wording.read(line.text, lock.as_ref(), line.number < heading) {
                _ if line.number == heading => own.push((line.origin, Content::Lock)),
                Some(content) => own.push((line.origin, content)),
                // Under our own heading, that is the number of the last clue, and no guess.
                None if heading > 0 && line.text.starts_with("100. ") => {
                    rest.add(line.number, line.origin + 5, &line.text[5..])
                }
                None => rest.add(line.number, line.origin, line.text),
            }
        }
        Ok(Self { text, lines, lock, own, rest })
    }

    /// The number of the line that a byte is in, or follows.
    pub fn line_at(&self, origin: usize) -> usize {
        self.lines[self.lines.partition_point(|it| it.origin <= origin).saturating_sub(1)].number
    }

    /// Each line's number, and as much of it as is within `bytes`.
    pub fn lines_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = (usize, &'t str)> {
        let first = self.lines.partition_point(|it| it.origin + it.text.len() <= bytes.start);
        self.lines[first..].iter().take_while(|it| it.origin < bytes.end).map(|line| {
            let end = bytes.end.min(line.origin + line.text.len());
            (line.number, self.text[bytes.start.max(line.origin)..end].trim())
        })
    }
}
