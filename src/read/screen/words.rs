//! The words to the right of the matrix that look like codes.

use std::ops::Range;

use super::ink::{self, Mark};
use super::look::Patch;
use super::matrix::Matrix;
use super::naming::Name;
use super::projection::Point;
use super::sheet::{PITCH, Sheet};

/// Prose and icons score up to about here, and blurred codes a little more.
pub const WORD_LIKE: f32 = 0.8;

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

/// The lines beside the matrix that are mostly codes, each from left to right.
pub fn lines(sheet: &Sheet, matrix: &Matrix) -> Vec<Vec<Word>> {
    lines_within(sheet, matrix, -1.5..f32::MAX)
}

/// The length of the longest line of plain codes at the buffer's height.
pub fn most_codes_above(sheet: &Sheet, matrix: &Matrix) -> usize {
    let plain = |line: &Vec<Word>| line.iter().filter(|word| word.name.is_clear()).count();
    lines_within(sheet, matrix, -3.5..-1.5).iter().map(plain).max().unwrap_or(0)
}

/// `rows` are counted from the top row of the matrix.
fn lines_within(sheet: &Sheet, matrix: &Matrix, rows: Range<f32>) -> Vec<Vec<Word>> {
    let [left, top] = Sheet::cell(0, matrix.rows.len());
    let is_candidate = |mark: &Mark| {
        let size = mark.height() / matrix.text_height;
        (0.45..1.3).contains(&size)
            && mark.left > left
            && rows.contains(&((mark.top - top) / PITCH))
    };
    let marks: Vec<Mark> = sheet.marks.iter().copied().filter(is_candidate).collect();
    let mut lines = Vec::new();
    for line in ink::lines(&marks, 2.8) {
        let (mut pieces, mut words) = (Vec::new(), Vec::new());
        split(&line, &mut pieces);
        for &mark in &pieces {
            let name = matrix.namer.name(&Patch::of(&sheet.plane, mark).look());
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
