//! A Breach board, drawn and in words.

use super::canvas::{Canvas, GAP, HEAVY, LIGHT, OUTLINE};
use super::font::{Font, SMALL};
use super::{BoardEntry, Details};
use crate::breach::{Cell, Code};
use crate::common::message::Message;

const DAEMON_TILE: usize = 30;

/// "1C 55 BD".
pub fn spell_run(codes: &[Code]) -> String {
    codes.iter().map(Code::to_string).collect::<Vec<_>>().join(" ")
}

impl BoardEntry {
    pub(super) fn text(&self, details: &Details) -> String {
        let mut text = details.say(message!("paper-rules-line"));
        text += &format!("\n\n{}", details.say(message!("paper-grid-line")));
        for row in self.board.grid() {
            text += &format!("\n{}", spell_run(row));
        }
        text += &format!("\n\n{}", details.say(message!("paper-daemons-line")));
        for (index, daemon) in self.board.daemons().iter().enumerate() {
            text += &format!("\n{}", spell_run(daemon));
            if !details.terms.name(index).is_empty() {
                text += &format!(" — {}", details.terms.name(index));
            }
        }
        let buffer = details.say(message!("paper-buffer-line", slots = self.board.buffer()));
        format!("{text}\n\n{buffer}\n{}", details.say(self.target(details)))
    }

    /// The par and the time.
    pub(super) fn target(&self, details: &Details) -> Message {
        let (picks, uploaded) = (self.best.path().len(), self.best.uploaded().len());
        let par = match uploaded < self.board.daemons().len() {
            true => message!("paper-partial-par-line", picks = picks, daemons = uploaded),
            false => message!("paper-par-line", picks = picks),
        };
        match details.terms.seconds.unwrap_or(self.board.time_limit_ms() / 1000) {
            0 => par,
            seconds => message!("paper-par-and-time", par = par, seconds = seconds.to_string()),
        }
    }

    /// The rules, the grid, the daemons beside or below it, and the empty buffer.
    pub(super) fn draw(&self, canvas: &mut Canvas, details: &Details) {
        let (board, width) = (&self.board, canvas.width);
        for rule in [message!("paper-rule-picks"), message!("paper-rule-buffer")] {
            canvas.paragraph(0, width, SMALL, &details.say(rule));
        }
        canvas.y += GAP;
        let (top, columns) = (canvas.y, board.grid()[0].len());
        // A wide figure has little height, so a large grid would get the whole of it scaled down.
        let extent = if width > 600 { 240 } else { width * 5 / 8 };
        let pitch = (extent / columns.max(board.grid().len())).clamp(30, 64);
        self.draw_grid(canvas, pitch, &[]);

        let (bottom, beside) = (canvas.y, columns * pitch + GAP);
        let longest = board.daemons().iter().map(Vec::len).fold(4, usize::max) * DAEMON_TILE;
        let (left, across) = match beside + longest <= width {
            true => (beside, 1),
            false => (0, width / (longest + GAP)),
        };
        let (mut row_top, each) =
            (if left > 0 { top } else { bottom + 4 }, (width - left) / across);
        let mut lowest = row_top;
        for (index, daemon) in board.daemons().iter().enumerate() {
            if index % across == 0 {
                row_top = lowest;
            }
            let x = left + index % across * each;
            canvas.y = row_top;
            canvas.paragraph(x, x + each, Font::bold(13), &details.label(index));
            for (place, code) in daemon.iter().enumerate() {
                let x = x + place * DAEMON_TILE;
                canvas.tile(x, canvas.y + 1, DAEMON_TILE, OUTLINE, &code.to_string());
            }
            lowest = lowest.max(canvas.y + DAEMON_TILE + 4);
        }

        canvas.y = lowest.max(bottom) + 4;
        canvas.paragraph(0, width, Font::bold(13), &details.say(message!("paper-buffer")));
        let pitch = (width / board.buffer()).min(52);
        for slot in 0..board.buffer() {
            canvas.tile(slot * pitch, canvas.y + 2, pitch, HEAVY, "");
        }
        canvas.y += pitch;
    }

    /// The grid, with the picks of `path` numbered.
    pub(super) fn draw_grid(&self, canvas: &mut Canvas, pitch: usize, path: &[Cell]) {
        let top = canvas.y;
        for (row, codes) in self.board.grid().iter().enumerate() {
            let look = if row == 0 && path.is_empty() { HEAVY } else { LIGHT };
            for (column, code) in codes.iter().enumerate() {
                canvas.tile(column * pitch, canvas.y, pitch, look, &code.to_string());
            }
            canvas.y += pitch;
        }
        for (pick, cell) in path.iter().enumerate() {
            let (x, y) = (cell.column() * pitch, top + cell.row() * pitch);
            canvas.tile(x, y, pitch, HEAVY, "");
            canvas.frame(x, y.saturating_sub(5), 15, 12, r##"rx="3" fill="#fff" stroke="#000""##);
            canvas.centred(x + 7, y + 1, Font::bold(10), &(pick + 1).to_string());
        }
    }
}
