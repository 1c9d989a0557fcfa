//! Reading the cells of a straightened matrix.

use super::Seen;
use super::ink::Mark;
use super::lattice::Lattice;
use super::look::Patch;
use super::naming::{Name, Namer};
use super::projection::{Point, Projection};
use super::sheet::{PITCH, Sheet};
use crate::breach::Code;
use crate::breach::model::limits::MAX_SIDE;

/// The likeness that a code still has with a line through it.
const CODE_LIKE: f32 = 0.76;
/// The same in a row or column that was missed, where more is drawn over it.
const MISSED_CODE_LIKE: f32 = CODE_LIKE - 0.06;
/// The height of a code in the buffer, as a share of one in the matrix.
const SLOT_TEXT: f32 = 0.83;
/// The least contrast, in levels, that is more than grain.
const FAINTEST_CODE: f32 = 24.0;

pub struct Matrix {
    pub rows: Vec<Vec<Seen>>,
    /// Knows this picture's lettering.
    pub namer: Namer,
    pub text_height: f32,
    /// The rows and columns of the cells that have a frame.
    framed: Vec<[usize; 2]>,
}

/// `None` unless most cells are plainly codes: a calendar or a keypad is a lattice too.
pub fn read(sheet: &Sheet) -> Option<Matrix> {
    let centre = |[row, column]: [usize; 2]| Sheet::cell(row, column);
    let is_crossed = |centre| sheet.lines.share_of(Mark::around(centre, 26.0, 20.0)) > 0.03;
    let (crossed, clean): (Vec<_>, Vec<_>) = sheet.places().partition(|&at| is_crossed(centre(at)));
    let marks: Vec<_> = clean.iter().filter_map(|&at| sheet.ink_at(centre(at))).collect();
    let text_height = marks.iter().map(|mark| mark.height()).sum::<f32>() / marks.len() as f32;
    let cells: Vec<_> = marks.iter().map(|&mark| Patch::of(&sheet.plane, mark)).collect();
    let size = sheet.rows * sheet.columns;
    let namer = (4 * cells.len() >= size).then(|| Namer::learn(&cells))?;

    let mut doubts_allowed = (size + cells.len()) / 6;
    let unread = Seen { code: Name::NONE.code, is_doubtful: true, centre: [0.0; 2] };
    let (mut rows, mut unclear) = (vec![vec![unread; sheet.columns]; sheet.rows], Vec::new());
    // The clean cells are quick to read, and most often show that this is no matrix.
    for [row, column] in [clean, crossed].concat() {
        let centre = Sheet::cell(row, column);
        let mark = sheet.ink_at(centre).unwrap_or(Mark::around(centre, 0.0, 0.0));
        let look = Patch::of(&sheet.plane, mark).look();
        let mut name = namer.name(&look);
        let is_misfiled = !is_crossed(centre) && namer.is_misfiled(&look, name.code);
        let mut is_doubtful = is_misfiled || !name.is_sure();
        if is_crossed(centre)
            && let Some(partly) = namer.uncover(sheet, centre, text_height)
        {
            is_doubtful = !partly.is_sure() || !is_doubtful && partly.code != name.code;
            doubts_allowed = doubts_allowed.checked_sub((partly.likeness < CODE_LIKE).into())?;
            name = partly;
        } else if is_doubtful && !is_dim(sheet, [row, column]) {
            // Blur leaves doubts, but misfiled cells suggest that these are not our codes at all.
            doubts_allowed = doubts_allowed.checked_sub(if is_misfiled { 2 } else { 1 })?;
            unclear.push(([row, column], name));
        }
        rows[row][column] = Seen { code: name.code, is_doubtful, centre: sheet.in_picture(centre) };
    }
    // A closer look is slow, so it waits until this is known to be a matrix.
    for ([row, column], name) in unclear {
        let centre = Sheet::cell(row, column);
        let whole = name.or_better(namer.search(&sheet.plane, centre, text_height));
        let partly = namer.uncover(sheet, centre, text_height).unwrap_or(whole);
        rows[row][column].code = partly.or_better(whole).code;
    }
    let framed = sheet.places().filter(|&at| sides_of_frame(sheet, centre(at)) == 4).collect();
    Some(Matrix { rows, namer, text_height, framed })
}

impl Matrix {
    /// The code of a daemon that the pointer is on. The game frames each cell that has it.
    pub fn framed_code(&self) -> Option<Code> {
        let seen = |&[row, column]: &[usize; 2]| self.rows[row][column];
        let code = self.framed.iter().map(seen).find(|seen| !seen.is_doubtful)?.code;
        let framed = self.framed.iter().filter(|place| seen(place).code == code).count();
        let all = self.rows.iter().flatten().filter(|seen| seen.code == code).count();
        (2 * framed > all.max(self.framed.len())).then_some(code)
    }

    /// Before the first pick the pointer may hide a cell, whose code the first `slot` then shows.
    pub fn read_pointed_cell(&mut self, sheet: &Sheet, slot: Point) {
        let [[0, column]] = self.framed[..] else { return };
        let height = SLOT_TEXT * self.text_height;
        let name = |shift| self.namer.search(&sheet.plane, [slot[0], slot[1] + shift], height);
        let shown = [0.0, -3.0, -1.5, 1.5].into_iter().map(name).fold(Name::NONE, Name::or_better);
        let cell = &mut self.rows[0][column];
        if cell.is_doubtful && shown.is_clear() {
            (cell.is_doubtful, cell.code) = (cell.code != shown.code, shown.code);
        }
    }
}

/// Whether a cell is much dimmer than most of those around it, as a picked one is. Only they
/// are compared, since the light in a photo is uneven.
pub fn is_dim(sheet: &Sheet, [row, column]: [usize; 2]) -> bool {
    let range = |[row, column]: [usize; 2]| {
        sheet.plane.range(Mark::around(Sheet::cell(row, column), PITCH / 2.0, PITCH / 3.0))
    };
    let (_, own) = range([row, column]);
    let outshines = |place: &[usize; 2]| {
        let (ground, ink) = range(*place);
        ink - ground > FAINTEST_CODE && own < (ground + ink) / 2.0
    };
    let around = sheet.places().filter(|[y, x]| y.abs_diff(row) < 2 && x.abs_diff(column) < 2);
    let (brighter, others): (Vec<_>, Vec<_>) = around.partition(outshines);
    // A tie is enough, since `others` has the cell itself and any picked neighbours.
    brighter.len() >= others.len()
}

/// How many sides of a frame are drawn around a cell.
pub fn sides_of_frame(sheet: &Sheet, [x, y]: Point) -> usize {
    let has_side = |[across, down]: &Point| {
        let [width, height] = if *across == 0.0 { [28.0, 1.0] } else { [1.0, 28.0] };
        let strip = |far| Mark::around([x + across * far, y + down * far], width, height);
        let distances = (PITCH as u8 / 4..=PITCH as u8 / 2).map(f32::from);
        distances.map(strip).any(|strip| sheet.lines.share_of(strip) > 0.6)
    };
    [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]].into_iter().filter(has_side).count()
}

/// The lattice with one more row or column, if one was missed because something is drawn over it.
pub fn widened(sheet: &Sheet, lattice: &Lattice) -> Option<Lattice> {
    let &Lattice { rows, columns, placing } = lattice;
    let is_code = |row, column| {
        let mark = sheet.ink_at(Sheet::beside(row, column)).filter(|it| it.height() > PITCH / 5.0);
        let name = mark.map(|mark| Namer::default().name_at(&sheet.plane, mark));
        name.is_some_and(|name| name.likeness >= MISSED_CODE_LIKE)
    };
    let (down, across) = (rows as isize, columns as isize);
    let is_row = |row| 2 * (0..across).filter(|&column| is_code(row, column)).count() >= columns;
    let is_column = |column| 2 * (0..down).filter(|&row| is_code(row, column)).count() >= rows;
    let (rows, columns, shift) = match () {
        () if is_row(-1) => (rows + 1, columns, [0.0, -1.0]),
        () if is_row(down) => (rows + 1, columns, [0.0, 0.0]),
        () if is_column(-1) => (rows, columns + 1, [-1.0, 0.0]),
        () if is_column(across) => (rows, columns + 1, [0.0, 0.0]),
        () => return None,
    };
    let placing = Projection::placing(1.0, shift).then(&placing);
    (rows.max(columns) <= MAX_SIDE).then_some(Lattice { rows, columns, placing })
}

/// What each cell is, where that is plain at a glance.
pub fn glance(sheet: &Sheet) -> Vec<Option<Code>> {
    let code = |[row, column]: [usize; 2]| {
        let name = Namer::default().name_at(&sheet.plane, sheet.ink_at(Sheet::cell(row, column))?);
        (name.likeness >= CODE_LIKE).then_some(name.code)
    };
    sheet.places().map(code).collect()
}
