//! The screen around a matrix, straightened and brought to one scale.

use super::ink::{self, Mark};
use super::lattice::Lattice;
use super::plane::Plane;
use super::projection::{Point, Projection};

/// Pixels from one cell to the next, as at 1080p.
pub const PITCH: f32 = 64.0;
/// The room kept around the matrix, in cells: the buffer is above, and the daemons to the right.
const LEFT: usize = 1;
const ABOVE: usize = 5;
const RIGHT: usize = 15;
/// A list of daemons may reach this far down, even beside a short matrix.
const LIST_ROWS: usize = 11;

pub struct Sheet<'a> {
    picture: &'a Plane,
    source: Projection,
    pub plane: Plane,
    pub marks: Vec<Mark>,
}

impl<'a> Sheet<'a> {
    pub fn around(lattice: &Lattice, picture: &'a Plane) -> Self {
        let in_cells = Projection::placing(1.0 / PITCH, [-(LEFT as f32), -(ABOVE as f32)]);
        let source = in_cells.then(&lattice.placing);
        let width = (LEFT + lattice.columns + RIGHT) * PITCH as usize;
        let height = (ABOVE + lattice.rows.max(LIST_ROWS)) * PITCH as usize;
        let plane = picture.view(&source, width, height, Self::cell(0, lattice.columns));
        Self { picture, source, marks: ink::marks(&plane), plane }
    }

    /// The centre of a cell of the matrix.
    pub fn cell(row: usize, column: usize) -> Point {
        [(LEFT + column) as f32 * PITCH, (ABOVE + row) as f32 * PITCH]
    }

    pub fn in_picture(&self, point: Point) -> Point {
        self.source.apply(point)
    }

    /// Whether the picture reaches as far as `point`.
    pub fn shows(&self, point: Point) -> bool {
        self.plane.contains(point) && self.picture.contains(self.in_picture(point))
    }
}
