//! Reading a board from a screenshot or a photo, by its structure alone.
//!
//! `lattice` finds short words in rows and columns, and `sheet` straightens the screen around them.
//! There `matrix` names the cells, `daemons` finds more codes in the same lettering, and `buffer`
//! counts the squares above those. Whatever looks like a part of the board and is not read, or is
//! read on weak evidence, is a warning. `begun` looks for signs that picks have been made.

mod begun;
mod buffer;
mod cover;
mod daemons;
mod ink;
mod lattice;
mod lettering;
mod look;
mod matrix;
mod naming;
mod plane;
mod projection;
mod run;
mod sheet;
mod watch;
mod words;

use self::cover::Cover;
use self::ink::Mark;
use self::lattice::Lattice;
use self::plane::Plane;
use self::projection::{Point, Projection};
use self::sheet::Sheet;
pub use self::watch::{Change, Watcher};
use crate::breach::Code;
use crate::common::message::{Message, ToMessage};
use crate::read::board::Warning;

/// Phones sold as 50 or 64 megapixels take a little more than that.
const MAX_PIXELS: u64 = 65_000_000;
/// A larger picture is searched at a fraction of its size.
const SEARCH_PIXELS: usize = 5_000_000;
/// A frame of more pixels than this may be a camera's, which is searched at two sizes in turn.
const SCREEN_PIXELS: usize = 1_500_000;
/// In a view: the length and the thickness of a path that is drawn over the matrix.
const PATH_LENGTH: usize = 20;
const PATH_THICKNESS: usize = 4;

/// Why a picture gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say enough")]
pub enum Error {
    TooLarge { width: u32, height: u32 },
    Pixels,
    NoBoard,
    CutOff { rows: usize, columns: usize },
    Begun,
}

impl ToMessage for Error {
    fn message(&self) -> Message {
        match *self {
            Self::TooLarge { width, height } => {
                message!("picture-too-large", size = format!("{width}×{height}"))
            }
            Self::Pixels => message!("picture-lacks-pixels"),
            Self::NoBoard => message!("picture-no-board"),
            Self::CutOff { rows, columns } => {
                message!("picture-cut-off", rows = rows, columns = columns)
            }
            Self::Begun => message!("picture-board-begun"),
        }
    }
}

crate::words::errors::errors!(Error);

/// One code in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    /// The likeliest.
    pub code: Code,
    /// Whether a person should check it.
    pub is_doubtful: bool,
    /// Pixels across and down.
    pub centre: [f32; 2],
}

/// Something that may be a part of the board, and is not in its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// More codes of this daemon.
    Codes(usize),
    Daemon,
    /// Lines of codes that are not written as the daemons are.
    OtherCodes,
}

/// What a picture shows of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// The rows, from the top.
    pub grid: Vec<Vec<Seen>>,
    /// Those still to upload. Empty if none could be read.
    pub daemons: Vec<Vec<Seen>>,
    /// The number of slots, if they could be counted.
    pub buffer: Option<usize>,
    pub gaps: Vec<Gap>,
    /// Whether picks have been made. Such a board is refused, but a `Watcher` keeps track of it.
    has_begun: bool,
    /// Where the matrix is, so that a `Watcher` can look there again.
    lattice: Lattice,
}

impl Sighting {
    /// The rows, and then the daemons.
    pub fn runs(&self) -> impl Iterator<Item = &Vec<Seen>> {
        self.grid.iter().chain(&self.daemons)
    }

    /// One for each doubtful code, and for each gap.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (row, run) in self.runs().enumerate() {
            for (column, seen) in run.iter().enumerate().filter(|(_, seen)| seen.is_doubtful) {
                let message = match row.checked_sub(self.grid.len()) {
                    None => message!("picture-doubtful-cell", row = row + 1),
                    Some(daemon) => message!("picture-doubtful-daemon", daemon = daemon + 1),
                };
                let message = message.with("place", column + 1).with("code", seen.code.as_str());
                let place = Some([row, column]);
                warnings.push(Warning { line: None, message, place, suggestion: None });
            }
        }
        for gap in &self.gaps {
            let message = match gap {
                Gap::Codes(daemon) => message!("picture-more-codes", daemon = daemon + 1),
                Gap::Daemon => message!("picture-unread-daemon"),
                Gap::OtherCodes => message!("picture-other-codes"),
            };
            let warning = Warning { line: None, message, place: None, suggestion: None };
            warnings.extend((!warnings.contains(&warning)).then_some(warning));
        }
        warnings
    }
}

/// Refuses a picture that is too large, so call it before decoding.
pub fn check_size(width: u32, height: u32) -> Result<(), Error> {
    let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS;
    if fits { Ok(()) } else { Err(Error::TooLarge { width, height }) }
}

/// A decoded picture.
pub struct Picture(Plane);

impl Picture {
    /// `rgba` has four bytes a pixel, row by row.
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(Error::Pixels);
        }
        Ok(Self(Plane::from_rgba(width, height, rgba)))
    }

    /// Finds the board, whichever way up it is.
    pub fn read(&self) -> Result<Sighting, Error> {
        let pixels = self.0.levels.len();
        let first = (1..).find(|n| pixels <= n * n * SEARCH_PIXELS).unwrap_or(1);
        // The smaller views blur away a photo's grain and the television's own pixels.
        let views = [first, 2 * first, 3 * first].into_iter();
        self.search(&mut views.map(|n| (self.0.shrunk(n), Projection::scale(n as f32))))
    }

    /// A quick look at an upright frame, for a board with daemons. Sizes alternate by `attempt`.
    fn glimpse(&self, attempt: usize) -> Option<Sighting> {
        let factor = if self.0.levels.len() > SCREEN_PIXELS { 1 + attempt % 2 } else { 1 };
        let marks = ink::marks(&self.0.shrunk(factor));
        let sighting = self.read_among(&marks, &Projection::scale(factor as f32));
        sighting.ok().filter(|it| !it.daemons.is_empty())
    }

    /// Finds the board whose matrix has roughly these corners, given in any order.
    pub fn read_within(&self, corners: [[f32; 2]; 4]) -> Result<Sighting, Error> {
        let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        let pairs: Vec<_> = square.into_iter().zip(clockwise(corners)).collect();
        let slant = Projection::fit(&pairs).ok_or(Error::NoBoard)?;
        // Half as much again on every side, for taps that fell short.
        let view = |side: usize| {
            let source = Projection::placing(2.0 / side as f32, [-0.5, -0.5]).then(&slant);
            (self.0.view(&source, side, side, [side as f32 / 2.0; 2]), source)
        };
        self.search(&mut [800, 500, 320].into_iter().map(view))
    }

    /// Tries each view, which comes with its projection onto the picture, in all four turns. Last
    /// it is tried upright again, with any drawn path rubbed out.
    fn search(
        &self,
        views: &mut dyn Iterator<Item = (Plane, Projection)>,
    ) -> Result<Sighting, Error> {
        let mut fallback = Err(Error::NoBoard);
        for (mut view, mut source) in views {
            let mut marks = ink::marks(&view);
            for turn in 0..=4 {
                if turn == 4 {
                    let (right, bottom) = (view.width as f32, view.height as f32);
                    let all = Mark { left: 0.0, top: 0.0, right, bottom };
                    Cover::erase_lines(&mut view, all, PATH_LENGTH, PATH_THICKNESS);
                    marks = ink::marks(&view);
                }
                match self.read_among(&marks, &source) {
                    Ok(sighting) if sighting.has_begun => return Err(Error::Begun),
                    Ok(sighting) if !sighting.daemons.is_empty() => return Ok(sighting),
                    Err(Error::NoBoard) => {}
                    partial => fallback = fallback.or(partial),
                }
                // Turning the marks is far quicker than turning the pixels and finding them again.
                marks.iter_mut().for_each(|mark| *mark = mark.turned());
                source = Projection::TURN_BACK.then(&source);
            }
        }
        fallback
    }

    /// The first lattice of these marks that has daemons beside it, or else the best of the rest.
    fn read_among(&self, marks: &[Mark], source: &Projection) -> Result<Sighting, Error> {
        let mut fallback = Err(Error::NoBoard);
        for found in lattice::find(marks) {
            match self.read_at(Lattice { placing: found.placing.then(source), ..found }) {
                Ok(sighting) if !sighting.daemons.is_empty() => return Ok(sighting),
                Err(Error::NoBoard) => {}
                partial => fallback = fallback.or(partial),
            }
        }
        fallback
    }

    fn read_at(&self, lattice: Lattice) -> Result<Sighting, Error> {
        let sheet = Sheet::of_matrix(&lattice, &self.0);
        if let Some(wider) = matrix::widened(&sheet, &lattice) {
            return self.read_at(wider);
        }
        let mut matrix = matrix::read(&sheet).ok_or(Error::NoBoard)?;
        let Lattice { rows, columns, .. } = lattice;
        // The game's matrices are square.
        if rows != columns {
            return Err(Error::CutOff { rows, columns });
        }
        // Most lattices are no matrix, so the rest of the screen is only straightened now.
        let sheet = Sheet::around(&lattice, &self.0);
        let list = daemons::read(&sheet, &matrix);
        let slots = list.as_ref().and_then(|list| buffer::find(&sheet, list.margin));
        let has_begun = begun::has_begun(&sheet, &matrix, slots);
        if let Some(slots) = slots {
            matrix.read_pointed_cell(&sheet, slots.first);
        }
        let buffer = slots.and_then(|slots| slots.count);
        let (daemons, gaps) = list.map(|list| (list.daemons, list.gaps)).unwrap_or_default();
        Ok(Sighting { grid: matrix.rows, daemons, buffer, gaps, has_begun, lattice })
    }
}

/// The corners in the order that goes round clockwise from the first.
fn clockwise([first, mut a, mut b, mut c]: [Point; 4]) -> [Point; 4] {
    let order = |a: &mut Point, b: &mut Point| {
        if (a[0] - first[0]) * (b[1] - first[1]) < (a[1] - first[1]) * (b[0] - first[0]) {
            std::mem::swap(a, b);
        }
    };
    order(&mut a, &mut b);
    order(&mut b, &mut c);
    order(&mut a, &mut b);
    [first, a, b, c]
}
