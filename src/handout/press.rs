//! Drawings onto pages. Each is scaled to its share of a page, so none is ever split.

use std::mem::{replace, take};

use super::Paper;
use super::canvas::{CUT, Canvas};
use super::paper::MARGIN;

/// Between a line to cut along and what is on either side of it.
const INSET: usize = 16;

/// How a page is shared out.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// A drawing is laid out at least this wide, which limits how much it is enlarged.
    pub least_width: usize,
}

/// Fills the places on one page after another.
pub(super) struct Press {
    paper: Paper,
    grid: Grid,
    page: Canvas,
    /// How many places on it are taken.
    pub filled: usize,
    pages: Vec<String>,
}

impl Press {
    pub fn new(paper: Paper, grid: Grid) -> Self {
        Self { paper, grid, page: paper.blank(), filled: 0, pages: Vec::new() }
    }

    /// `draw` gets a width and a height. They grow until it keeps within them, and what it drew is
    /// then scaled to its share, so a small puzzle is printed large. Gives that scale, in percent.
    pub fn add(&mut self, draw: &dyn Fn(usize, usize) -> Canvas) -> usize {
        let (Grid { columns, rows, least_width: mut width }, edge) = (self.grid, MARGIN - INSET);
        let (across, down) =
            ((self.page.width - 2 * edge) / columns, (self.page.y - 2 * edge) / rows);
        let (x, y) = (edge + self.filled % columns * across, edge + self.filled / columns * down);
        let shown = across - 2 * INSET;
        let drawing = loop {
            let height = width * (down - 2 * INSET) / shown;
            let drawing = draw(width, height);
            if drawing.y <= height {
                break drawing;
            }
            width += width / 24;
        };
        self.page.place(x + INSET, y + INSET, shown, &drawing);
        if columns * rows > 1 {
            self.page.frame(x, y, across, down, CUT);
        }
        self.fill_to(self.filled + 1);
        shown * 100 / width
    }

    pub fn end_row(&mut self) {
        self.fill_to(self.filled.next_multiple_of(self.grid.columns));
    }

    fn fill_to(&mut self, filled: usize) {
        self.filled = filled;
        if filled == self.grid.columns * self.grid.rows {
            self.turn_page();
        }
    }

    /// Does nothing on an empty page.
    pub fn turn_page(&mut self) {
        if take(&mut self.filled) > 0 {
            self.pages.push(replace(&mut self.page, self.paper.blank()).finish());
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        self.turn_page();
        self.pages
    }
}
