//! Telling a board that has begun from a fresh one.
//!
//! The first pick is always in the top row. It leaves that cell dim or without a code, and puts the
//! code in the buffer. Either sign alone can mislead: a cell may be covered, and before any pick the
//! first slot shows the code that the pointer is on.

use super::buffer::Slots;
use super::ink::Mark;
use super::matrix::{self, Matrix};
use super::sheet::{BUFFER_ROWS, PITCH, Sheet};
use super::words::{self, Word};

/// A share of the contrast of a cell's code, below which a slot has nothing in it.
const BLANK: f32 = 0.25;

pub fn has_begun(sheet: &Sheet, matrix: &Matrix, slots: Option<Slots>) -> bool {
    let clear_codes = |line: &Vec<Word>| line.iter().filter(|word| word.name.is_clear()).count();
    let buffer_lines = words::lines(sheet, matrix, BUFFER_ROWS);
    let codes_in_buffer = buffer_lines.iter().map(clear_codes).max().unwrap_or(0);
    let is_buffer_empty = slots.is_some_and(|slots| is_first_slot_blank(sheet, slots));
    matrix.rows[0].iter().enumerate().any(|(column, seen)| {
        // The highlighted row gives every cell two sides, and a photo may lose one of four.
        let is_pointed_at = matrix::sides_of_frame(sheet, Sheet::cell(0, column)) >= 3;
        let holds_a_pick = codes_in_buffer > usize::from(is_pointed_at);
        let is_dim = matrix::is_dim(sheet, [0, column]);
        (is_dim && !is_buffer_empty) || (seen.is_doubtful && holds_a_pick)
    })
}

fn is_first_slot_blank(sheet: &Sheet, slots: Slots) -> bool {
    let contrast = |centre, side: f32| {
        let (dark, bright) = sheet.plane.range(Mark::around(centre, side, side));
        bright - dark
    };
    let cells = (0..sheet.rows).map(|row| contrast(Sheet::cell(row, row), PITCH / 2.0));
    let of_a_code = cells.sum::<f32>() / sheet.rows as f32;
    slots.count.is_some() && contrast(slots.first, PITCH / 4.0) < BLANK * of_a_code
}
