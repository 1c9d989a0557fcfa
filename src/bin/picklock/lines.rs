//! Lines of text, however they end, and never more than one puzzle may hold.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, bail};
use picklock::support::MAX_TEXT_BYTES;

/// Lines that end in LF, CR LF or CR.
pub struct Lines {
    source: Box<dyn BufRead>,
    pub count: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    /// The last line was refused before its end.
    is_cut: bool,
}

impl Lines {
    pub fn new(source: impl Read + 'static) -> Self {
        let source = Box::new(BufReader::new(source));
        Self { source, count: 0, after_return: false, is_cut: false }
    }

    pub fn next(&mut self) -> anyhow::Result<Option<String>> {
        while self.is_cut {
            self.bytes()?;
        }
        let Some(bytes) = self.bytes()? else { return Ok(None) };
        self.count += 1;
        check_size(bytes.len(), self.count)?;
        let Some(line) = String::from_utf8(bytes).ok().filter(|line| !line.contains('\0')) else {
            bail!("line {}: this is not text that can be read: save it as UTF-8", self.count);
        };
        // Files that were joined keep their byte order marks.
        Ok(Some(line.trim_start_matches('\u{feff}').to_owned()))
    }

    /// Up to the next line end, or a little past the limit on size.
    fn bytes(&mut self) -> anyhow::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        self.is_cut = false;
        while bytes.len() <= MAX_TEXT_BYTES {
            let ready = self.source.fill_buf().context("cannot read the input")?;
            if ready.is_empty() {
                return Ok(Some(bytes).filter(|bytes| !bytes.is_empty()));
            }
            if std::mem::take(&mut self.after_return) && ready[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = ready.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            bytes.extend(&ready[..end.unwrap_or(ready.len())]);
            self.after_return = end.is_some_and(|end| ready[end] == b'\r');
            let used = end.map_or(ready.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() {
                return Ok(Some(bytes));
            }
        }
        self.is_cut = true;
        Ok(Some(bytes))
    }
}

pub fn check_size(bytes: usize, line: usize) -> anyhow::Result<()> {
    if bytes > MAX_TEXT_BYTES {
        bail!("line {line}: one puzzle's text may be at most 1 MB");
    }
    Ok(())
}
