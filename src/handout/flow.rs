//! The key's pages: sections that run down columns, printed as large as their pages allow.

use super::Paper;
use super::canvas::{Canvas, GAP};
use super::font::Font;
use super::paper::MARGIN;

const GUTTER: usize = 28;

/// A number of columns, and the percentage at which they are printed.
pub(super) type Setting = (usize, usize);

pub(super) struct Flow {
    /// A page with only its heading.
    headed: Canvas,
    /// Where the columns start, and how wide each is printed.
    top: usize,
    printed_width: usize,
    /// A column's size before it is enlarged.
    pub width: usize,
    height: usize,
    pages: Vec<String>,
    columns: Vec<Canvas>,
    /// Which of them is being filled.
    column: usize,
    /// Whether a block was higher than a column.
    overflows: bool,
}

/// Goes through ever larger `settings` for as long as that takes no more pages than the first does.
pub(super) fn fitted(
    paper: Paper,
    heading: &str,
    settings: &[Setting],
    fill: impl Fn(&mut Flow),
) -> Vec<String> {
    let mut best = Vec::new();
    for &setting in settings {
        let mut flow = Flow::new(paper, heading, setting);
        fill(&mut flow);
        flow.turn_page();
        if !best.is_empty() && (flow.overflows || flow.pages.len() > best.len()) {
            break;
        }
        best = flow.pages;
    }
    best
}

impl Flow {
    fn new(paper: Paper, heading: &str, (columns, percent): Setting) -> Self {
        let mut headed = paper.blank();
        let mut head = Canvas::new(headed.width - 2 * MARGIN);
        head.paragraph(0, head.width, Font::bold(22), heading);
        head.rule(head.y + 4, "#000");
        headed.place(MARGIN, MARGIN, head.width, &head);
        let top = MARGIN + head.y + GAP;
        let printed_width = (head.width + GUTTER) / columns - GUTTER;
        let width = (printed_width * 100).div_ceil(percent);
        Self {
            top,
            printed_width,
            width,
            height: (headed.y - MARGIN - top) * 100 / percent,
            headed,
            pages: Vec::new(),
            columns: (0..columns).map(|_| Canvas::new(width)).collect(),
            column: 0,
            overflows: false,
        }
    }

    /// Keeps a section on one page. Only one that is longer than a page runs on, between blocks.
    pub fn add(&mut self, blocks: &[Canvas]) {
        let (mut column, mut y) = (self.column, self.columns[self.column].y);
        for block in blocks {
            y += block.y;
            if y > self.height {
                (column, y) = (column + 1, block.y);
            }
        }
        if column >= self.columns.len() {
            self.turn_page();
        }
        for block in blocks {
            self.overflows |= block.y > self.height;
            match self.column + 1 {
                _ if self.columns[self.column].y + block.y <= self.height => {}
                next if next < self.columns.len() => self.column = next,
                _ => self.turn_page(),
            }
            self.columns[self.column].append(block);
        }
    }

    /// Does nothing on an empty page.
    pub fn turn_page(&mut self) {
        if self.columns.iter().all(|column| column.y == 0) {
            return;
        }
        let mut page = Canvas::new(self.headed.width);
        page.append(&self.headed);
        for (place, column) in self.columns.iter_mut().enumerate() {
            let left = MARGIN + place * (self.printed_width + GUTTER);
            page.place(left, self.top, self.printed_width, column);
            *column = Canvas::new(self.width);
        }
        self.pages.push(page.finish());
        self.column = 0;
    }
}
