//! A small puzzle that is solved a clue at a time, for those who have never seen one.

use super::canvas::{Canvas, GAP};
use super::font::{BODY, Font};
use super::{Handout, LockEntry};
use crate::common::message::Message;
use crate::lock::{Clue, Error, Lock, Puzzle};

/// Each guess, with its bulls and its cows.
const GUESSES: [(&str, u8, u8); 4] = [("123", 0, 0), ("142", 1, 0), ("512", 0, 1), ("623", 1, 0)];
const NOTES_WIDTH: usize = 170;

pub(super) fn puzzle() -> Result<Puzzle, Error> {
    let lock = Lock::new(3, "123456".parse()?)?;
    let clue = |(guess, bulls, cows)| {
        Ok(Clue::Guess { guess: lock.code(guess)?, bulls, cows: Some(cows) })
    };
    let clues = GUESSES.into_iter().map(clue).collect::<Result<_, Error>>()?;
    Puzzle::new(lock, clues)
}

fn reasons() -> [Message; GUESSES.len()] {
    [
        message!("example-none"),
        message!("example-in-place"),
        message!("example-misplaced"),
        message!("example-last"),
    ]
}

impl Handout {
    pub(super) fn example(&self, example: &LockEntry, width: usize) -> Canvas {
        let (mut canvas, language) = (Canvas::new(width), self.language());
        canvas.paragraph(0, width, Font::bold(24), &language.say(&message!("example-title")));
        example.draw_rules(&mut canvas, language);
        for (index, reason) in reasons().iter().enumerate() {
            example.draw_clue(&mut canvas, index, language);
            let (known, mut notes) =
                (example.puzzle.first_clues(index + 1), Canvas::new(NOTES_WIDTH));
            let lock = known.lock();
            let codes = (0..lock.code_count() as u32).map(|rank| lock.nth_code(rank));
            let fits = |code: &_| known.broken_by(code).is_ok_and(|broken| broken.is_empty());
            example.draw_grid(&mut notes, Some(&Vec::from_iter(codes.filter(fits))), language);

            let bottom = canvas.y + notes.y;
            canvas.place(width - NOTES_WIDTH, canvas.y, NOTES_WIDTH, &notes);
            let right = width - NOTES_WIDTH - GAP;
            canvas.paragraph(24, right, Font::bold(BODY.size), &language.say(reason));
            canvas.y = canvas.y.max(bottom) + GAP;
        }
        canvas.append_within(&example.opened(language));
        canvas
    }
}
