//! One puzzle drawn whole: heading, rules, the puzzle, room to work, and a place for the answer.

use super::canvas::{BOLD, CENTRED, Canvas, Font, PLAIN, RIGHT};
use super::{Entry, Handout};

pub(super) const BODY: Font = Font(14, PLAIN);
pub(super) const SMALL: Font = Font(12, PLAIN);
pub(super) const GAP: usize = 12;

const MARK_WIDTH: usize = 60;
/// Between two lines to write on.
const RULING: usize = 20;

/// Three parts. The notes are left out of a picture.
pub(super) struct Figure {
    top: Canvas,
    notes: Canvas,
    /// How many to write on are of use.
    lines: usize,
    foot: Canvas,
}

impl Handout {
    /// If it `is_wide`, the notes stand beside the foot.
    pub(super) fn figure(
        &self,
        index: usize,
        width: usize,
        is_wide: bool,
        qr: Option<&Canvas>,
    ) -> Figure {
        let mut top = self.heading(index, width);
        if self.entries.len() > 1 {
            top.y += 4;
            top.line(0, SMALL, "Name ______________________________");
            top.y += 4;
        }
        let (notes_width, width) = match is_wide {
            true => (width * 2 / 5, width - width * 2 / 5 - GAP),
            false => (width, width),
        };
        let (mut notes, mut foot) = (Canvas::new(notes_width), Canvas::new(width));
        let mut lines = 2;
        let side = qr.map_or(0, |qr| (2 * qr.width).max(96));
        match &self.entries[index] {
            Entry::Lock(lock) => {
                lock.draw_rules(&mut top);
                lock.draw_clues(&mut top);
                lock.draw_notes(&mut notes);
                lines = lock.puzzle.clues().len();
                lock.draw_answer(&mut foot, width - side);
            }
            Entry::Board(board) => {
                board.draw(&mut top, &self.details);
                foot.paragraph(0, width - side, BODY, &board.target(&self.details));
            }
        }
        if let Some(qr) = qr {
            foot.place(width - side, 0, side, qr);
            foot.text(width - side / 2, side + 4, Font(10, CENTRED), "Scan to play");
            foot.y = foot.y.max(side + 10);
        }
        Figure { top, notes, lines, foot }
    }

    pub(super) fn heading(&self, index: usize, width: usize) -> Canvas {
        let (mut canvas, number) = (Canvas::new(width), self.number(index));
        let is_numbered = !number.is_empty();
        canvas.text(width, 8, Font(18, RIGHT), &number);
        canvas.text(width, if is_numbered { 24 } else { 16 }, Font(10, RIGHT), &self.mark);
        canvas.paragraph(
            0,
            width - (10 * number.len()).max(MARK_WIDTH),
            Font(24, BOLD),
            self.title(index),
        );
        canvas.y += 2;
        canvas
    }
}

impl Figure {
    pub fn without_room(mut self) -> Canvas {
        self.top.y += GAP;
        self.top.append(&self.foot);
        self.top
    }

    /// With as many lines to write on as fit in `height`. It is higher only if it has to be.
    pub fn with_room(mut self, height: usize) -> Canvas {
        let (is_wide, start) = (self.notes.width < self.top.width, self.top.y + GAP / 2);
        let below = if is_wide { 0 } else { GAP + self.foot.y };
        let left = height.saturating_sub(start + self.notes.y + below);
        for _ in 0..(left / RULING).clamp(1, self.lines.max(1)) {
            self.notes.y += RULING;
            self.notes.rule(self.notes.y, "#bbb");
        }
        self.top.y = start;
        self.top.append(&self.notes);
        if !is_wide {
            return self.without_room();
        }
        self.top.place(self.top.width - self.foot.width, start, self.foot.width, &self.foot);
        self.top.y = self.top.y.max(start + self.foot.y);
        self.top
    }
}
