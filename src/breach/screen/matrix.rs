//! Reading the cells of a straightened matrix.

use super::Seen;
use super::ink::Mark;
use super::lattice::Lattice;
use super::look::Look;
use super::naming::Namer;
use super::projection::Point;
use super::sheet::{PITCH, Sheet};

pub struct Matrix<'a> {
    pub rows: Vec<Vec<Seen>>,
    /// Knows this picture's lettering.
    pub namer: Namer<'a>,
    pub text_height: f32,
}

/// `None` unless most cells are plainly codes: a calendar or a keypad is a lattice too.
pub fn read<'a>(
    sheet: &Sheet,
    lattice: &Lattice,
    drawings: &'a [(usize, Look)],
) -> Option<Matrix<'a>> {
    let columns = lattice.columns;
    let centres = (0..lattice.rows * columns).map(|at| Sheet::cell(at / columns, at % columns));
    let (mut looks, mut heights) = (Vec::new(), 0.0);
    for mark in centres.clone().filter_map(|centre| ink_at(sheet, centre)) {
        looks.push(Look::of(&sheet.plane, mark));
        heights += mark.height();
    }
    let (namer, text_height) = (Namer::learn(drawings, &looks), heights / looks.len() as f32);
    let mut doubts_allowed = lattice.rows * columns / 3;
    let mut rows = vec![Vec::new(); lattice.rows];
    for (at, centre) in centres.enumerate() {
        let mark = ink_at(sheet, centre).unwrap_or(Mark::around(centre, 0.0, 0.0));
        let look = Look::of(&sheet.plane, mark);
        let mut name = namer.name(&look);
        let is_misfiled = namer.is_misfiled(&look, name.code, &looks);
        let is_doubtful = is_misfiled || !name.is_sure();
        if is_doubtful {
            // Blur leaves doubts, but misfiled cells suggest that these are not our codes at all.
            doubts_allowed = doubts_allowed.checked_sub(if is_misfiled { 4 } else { 1 })?;
            name = name.or_better(namer.search(&sheet.plane, centre, text_height));
        }
        rows[at / columns].push(Seen {
            code: name.code,
            is_doubtful,
            centre: sheet.in_picture(centre),
        });
    }
    Some(Matrix { rows, namer, text_height })
}

/// The writing in a cell, without any frame that highlights it.
fn ink_at(sheet: &Sheet, centre: Point) -> Option<Mark> {
    let room = Mark::around(centre, 0.86 * PITCH, 0.6 * PITCH);
    sheet
        .marks
        .iter()
        .copied()
        .filter(|&mark| room.holds(mark))
        .reduce(Mark::with)
        .filter(|mark| mark.could_be_code())
}
