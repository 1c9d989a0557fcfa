//! Telling a board that has begun from a fresh one.
//!
//! The first pick is always in the top row. It leaves that cell dim or without a code, and puts the
//! code in the buffer. Either sign alone can mislead: a cell may be covered, and before any pick the
//! first slot shows the code that the pointer is on.

use super::buffer::Slots;
use super::ink::Mark;
use super::matrix::{self, Matrix};
use super::sheet::{PITCH, Sheet};
use super::words;

/// A share of the contrast of a cell's code, below which a slot has nothing in it.
const BLANK: f32 = 0.25;

pub fn has_begun(sheet: &Sheet, matrix: &Matrix, slots: Option<Slots>) -> bool {
    let codes_in_buffer = words::most_codes_above(sheet, matrix);
    let is_buffer_empty = slots.is_some_and(|slots| is_first_slot_blank(sheet, matrix, slots));
    matrix.rows[0].iter().enumerate().any(|(column, seen)| {
        // The live line has two edges of its own, and a photo may lose a side of the frame.
        let is_pointed_at = matrix::sides_of_frame(sheet, Sheet::cell(0, column)) >= 3;
        let holds_a_pick = codes_in_buffer > usize::from(is_pointed_at);
        let is_dim = matrix::is_dim(sheet, [matrix.rows.len(); 2], [0, column]);
        (is_dim && !is_buffer_empty) || (seen.is_doubtful && holds_a_pick)
    })
}

fn is_first_slot_blank(sheet: &Sheet, matrix: &Matrix, slots: Slots) -> bool {
    let contrast = |centre, side: f32| {
        let (dark, bright) = sheet.plane.range(Mark::around(centre, side, side).pixels());
        bright - dark
    };
    let cells = (0..matrix.rows.len()).map(|row| contrast(Sheet::cell(row, row), PITCH / 2.0));
    let of_a_code = cells.sum::<f32>() / matrix.rows.len() as f32;
    slots.count.is_some() && contrast(slots.first, PITCH / 4.0) < BLANK * of_a_code
}
