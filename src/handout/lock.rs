//! The parts of a lock puzzle, drawn and in words.

use super::LockEntry;
use super::canvas::{
    BOLD_CENTRED, BOLD_RIGHT, CELL, CENTRED, Canvas, FAINT, Font, HEAVY, OUTLINE, RING,
};
use super::figure::{BODY, SMALL};
use super::padlock::{self, RIM};
use crate::lock::{Alphabet, Clue, Kind, Lock};
use crate::words::english::{ORDINALS, capitalised};
use crate::words::{Wording, lock_summary, noun};

const TILE: usize = 32;
const PEG: usize = 13;
/// For the words before a row of boxes.
const LABEL_WIDTH: usize = 76;
const ORDINAL_WIDTH: usize = 46;
const SUM_HEIGHT: usize = 22;

// Drawn from the centre. As in the game, a disc is in place, a diamond misplaced and a dot wrong.
const BULL: &str = r#"m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0""#;
const COW: &str = r##"m-5 0l5-5 5 5-5 5z" fill="none" stroke="#000" stroke-width="1.4""##;
const MISS: &str = r##"m-1.5 0a1 1 0 0 0 3 0a1 1 0 0 0-3 0" fill="#777""##;

fn peg(canvas: &mut Canvas, x: usize, y: usize, shape: &str) {
    canvas.draw(format_args!(r#"<path d="M{x} {y}{shape}/>"#));
}

/// A clue's, in a ring.
fn draw_number(canvas: &mut Canvas, middle: usize, number: usize) {
    canvas.frame(0, middle - 9, 18, 18, RING);
    canvas.text(9, middle, Font(11, BOLD_CENTRED), &number.to_string());
}

impl LockEntry {
    pub(super) fn text(&self) -> String {
        let text = self.puzzle.to_string();
        if self.turns.is_empty() {
            return text;
        }
        format!("{text}\n\nAdd: {}. {}", self.spell_turns(), self.how_to_add())
    }

    pub(super) fn spell_turns(&self) -> String {
        self.turns.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }

    fn how_to_add(&self) -> String {
        let alphabet = self.puzzle.lock().alphabet();
        if *alphabet == Alphabet::digits() {
            return "Add wheel by wheel, and drop any tens: 7 + 5 gives 2.".to_owned();
        }
        format!(
            "Wheel by wheel, go that many steps along {alphabet}. After the last {} comes the first.",
            noun(alphabet)
        )
    }

    pub(super) fn draw_rules(&self, canvas: &mut Canvas) {
        let aim = format!(
            "Find the one code that fits every clue: {}.",
            lock_summary(self.puzzle.lock())
        );
        canvas.paragraph(0, canvas.width, SMALL, &aim);
        if self.puzzle.clues().iter().any(|clue| clue.kind() == Kind::Guess) {
            let middle = canvas.y + SMALL.leading() / 2;
            peg(canvas, 5, middle, BULL);
            canvas.text(14, middle, SMALL, "right and in its place");
            peg(canvas, 136, middle, COW);
            canvas.text(145, middle, SMALL, "right but misplaced. Marks do not say which.");
            canvas.y += SMALL.leading();
        }
        canvas.y += 8;
    }

    pub(super) fn draw_clues(&self, canvas: &mut Canvas) {
        let lock = self.puzzle.lock();
        for (index, clue) in self.puzzle.clues().iter().enumerate() {
            let left = 24 + if clue.kind() == Kind::Guess { guess_width(lock) + 8 } else { 0 };
            let mut words = Canvas::new(canvas.width);
            words.paragraph(left, canvas.width, BODY, &verdict(lock, clue));
            let height = words.y.max(TILE) + 6;
            draw_number(canvas, canvas.y + height / 2, index + 1);
            draw_guess(canvas, 24, canvas.y + height / 2, lock, clue);
            canvas.place(0, canvas.y + (height - words.y) / 2, words.width, &words);
            canvas.rule(canvas.y, "#ccc");
            canvas.y += height;
        }
    }

    /// Every symbol for every wheel, to cross out.
    pub(super) fn draw_notes(&self, canvas: &mut Canvas) {
        let lock = self.puzzle.lock();
        let pitch = ((canvas.width - ORDINAL_WIDTH) / lock.alphabet().len()).min(36);
        let side = pitch.min(22);
        canvas.line(0, Font(11, FAINT), "Cross out what each wheel cannot be.");
        canvas.y += 2;
        for ordinal in &ORDINALS[..lock.wheels()] {
            let middle = canvas.y + side / 2;
            canvas.text(0, middle, Font(11, FAINT), ordinal);
            for (place, symbol) in lock.alphabet().chars().iter().enumerate() {
                let x = ORDINAL_WIDTH + place * pitch;
                canvas.frame(x, canvas.y, pitch, side, CELL);
                canvas.text(
                    x + pitch / 2,
                    middle,
                    Font(side * 2 / 3, CENTRED),
                    &symbol.to_string(),
                );
            }
            canvas.y += side;
        }
    }

    /// A padlock whose wheels are boxes for the code, and for the sum that turns it into the real
    /// one's. All left of `right`.
    pub(super) fn draw_answer(&self, canvas: &mut Canvas, right: usize) {
        let (wheels, has_sum) = (self.puzzle.lock().wheels(), !self.turns.is_empty());
        let room = right - LABEL_WIDTH - 2 * RIM;
        let pitch = (room / wheels).min(if has_sum { 34 } else { 46 });
        let (side, across) = (pitch - pitch / 8, wheels * pitch - pitch / 8);
        let left = LABEL_WIDTH + RIM + (room - across).saturating_sub(LABEL_WIDTH) / 2;
        let label = |canvas: &mut Canvas, height: usize, text| {
            canvas.text(left - RIM - 8, canvas.y + height / 2, Font(13, BOLD_RIGHT), text);
        };
        let boxes = |canvas: &mut Canvas, text, look| {
            label(canvas, side, text);
            for wheel in 0..wheels {
                canvas.tile(left + wheel * pitch, canvas.y, pitch, look, "");
            }
            canvas.y += side;
        };
        let rows = if has_sum { 2 * side + SUM_HEIGHT } else { side };
        let bottom = padlock::draw(canvas, left, across, rows);
        if has_sum {
            boxes(canvas, "Your code", OUTLINE);
            label(canvas, SUM_HEIGHT, "Add");
            for (wheel, turn) in self.turns.iter().enumerate() {
                let (x, middle) = (left + wheel * pitch + side / 2, canvas.y + SUM_HEIGHT / 2);
                canvas.text(x, middle, Font(pitch * 4 / 9, BOLD_CENTRED), &format!("+{turn}"));
            }
            canvas.y += SUM_HEIGHT;
        }
        boxes(canvas, if has_sum { "Padlock" } else { "The code" }, HEAVY);
        canvas.y = bottom;
        if has_sum {
            canvas.y += 4;
            canvas.paragraph(0, right, SMALL, &self.how_to_add());
        }
    }
}

/// The clue's sentence, less the guess that tiles show.
pub(super) fn verdict(lock: &Lock, clue: &Clue) -> String {
    capitalised(Wording::of(lock, clue).claim) + "."
}

/// Of the tiles and two rows of pegs.
pub(super) fn guess_width(lock: &Lock) -> usize {
    lock.wheels() * TILE + lock.wheels().div_ceil(2) * PEG + 4
}

/// Draws nothing for other kinds of clue.
pub(super) fn draw_guess(canvas: &mut Canvas, x: usize, middle: usize, lock: &Lock, clue: &Clue) {
    let Clue::Guess { guess, bulls, cows } = *clue else { return };
    let (pegs_left, across) = (x + guess.len() * TILE + 9, guess.len().div_ceil(2));
    for (wheel, &symbol) in guess.iter().enumerate() {
        let symbol = lock.alphabet().char(symbol).to_string();
        canvas.tile(x + wheel * TILE, middle - 14, TILE, OUTLINE, &symbol);
        let shape = match cows {
            _ if wheel < bulls.into() => BULL,
            Some(cows) if wheel < (bulls + cows).into() => COW,
            Some(_) => MISS,
            None => continue,
        };
        peg(canvas, pegs_left + wheel % across * PEG, middle - 6 + wheel / across * PEG, shape);
    }
}
