//! The screen around a matrix, straightened and brought to one scale.

use std::ops::Range;

use super::cover::Cover;
use super::ink::{self, Mark};
use super::lattice::Lattice;
use super::plane::Plane;
use super::projection::{Point, Projection};

/// Pixels from one cell to the next, as at 1080p.
pub const PITCH: f32 = 64.0;
/// The room kept around the matrix, in cells: the buffer is above, and the daemons to the right.
const LEFT: usize = 2;
const ABOVE: usize = 5;
const RIGHT: usize = 15;
/// Where the buffer may be, in rows from the top one of the matrix. The daemons are below it.
pub const BUFFER_ROWS: Range<f32> = -3.5..-1.5;
/// A list of daemons may reach this far down, even beside a short matrix.
const LIST_ROWS: usize = 11;
/// A line over the matrix is longer than any code is high, and no thicker than a marker's.
const LINE_LENGTH: usize = 34;
const LINE_THICKNESS: usize = 8;

pub struct Sheet<'a> {
    picture: &'a Plane,
    source: Projection,
    pub rows: usize,
    pub columns: usize,
    pub plane: Plane,
    pub marks: Vec<Mark>,
    /// Frames and drawn paths in and around the matrix. They are rubbed out of `plane`.
    pub lines: Cover,
}

impl<'a> Sheet<'a> {
    pub fn around(lattice: &Lattice, picture: &'a Plane) -> Self {
        Self::reaching(lattice, picture, [lattice.columns + RIGHT, LIST_ROWS.max(lattice.rows + 2)])
    }

    /// With no more than the matrix, which is quicker.
    pub fn of_matrix(lattice: &Lattice, picture: &'a Plane) -> Self {
        Self::reaching(lattice, picture, [lattice.columns + 1, lattice.rows + 1])
    }

    fn reaching(lattice: &Lattice, picture: &'a Plane, [right, bottom]: [usize; 2]) -> Self {
        let Lattice { rows, columns, placing } = *lattice;
        let in_cells = Projection::placing(1.0 / PITCH, [-(LEFT as f32), -(ABOVE as f32)]);
        let source = in_cells.then(&placing);
        let [width, height] = Self::cell(bottom, right).map(|length| length as usize);
        let mut plane = picture.view(&source, width, height, Self::cell(0, columns));
        let corner = |cell| Mark::around(cell, 1.4 * PITCH, 1.4 * PITCH);
        let area = corner(Self::beside(-1, -1)).with(corner(Self::cell(rows, columns)));
        let lines = Cover::erase_lines(&mut plane, area, LINE_LENGTH, LINE_THICKNESS);
        let marks = ink::writing(&ink::marks(&plane));
        Self { picture, source, rows, columns, marks, plane, lines }
    }

    /// The `[row, column]` of each cell of the matrix, row by row.
    pub fn places(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.rows * self.columns).map(|at| [at / self.columns, at % self.columns])
    }

    /// The centre of a cell of the matrix.
    pub fn cell(row: usize, column: usize) -> Point {
        Self::beside(row as isize, column as isize)
    }

    /// The same for a place that may be outside it.
    pub fn beside(row: isize, column: isize) -> Point {
        [(LEFT as isize + column) as f32 * PITCH, (ABOVE as isize + row) as f32 * PITCH]
    }

    pub fn in_picture(&self, point: Point) -> Point {
        self.source.apply(point)
    }

    /// Whether the picture reaches as far as `point`.
    pub fn shows(&self, point: Point) -> bool {
        self.plane.contains(point) && self.picture.contains(self.in_picture(point))
    }

    /// The writing in a cell, without any frame that highlights it.
    pub fn ink_at(&self, centre: Point) -> Option<Mark> {
        let room = Mark::around(centre, 0.86 * PITCH, 0.6 * PITCH);
        let within = self.marks.iter().copied().filter(|&mark| room.holds(mark));
        within.reduce(Mark::with).filter(|mark| mark.could_be_code())
    }
}
