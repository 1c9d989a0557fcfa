//! Reading the cells of a straightened matrix.

use super::Seen;
use super::ink::Mark;
use super::lattice::Lattice;
use super::lettering::Drawing;
use super::look::Patch;
use super::naming::{Name, Namer};
use super::projection::{Point, Projection};
use super::sheet::{PITCH, Sheet};
use crate::breach::Code;
use crate::breach::model::limits::MAX_SIDE;

/// Enough for a code that a line has run through.
const CODE_LIKE: f32 = 0.76;
/// The least contrast, in levels, that is more than grain.
const FAINTEST_CODE: f32 = 24.0;

pub struct Matrix<'a> {
    pub rows: Vec<Vec<Seen>>,
    /// Knows this picture's lettering.
    pub namer: Namer<'a>,
    pub text_height: f32,
    /// The rows and columns of the cells that have a frame.
    framed: Vec<[usize; 2]>,
}

/// `None` unless most cells are plainly codes: a calendar or a keypad is a lattice too.
pub fn read<'a>(sheet: &Sheet, lattice: &Lattice, drawings: &'a [Drawing]) -> Option<Matrix<'a>> {
    let columns = lattice.columns;
    let places = (0..lattice.rows * columns).map(|at| [at / columns, at % columns]);
    let centre = |[row, column]: [usize; 2]| Sheet::cell(row, column);
    let is_crossed = |centre| sheet.lines.share_of(Mark::around(centre, 26.0, 20.0)) > 0.03;
    let clean = places.clone().map(centre).filter(|&centre| !is_crossed(centre));
    let marks: Vec<_> = clean.filter_map(|centre| sheet.ink_at(centre)).collect();
    let text_height = marks.iter().map(|mark| mark.height()).sum::<f32>() / marks.len() as f32;
    let cells: Vec<_> = marks.iter().map(|&mark| Patch::of(&sheet.plane, mark)).collect();
    let namer = Some(Namer::learn(drawings, &cells)).filter(|_| 4 * cells.len() >= places.len())?;

    let mut doubts_allowed = (places.len() + cells.len()) / 6;
    let mut rows = vec![Vec::new(); lattice.rows];
    for place in places.clone() {
        let centre = centre(place);
        let mark = sheet.ink_at(centre).unwrap_or(Mark::around(centre, 0.0, 0.0));
        let look = Patch::of(&sheet.plane, mark).look();
        let mut name = namer.name(&look);
        let is_misfiled = !is_crossed(centre) && namer.is_misfiled(&look, name.code);
        let mut is_doubtful = is_misfiled || !name.is_sure();
        let uncover = || namer.uncover(sheet, centre, text_height);
        if let Some(partly) = is_crossed(centre).then(uncover).flatten() {
            is_doubtful = !partly.is_sure() || !is_doubtful && partly.code != name.code;
            doubts_allowed = doubts_allowed.checked_sub((partly.likeness < CODE_LIKE).into())?;
            name = partly;
        } else if is_doubtful && !is_dim(sheet, [lattice.rows, columns], place) {
            // Blur leaves doubts, but misfiled cells suggest that these are not our codes at all.
            doubts_allowed = doubts_allowed.checked_sub(if is_misfiled { 2 } else { 1 })?;
            name = name.or_better(namer.search(&sheet.plane, centre, text_height));
            name = uncover().map_or(name, |partly| partly.or_better(name));
        }
        rows[place[0]].push(Seen {
            code: name.code,
            is_doubtful,
            centre: sheet.in_picture(centre),
        });
    }
    let framed = places.filter(|&place| sides_of_frame(sheet, centre(place)) == 4).collect();
    Some(Matrix { rows, namer, text_height, framed })
}

impl Matrix<'_> {
    /// The code of a daemon that the pointer is on. The game frames each cell that has it.
    pub fn framed_code(&self) -> Option<Code> {
        let seen = |&[row, column]: &[usize; 2]| self.rows[row][column];
        let code = self.framed.iter().map(seen).find(|seen| !seen.is_doubtful)?.code;
        let framed = self.framed.iter().filter(|place| seen(place).code == code).count();
        let all = self.rows.iter().flatten().filter(|seen| seen.code == code).count();
        (2 * framed > all.max(self.framed.len())).then_some(code)
    }

    /// The cell that the pointer is on before the first pick, if that hides its code.
    pub fn pointed_at(&mut self) -> Option<&mut Seen> {
        let [[0, column]] = self.framed[..] else { return None };
        Some(&mut self.rows[0][column]).filter(|seen| seen.is_doubtful)
    }
}

/// Whether a cell is much dimmer than most of those around it, as a picked one is. Only they
/// are compared, since the light in a photo is uneven.
pub fn is_dim(sheet: &Sheet, [rows, columns]: [usize; 2], [row, column]: [usize; 2]) -> bool {
    let range = |[row, column]: [usize; 2]| {
        sheet.plane.range(Mark::around(Sheet::cell(row, column), PITCH / 2.0, PITCH / 3.0).pixels())
    };
    let (_, own) = range([row, column]);
    let outshines = |place: &[usize; 2]| {
        let (ground, ink) = range(*place);
        ink - ground > FAINTEST_CODE && own < (ground + ink) / 2.0
    };
    let near = |at: usize, end: usize| at.saturating_sub(1)..end.min(at + 2);
    let around =
        near(row, rows).flat_map(|row| near(column, columns).map(move |column| [row, column]));
    let (brighter, others): (Vec<_>, Vec<_>) = around.partition(outshines);
    // It is among the others itself, and so are its picked neighbours.
    brighter.len() >= others.len()
}

/// How many sides of a frame are drawn around a cell.
pub fn sides_of_frame(sheet: &Sheet, [x, y]: Point) -> usize {
    let half = PITCH as u8 / 2;
    let has_side = |place: &dyn Fn(f32) -> Point| {
        (half / 2..=half).map(f32::from).any(|far| {
            let [x, y] = place(far);
            let [wide, high] = if place(0.0)[0] == x { [28.0, 1.0] } else { [1.0, 28.0] };
            sheet.lines.share_of(Mark::around([x, y], wide, high)) > 0.6
        })
    };
    let ways = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
    ways.iter().filter(|[across, down]| has_side(&|far| [x + across * far, y + down * far])).count()
}

/// The lattice with one more row or column, where one was missed for what is drawn over it.
pub fn widened(sheet: &Sheet, lattice: &Lattice, drawings: &[Drawing]) -> Option<Lattice> {
    let &Lattice { rows, columns, placing } = lattice;
    let namer = Namer::learn(drawings, &[]);
    let is_code = |row, column| {
        let name = |mark| namer.name(&Patch::of(&sheet.plane, mark).look());
        let mark = sheet.ink_at(Sheet::beside(row, column));
        mark.filter(|mark| mark.height() > PITCH / 5.0)
            .map(name)
            .is_some_and(|it| it.likeness >= CODE_LIKE - 0.06)
    };
    let (down, across) = (rows as isize, columns as isize);
    let is_row = |row| 2 * (0..across).filter(|&column| is_code(row, column)).count() >= columns;
    let is_column = |column| 2 * (0..down).filter(|&row| is_code(row, column)).count() >= rows;
    let (more, shift) = match () {
        () if is_row(-1) => ([1, 0], [0.0, -1.0]),
        () if is_row(down) => ([1, 0], [0.0, 0.0]),
        () if is_column(-1) => ([0, 1], [-1.0, 0.0]),
        () if is_column(across) => ([0, 1], [0.0, 0.0]),
        () => return None,
    };
    let (rows, columns) = (rows + more[0], columns + more[1]);
    let placing = Projection::placing(1.0, shift).then(&placing);
    (rows.max(columns) <= MAX_SIDE).then_some(Lattice { rows, columns, placing })
}

/// What each cell is, where that is plain at a glance.
pub fn glance(sheet: &Sheet, lattice: &Lattice, drawings: &[Drawing]) -> Vec<Option<Code>> {
    let (namer, columns) = (Namer::learn(drawings, &[]), lattice.columns);
    let marks =
        (0..lattice.rows * columns).map(|at| sheet.ink_at(Sheet::cell(at / columns, at % columns)));
    let name = |mark| namer.name(&Patch::of(&sheet.plane, mark).look());
    marks
        .map(|mark| mark.map(name).filter(|it: &Name| it.likeness >= CODE_LIKE).map(|it| it.code))
        .collect()
}
