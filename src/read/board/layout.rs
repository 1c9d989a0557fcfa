//! Putting typed lines together: which are the grid, and what bare numbers mean.

use std::ops::Range;

use super::{Draft, Lined};
use crate::breach::Code;
use crate::breach::model::code::USUAL;
use crate::common::text::ReadError;

/// A run of codes.
pub struct Entry {
    pub line: usize,
    pub codes: Vec<Code>,
    /// Whether a heading, a name or a reward shows that it is a daemon.
    pub is_daemon: bool,
    pub reward: Option<i32>,
}

/// A number without a label.
#[derive(Clone, Copy)]
pub struct Bare {
    pub line: usize,
    pub value: i32,
    /// How many entries come before it.
    pub after: usize,
    /// How many numbers its line has.
    pub among: usize,
}

/// What the lines said, before it is known what belongs where.
#[derive(Default)]
pub struct Page {
    pub draft: Draft,
    pub entries: Vec<Entry>,
    pub numbers: Vec<Bare>,
}

impl Page {
    pub fn arrange(mut self) -> Result<Draft, ReadError> {
        let grid = self.find_grid();
        self.warn_of_second_grid(&grid);
        let has_rewards = self.has_bare_rewards(&grid);
        let (mut rewards, mut unrewarded) = (Vec::new(), None);
        let mut entries = std::mem::take(&mut self.entries).into_iter().enumerate().peekable();
        while let Some((at, Entry { line, codes: value, mut reward, .. })) = entries.next() {
            if grid.contains(&at) {
                self.draft.grid.push(Lined { line, value });
                continue;
            }
            self.draft.daemons.push(Lined { line, value });
            if has_rewards && reward.is_none() {
                reward = match self.numbers.iter().position(|n| n.after == at + 1 && n.among == 1) {
                    Some(number) => Some(self.numbers.remove(number).value),
                    // A reward of 55 was taken for the code 55.
                    None => entries.next_if(|(_, next)| next.codes == [USUAL[1]]).map(|_| 55),
                };
            }
            match reward {
                Some(reward) => rewards.push(reward),
                None => unrewarded = unrewarded.or(Some(line)),
            }
        }
        if !rewards.is_empty() {
            if let Some(line) = unrewarded.or(self.draft.rewards.map(|listed| listed.line)) {
                return Err(ReadError::at(line, message!("board-some-rewards")));
            }
            self.draft.rewards = Some(Lined { line: 1, value: rewards });
        }
        // An uneven row is a better complaint than a size that does not fit.
        self.draft.board(Some(1))?;
        self.explain_numbers(grid.end)?;
        Ok(self.draft)
    }

    fn width(&self, at: usize) -> usize {
        self.entries.get(at).map_or(0, |entry| entry.codes.len())
    }

    /// How many entries running, from the one at `start`, have the same width.
    fn even_from(&self, start: usize) -> usize {
        (start..self.entries.len()).take_while(|&at| self.width(at) == self.width(start)).count()
    }

    /// How many lines further down an entry is than the one before it.
    fn gap(&self, at: usize) -> usize {
        match self.entries.get(at - 1..=at) {
            Some([before, entry]) => entry.line - before.line,
            _ => 0,
        }
    }

    /// The entries that are the grid. An uneven row is left in, to be refused with its line.
    fn find_grid(&mut self) -> Range<usize> {
        let count = self.entries.len();
        let start = self.entries.iter().take_while(|entry| entry.is_daemon).count();
        let end = start + self.entries.iter().skip(start).take_while(|e| !e.is_daemon).count();
        if start == end {
            return 0..0;
        }
        let (width, even) = (self.width(start), self.even_from(start).min(end - start));
        // Unnamed daemons may come first.
        let side = self.width(end - 1);
        if side > width.max(3) && end - start > side {
            let (first, is_square) = (end - side, even == width && end - start == side + width);
            if self.even_from(first) >= side && self.gap(first) > 1 && !is_square {
                return first..end;
            }
        }
        // Pasted text may have a blank line, or a table's rule, after every row.
        let usual_gap = if even > 2 { self.gap(start + 1).min(self.gap(start + 2)) } else { 1 };
        let breaks_after = |rows: usize| {
            let is_spaced = self.gap(start + rows) > usual_gap.max(1) && (rows > 1 || even < 3);
            is_spaced || self.numbers.iter().any(|number| number.after == start + rows)
        };
        let stated_rows = self.numbers.iter().find(|n| n.among == 2 && n.value != width as i32);
        let rows = match () {
            // A square, and then a blank line or a number.
            () if even >= width && width > 2 && breaks_after(width) => width,
            // All that is not under "Daemons:", or named as one.
            () if end - start < count => end - start,
            () if let Some(rows) = (1..count).find(|&rows| breaks_after(rows)) => rows,
            // "6 4", above rows of six.
            () if let Some(stated) = stated_rows => (stated.value as usize).clamp(1, count),
            // A row within the square has a code too few or too many.
            () if (even..width).any(|row| self.width(row) + 1 >= width) => even + 1,
            // With nothing to part them, the grid is square if it can be.
            () => {
                if let Some(first) = self.entries.get(even.min(width)).filter(|_| even != width) {
                    self.draft.warn(first.line, message!("board-took-for-daemon"));
                }
                even.min(width)
            }
        };
        start..start + rows
    }

    fn warn_of_second_grid(&mut self, grid: &Range<usize>) {
        let width = self.width(grid.start);
        let is_grid = |&at: &usize| self.width(at) == width && self.even_from(at) >= width.max(5);
        if let Some(at) = (grid.end..self.entries.len()).find(is_grid) {
            self.draft.warn(self.entries[at].line, message!("board-second-grid"));
        }
    }

    /// Whether the numbers among the daemons are their rewards. A last one may be the buffer.
    fn has_bare_rewards(&self, grid: &Range<usize>) -> bool {
        let has_buffer = self.draft.buffer.is_some()
            || self.numbers.first().is_some_and(|first| first.after == 0 && first.among != 2);
        let is_alone = has_buffer && self.entries.len() == grid.end + 1;
        self.numbers
            .iter()
            .any(|n| n.after > grid.end && (is_alone || n.after < self.entries.len()))
    }

    /// One bare number may be the buffer: the last if it ends the text, or else the first. Any other
    /// must be one of the board's sizes, as other solvers' files give them.
    fn explain_numbers(&mut self, grid_end: usize) -> Result<(), ReadError> {
        let Draft { grid, daemons, buffer, .. } = &mut self.draft;
        let [rows, columns, daemons] =
            [grid.len(), grid[0].value.len(), daemons.len()].map(|n| n as i32);
        if let Some(last) = self.numbers.pop_if(|last| last.after > grid_end && buffer.is_none()) {
            *buffer = Some(Lined { line: last.line, value: last.value });
        }
        for &Bare { line, value, after, among } in &self.numbers {
            let is_size = [rows, columns, daemons].contains(&value);
            let is_announced = (among == 2 && is_size) || (after == grid_end && value == daemons);
            if buffer.is_none() && !is_announced {
                *buffer = Some(Lined { line, value });
            } else if !is_size {
                let (number, size) = (value.to_string(), format!("{rows}×{columns}"));
                let cause =
                    message!("board-stray-number", number = number, size = size, daemons = daemons);
                return Err(ReadError::at(line, cause));
            }
        }
        Ok(())
    }
}
