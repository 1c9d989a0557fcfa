//! Finding the daemons: short lines of codes, one under another, to the right of the matrix.

use super::Seen;
use super::ink::{self, Mark};
use super::look::Look;
use super::matrix::Matrix;
use super::naming::Name;
use super::projection::{Point, distance};
use super::sheet::{PITCH, Sheet};
use crate::breach::model::limits::MAX_DAEMON_LENGTH;

/// Prose and icons score up to about here, and blurred codes a little more.
const CODE_LIKE: f32 = 0.8;

pub struct List {
    pub daemons: Vec<Vec<Seen>>,
    /// Where the codes begin, across the sheet.
    pub margin: f32,
}

#[derive(Clone, Copy)]
struct Blot {
    mark: Mark,
    name: Name,
}

pub fn read(sheet: &Sheet, matrix: &Matrix) -> Option<List> {
    let lines = lines_of_codes(sheet, matrix);
    // Lines come from left to right, and the daemons' names are to the right of their codes.
    let is_plain = |pair: &&[Blot]| pair.iter().all(|word| word.name.is_clear());
    let (first, pair) = lines.iter().find_map(|l| Some((l[0], l.windows(2).find(is_plain)?)))?;
    let step = pair[1].mark.centre()[0] - pair[0].mark.centre()[0];
    let margin = first.mark.centre()[0];
    let reader = Reader { sheet, matrix, lines: &lines, step, height: pair[0].mark.height() };
    let is_daemon = |line: &&Vec<Blot>| {
        let indent = (line[0].mark.centre()[0] - margin).abs() / step;
        let sure = line.iter().filter(|word| word.name.is_sure()).count();
        // Once play has begun, a daemon may have moved along with the buffer.
        (indent < 1.5 && line.iter().any(|word| word.name.is_clear())) || (indent < 4.5 && sure > 1)
    };
    let starts = lines.iter().filter(is_daemon).map(|line| line[0].mark.centre());
    let mut daemons = Vec::new();
    let mut passed = 0.0;
    while let Some(start) = starts
        .clone()
        .filter(|[_, y]| *y > passed)
        .reduce(|best, next| if next[1] < best[1] { next } else { best })
    {
        passed = start[1] + 1.5 * reader.height;
        if let Some(daemon) = reader.daemon(start, (start[0] - margin).abs() < step / 2.0) {
            daemons.push(daemon);
        }
    }
    Some(List { daemons, margin })
}

fn lines_of_codes(sheet: &Sheet, matrix: &Matrix) -> Vec<Vec<Blot>> {
    let [left, top] = Sheet::cell(0, matrix.rows.len());
    let is_candidate = |mark: &Mark| {
        let size = mark.height() / matrix.text_height;
        (0.45..1.3).contains(&size) && mark.left > left && mark.top > top - 1.5 * PITCH
    };
    let marks: Vec<Mark> = sheet.marks.iter().copied().filter(is_candidate).collect();
    let mut lines = Vec::new();
    for line in ink::lines(&marks, 2.2) {
        let (mut pieces, mut words) = (Vec::new(), Vec::new());
        split(&line, &mut pieces);
        for &mark in &pieces {
            let name = matrix.namer.name(&Look::of(&sheet.plane, mark));
            if name.likeness >= CODE_LIKE {
                words.push(Blot { mark, name });
            }
        }
        if !words.is_empty() && 2 * words.len() >= pieces.len() {
            lines.push(words);
        }
    }
    lines
}

/// Cuts a line at its widest spaces until no piece is wider than a code. Slivers are dropped.
fn split(line: &[Mark], pieces: &mut Vec<Mark>) {
    let Some(whole) = Mark::enclosing(line) else { return };
    let (mut widest, mut cut, mut reach) = (f32::MIN, 0, line[0].right);
    for (at, mark) in line.iter().enumerate().skip(1) {
        if mark.left - reach > widest {
            (widest, cut) = (mark.left - reach, at);
        }
        reach = reach.max(mark.right);
    }
    if cut > 0 && (widest > 0.6 * whole.height() || whole.width() > 2.3 * whole.height()) {
        split(&line[..cut], pieces);
        split(&line[cut..], pieces);
    } else if whole.width() > 0.4 * whole.height() {
        pieces.push(whole);
    }
}

/// Steps along a line, so that a code which is broken up or touches a frame is not skipped.
struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    matrix: &'a Matrix<'a>,
    lines: &'a [Vec<Blot>],
    step: f32,
    height: f32,
}

impl Reader<'_> {
    fn daemon(&self, start: Point, is_at_margin: bool) -> Option<Vec<Seen>> {
        let mut codes = self.walk(start, -self.step);
        codes.reverse();
        codes.pop();
        codes.append(&mut self.walk(start, self.step));
        // The game has no daemon of one code, so that is a stray word or a half-hidden daemon.
        if let [only] = &mut codes[..] {
            if only.is_doubtful || !is_at_margin {
                return None;
            }
            only.is_doubtful = true;
        }
        (1..=MAX_DAEMON_LENGTH).contains(&codes.len()).then_some(codes)
    }

    /// The codes from `centre` on, passing over any one that is hidden.
    fn walk(&self, mut centre: Point, step: f32) -> Vec<Seen> {
        let (mut codes, mut kept) = (Vec::<Seen>::new(), 0);
        while codes.len() < kept + 2 && codes.len() <= MAX_DAEMON_LENGTH {
            let word =
                self.lines.iter().flatten().find(|word| distance(word.mark.centre(), centre) < 8.0);
            centre = word.map_or(centre, |word| word.mark.centre());
            let name = match word {
                Some(word) if word.name.is_sure() => word.name,
                _ => self.matrix.namer.search(&self.sheet.plane, centre, self.height),
            };
            // What the picture's edge cuts off may be the rest of the daemon.
            if !self.sheet.shows(centre)
                && codes.len() == kept
                && let Some(last) = codes.last_mut()
            {
                last.is_doubtful = true;
            }
            let is_doubtful = word.is_none() || !name.is_sure();
            codes.push(Seen {
                code: name.code,
                is_doubtful,
                centre: self.sheet.in_picture(centre),
            });
            if word.is_some() || name.likeness >= CODE_LIKE {
                kept = codes.len();
            }
            centre[0] += step;
        }
        codes.truncate(kept);
        codes
    }
}
