//! One puzzle drawn whole: heading, rules, the puzzle, room to work, and a place for the answer.

use super::canvas::{Canvas, GAP};
use super::font::{BODY, Font};
use super::{Entry, Handout};

/// Between two lines to write on.
const RULING: usize = 20;

/// The puzzle on top, then the notes, and at the foot the answer and the QR code.
pub(super) struct Figure {
    top: Canvas,
    notes: Canvas,
    /// Whether only the notes tell which symbols each wheel has.
    needs_notes: bool,
    /// The most ruled lines that are worth giving to write on.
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
        let (mut top, language) = (self.heading(index, width), self.language());
        let (notes_width, width) = match is_wide {
            true => (width * 2 / 5, width - width * 2 / 5 - GAP),
            false => (width, width),
        };
        let (mut notes, mut foot) = (Canvas::new(notes_width), Canvas::new(width));
        let (mut lines, mut needs_notes) = (2, false);
        let side = qr.map_or(0, |qr| (2 * qr.width).max(96));
        match &self.entries[index] {
            Entry::Lock(lock) => {
                lock.draw_rules(&mut top, language);
                lines = lock.puzzle.clues().len();
                (0..lines).for_each(|clue| lock.draw_clue(&mut top, clue, language));
                lock.draw_notes(&mut notes, language);
                needs_notes = !lock.puzzle.lock().is_plain();
                lock.draw_answer(&mut foot, width - side, self.box_label(index), language);
            }
            Entry::Board(board) => {
                board.draw(&mut top, &self.details);
                foot.paragraph(0, width - side, BODY, &language.say(&board.target(&self.details)));
            }
        }
        if let Some(qr) = qr {
            foot.place(width - side, 0, side, qr);
            let scan = self.details.say(message!("paper-scan"));
            foot.centred(width - side / 2, side + 4, Font::sized(10).within(&scan, side), &scan);
            foot.y = foot.y.max(side + 10);
        }
        Figure { top, notes, needs_notes, lines, foot }
    }
}

impl Figure {
    /// With no room to work in.
    pub fn into_picture(mut self) -> Canvas {
        if self.needs_notes {
            self.top.append(&self.notes);
        }
        self.with_foot()
    }

    fn with_foot(mut self) -> Canvas {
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
            return self.with_foot();
        }
        self.top.place(self.top.width - self.foot.width, start, self.foot.width, &self.foot);
        self.top.y = self.top.y.max(start + self.foot.y);
        self.top
    }
}
