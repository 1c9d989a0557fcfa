//! The key's pages: sections that run down two columns.

use super::Paper;
use super::canvas::{BOLD, Canvas, Font};
use super::figure::GAP;
use super::paper::MARGIN;

const GUTTER: usize = 28;

pub(super) struct Flow {
    /// A page with only its heading.
    headed: Canvas,
    /// Where columns start, and their size.
    top: usize,
    pub width: usize,
    height: usize,
    pages: Vec<String>,
    columns: [Canvas; 2],
    /// Which of them is being filled.
    side: usize,
}

impl Flow {
    pub fn new(paper: Paper, heading: &str) -> Self {
        let mut headed = paper.blank();
        let mut head = Canvas::new(headed.width - 2 * MARGIN);
        head.paragraph(0, head.width, Font(18, BOLD), heading);
        head.rule(head.y + 4, "#000");
        headed.place(MARGIN, MARGIN, head.width, &head);
        let top = MARGIN + head.y + GAP;
        let (width, height) = ((head.width - GUTTER) / 2, headed.y - MARGIN - top);
        let columns = [Canvas::new(width), Canvas::new(width)];
        Self { headed, top, width, height, pages: Vec::new(), columns, side: 0 }
    }

    /// Keeps a section on one page. Only one that is longer than a page runs on, between blocks.
    pub fn add(&mut self, blocks: &[Canvas]) {
        let (mut side, mut y) = (self.side, self.columns[self.side].y);
        for block in blocks {
            y += block.y;
            if y > self.height {
                (side, y) = (side + 1, block.y);
            }
        }
        if side > 1 {
            self.turn_page();
        }
        for block in blocks {
            match self.side {
                _ if self.columns[self.side].y + block.y <= self.height => {}
                0 => self.side = 1,
                _ => self.turn_page(),
            }
            self.columns[self.side].append(block);
        }
    }

    /// Does nothing on an empty page.
    pub fn turn_page(&mut self) {
        if self.columns[0].y == 0 {
            return;
        }
        let mut page = Canvas::new(self.headed.width);
        page.append(&self.headed);
        for (side, column) in self.columns.iter_mut().enumerate() {
            page.place(MARGIN + side * (self.width + GUTTER), self.top, self.width, column);
            *column = Canvas::new(self.width);
        }
        self.pages.push(page.finish());
        self.side = 0;
    }

    pub fn finish(mut self) -> Vec<String> {
        self.turn_page();
        self.pages
    }
}
