//! One clue or message a card, to cut out and hide.

use super::canvas::{BOLD, Canvas, FAINT, Font, PLAIN};
use super::figure::GAP;
use super::lock::{draw_guess, guess_width};
use super::{Handout, LockEntry};
use crate::common::message::Message;
use crate::lock::Kind;
use crate::lock::internal::without_spare_clues;
use crate::words::pins::clauses;

impl LockEntry {
    /// The same lock with every card needed.
    pub(super) fn for_cards(&self) -> Self {
        let puzzle = match self.puzzle.face_up() {
            // A clue that is needless in the end was needed at its stage.
            Some(_) => self.puzzle.clone(),
            None => without_spare_clues(&self.puzzle),
        };
        let working = self.working.clone().filter(|_| puzzle == self.puzzle);
        Self { puzzle, answer: self.answer, turns: self.turns.clone(), working }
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
        let language = self.language();
        let Some(clue) = clues.get(card.wrapping_sub(1)) else {
            let mut canvas = self.heading(index, width);
            entry.draw_rules(&mut canvas, language);
            let how = match entry.puzzle.face_up() {
                Some(count) => Message::paragraph([
                    message!("pins-face-up", count = count),
                    message!("pins-cards-how"),
                ]),
                None => message!("paper-cards", count = clues.len()),
            };
            canvas.paragraph(0, width, Font(16, PLAIN), &self.details.say(how));
            if !lock.is_plain() {
                entry.draw_notes(&mut canvas, language);
            }
            canvas.y += GAP;
            entry.draw_answer(&mut canvas, width, language);
            return canvas;
        };
        let mut canvas = self.blank_card(index, width);
        let place = self.details.say(message!("paper-card", number = card, count = clues.len()));
        canvas.paragraph(0, width, Font(24, BOLD), &place);
        canvas.y += GAP;
        if clue.kind() == Kind::Guess {
            let mut guess = Canvas::new(guess_width(lock));
            draw_guess(&mut guess, 0, 14, lock, clue);
            let shown = width.min(2 * guess.width);
            canvas.place(0, canvas.y, shown, &guess);
            canvas.y += 28 * shown / guess.width + GAP;
        }
        canvas.paragraph(0, width, Font(22, PLAIN), &language.on_card(lock, clue));
        if let Some(pins) = entry.puzzle.new_pins(card - 1) {
            let earned = message!("pins-card-earned", pins = Message::or(clauses(lock, &pins)));
            canvas.y += GAP;
            canvas.paragraph(0, width, Font(13, FAINT), &self.details.say(earned));
        }
        canvas
    }

    /// To shut away behind a puzzle of a chain.
    pub(super) fn message_card(&self, index: usize, width: usize) -> Canvas {
        let mut canvas = self.blank_card(index, width);
        canvas.paragraph(0, width, Font(24, BOLD), &self.details.say(message!("paper-opened")));
        canvas.y += GAP;
        canvas.paragraph(0, width, Font(22, PLAIN), &self.details.parts[index].message);
        canvas
    }

    fn blank_card(&self, index: usize, width: usize) -> Canvas {
        let (mut canvas, language) = (Canvas::new(width), self.language());
        let (title, number) = (self.title(index), self.number(index, language));
        let owner = [title, number, language.say(&self.mark())];
        let owner = Vec::from_iter(owner.into_iter().filter(|part| !part.is_empty())).join(" · ");
        canvas.paragraph(0, width, Font(13, FAINT), &owner);
        canvas
    }
}
