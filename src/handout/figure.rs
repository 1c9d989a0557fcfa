//! One puzzle drawn whole: heading, rules, the puzzle, room to work, and a place for the answer.

use super::canvas::{BOLD, CENTRED, Canvas, FAINT, Font, LIGHT, PLAIN, RIGHT};
use super::{Entry, Handout};

pub(super) const BODY: Font = Font(14, PLAIN);
pub(super) const SMALL: Font = Font(12, PLAIN);
pub(super) const GAP: usize = 12;

const CAPTION_HEIGHT: usize = 28;
const MARK_WIDTH: usize = 60;
const LEAST_ROOM: usize = 56;

/// Three parts of one width. The room between top and foot takes up whatever height is left.
pub(super) struct Figure {
    top: Canvas,
    notes: Canvas,
    foot: Canvas,
}

impl Handout {
    pub(super) fn figure(&self, index: usize, width: usize, qr: Option<&Canvas>) -> Figure {
        let mut top = self.heading(index, width);
        let (mut notes, mut foot) = (Canvas::new(width), Canvas::new(width));
        notes.text(GAP, CAPTION_HEIGHT / 2, Font(11, FAINT), "Room to work");
        if self.entries.len() > 1 {
            let line = "Name ______________________";
            notes.text(width - GAP, CAPTION_HEIGHT / 2 + 4, Font(11, RIGHT), line);
        }
        notes.y = CAPTION_HEIGHT;

        let side = qr.map_or(0, |qr| (2 * qr.width).max(96));
        match &self.entries[index] {
            Entry::Lock(lock) => {
                lock.draw_rules(&mut top);
                lock.draw_clues(&mut top);
                lock.draw_notes(&mut notes);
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
        Figure { top, notes, foot }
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

    /// At least `height` high, and higher only if it has to be.
    pub fn with_room(mut self, height: usize) -> Canvas {
        let left = height.saturating_sub(self.top.y + self.foot.y + 2 * GAP);
        self.notes.y = left.max(LEAST_ROOM).max(self.notes.y);
        self.notes.frame(0, 0, self.notes.width, self.notes.y, LIGHT);
        self.top.y += GAP;
        self.top.append(&self.notes);
        self.without_room()
    }
}
