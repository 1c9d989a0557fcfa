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
    let inked: Vec<Mark> = centres.clone().filter_map(|centre| ink_at(sheet, centre)).collect();
    let looks: Vec<Look> = inked.iter().map(|&mark| Look::of(&sheet.plane, mark)).collect();
    let namer = Namer::learn(drawings, &looks);
    let text_height = inked.iter().map(|mark| mark.height()).sum::<f32>() / inked.len() as f32;
    let mut doubts_allowed = lattice.rows * columns / 3;
    let mut cells = Vec::new();
    for centre in centres {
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
        cells.push(Seen { code: name.code, is_doubtful, centre: sheet.in_picture(centre) });
    }
    Some(Matrix { rows: cells.chunks(columns).map(<[Seen]>::to_vec).collect(), namer, text_height })
}

/// The writing in a cell, without any frame that highlights it.
fn ink_at(sheet: &Sheet, centre: Point) -> Option<Mark> {
    let room = Mark::around(centre, 0.86 * PITCH, 0.6 * PITCH);
    let inside: Vec<Mark> = sheet.marks.iter().copied().filter(|&mark| room.holds(mark)).collect();
    Mark::enclosing(&inside).filter(|mark| mark.could_be_code())
}
