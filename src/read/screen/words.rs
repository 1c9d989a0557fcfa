//! The words to the right of the matrix that look like codes.

use std::ops::Range;

use super::ink::{self, Mark};
use super::matrix::Matrix;
use super::naming::Name;
use super::projection::Point;
use super::sheet::{PITCH, Sheet};

/// Prose and icons have likenesses up to about this, and blurred codes a little more.
pub const WORD_LIKE: f32 = 0.8;
/// The widest space between the codes of one line, in their heights.
const CODE_GAP: f32 = 2.8;

#[derive(Clone, Copy)]
pub struct Word {
    pub mark: Mark,
    pub name: Name,
}

impl Word {
    pub fn centre(&self) -> Point {
        self.mark.centre()
    }
}

/// The lines that are mostly codes, each from left to right. `rows` count from the matrix's top.
pub fn lines(sheet: &Sheet, matrix: &Matrix, rows: Range<f32>) -> Vec<Vec<Word>> {
    let [left, top] = Sheet::cell(0, sheet.columns);
    let is_candidate = |mark: &Mark| {
        let size = mark.height() / matrix.text_height;
        (0.45..1.3).contains(&size)
            && mark.left > left
            && rows.contains(&((mark.top - top) / PITCH))
    };
    let marks: Vec<Mark> = sheet.marks.iter().copied().filter(is_candidate).collect();
    let mut lines = Vec::new();
    for line in ink::lines(&marks, CODE_GAP) {
        let (mut pieces, mut words) = (Vec::new(), Vec::new());
        split(&line, &mut pieces);
        for &mark in &pieces {
            let name = matrix.namer.name_at(&sheet.plane, mark);
            if name.likeness >= WORD_LIKE {
                words.push(Word { mark, name });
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
