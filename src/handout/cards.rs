//! One clue or message a card, to cut out and hide.

use super::canvas::{Canvas, GAP};
use super::font::Font;
use super::heading::joined;
use super::lock::{draw_guess, guess_width};
use super::{Handout, LockEntry, sign};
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
            canvas.paragraph(0, width, Font::sized(16), &self.details.say(how));
            if !lock.is_plain() {
                entry.draw_notes(&mut canvas, language);
            }
            canvas.y += GAP;
            entry.draw_answer(&mut canvas, width, self.box_label(index), language);
            return canvas;
        };
        let mut canvas = self.blank_card(index, width);
        let place = self.details.say(message!("paper-card", number = card, count = clues.len()));
        canvas.paragraph(0, width, Font::bold(24), &place);
        canvas.y += GAP;
        if clue.kind() == Kind::Guess {
            let mut guess = Canvas::new(guess_width(lock));
            draw_guess(&mut guess, 0, 16, lock, clue, language);
            let shown = width.min(2 * guess.width);
            canvas.place(0, canvas.y, shown, &guess);
            canvas.y += 32 * shown / guess.width + GAP;
        }
        let words = sign::with_names(&language.on_card(lock, clue), language);
        canvas.paragraph(0, width, Font::sized(22), &words);
        if let Some(pins) = entry.puzzle.new_pins(card - 1) {
            let earned = message!("pins-card-earned", pins = Message::or(clauses(lock, &pins)));
            canvas.y += GAP;
            canvas.paragraph(0, width, Font::faint(13), &self.details.say(earned));
        }
        canvas
    }

    /// To shut away behind a puzzle of a chain.
    pub(super) fn message_card(&self, index: usize, width: usize) -> Canvas {
        let mut canvas = self.blank_card(index, width);
        let bottom = self.draw_scene(&mut canvas);
        canvas.line(0, Font::sized(18), &self.box_label(index));
        canvas.line(0, Font::bold(32), &self.details.say(message!("paper-opened")));
        canvas.y = canvas.y.max(bottom) + GAP / 2;
        canvas.paragraph(0, width, Font::sized(20), &self.details.parts[index].message);
        canvas
    }

    fn blank_card(&self, index: usize, width: usize) -> Canvas {
        let (mut canvas, language) =
            (self.team_band(index, width, Font::bold(22)), self.language());
        let owner = [self.title(index), self.number(index, language), language.say(&self.mark())];
        canvas.paragraph(0, width, Font::faint(13), &joined(owner));
        canvas
    }
}
