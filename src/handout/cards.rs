//! One clue a card, to cut out and hide.

use super::canvas::{BOLD, Canvas, FAINT, Font, PLAIN};
use super::figure::GAP;
use super::lock::{draw_guess, guess_width, verdict};
use super::{Handout, LockEntry};
use crate::lock::Kind;
use crate::lock::internal::without_spare_clues;

impl LockEntry {
    /// The same lock with every card needed.
    pub(super) fn for_cards(&self) -> Self {
        let puzzle = without_spare_clues(&self.puzzle);
        let steps = self.steps.clone().filter(|_| puzzle == self.puzzle);
        Self { puzzle, answer: self.answer, turns: self.turns.clone(), steps }
    }
}

impl Handout {
    /// Card 0 is the one to start with, and the others are the clues. None has a QR code, which
    /// would show all the clues at once.
    pub(super) fn card(
        &self,
        index: usize,
        entry: &LockEntry,
        card: usize,
        width: usize,
    ) -> Canvas {
        let (lock, clues) = (entry.puzzle.lock(), entry.puzzle.clues());
        let Some(clue) = clues.get(card.wrapping_sub(1)) else {
            let mut canvas = self.heading(index, width);
            entry.draw_rules(&mut canvas);
            let task = format!("Clue cards to find: {}. You need every one.", clues.len());
            canvas.paragraph(0, width, Font(16, PLAIN), &task);
            canvas.y += GAP;
            entry.draw_answer(&mut canvas, width);
            return canvas;
        };
        let mut canvas = Canvas::new(width);
        let owner = format!("{} {} · {}", self.title(index), self.number(index), self.mark);
        canvas.paragraph(0, width, Font(13, FAINT), &owner);
        canvas.paragraph(0, width, Font(24, BOLD), &format!("Clue {card} of {}", clues.len()));
        canvas.y += GAP;
        if clue.kind() == Kind::Guess {
            let mut guess = Canvas::new(guess_width(lock));
            draw_guess(&mut guess, 0, 14, lock, clue);
            let shown = width.min(2 * guess.width);
            canvas.place(0, canvas.y, shown, &guess);
            canvas.y += 28 * shown / guess.width + GAP;
        }
        canvas.paragraph(0, width, Font(22, PLAIN), &verdict(lock, clue));
        canvas
    }
}
