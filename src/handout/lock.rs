//! The parts of a lock puzzle, drawn and in words.

use super::LockEntry;
use super::canvas::{
    BOLD_CENTRED, BOLD_RIGHT, CELL, CENTRED, Canvas, FAINT, Font, HEAVY, OUTLINE, RING,
};
use super::figure::{BODY, SMALL};
use super::padlock::{self, RIM};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::model::alphabet::{BLANK, SymbolKind};
use crate::lock::wording::{lock_summary, noun};
use crate::lock::{Alphabet, Clue, Kind, Lock};

const TILE: usize = 32;
const PEG: usize = 13;
/// Of the words before a row of boxes.
const LABEL: Font = Font(13, BOLD_RIGHT);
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
    pub(super) fn text(&self, language: Language) -> String {
        let text = language.puzzle(&self.puzzle);
        if self.turns.is_empty() {
            return text;
        }
        let add = message!("paper-add-line", turns = self.spell_turns(), how = self.how_to_add());
        format!("{text}\n\n{}", language.say(&add))
    }

    pub(super) fn spell_turns(&self) -> String {
        self.turns.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }

    fn how_to_add(&self) -> Message {
        let lock = self.puzzle.lock();
        let how = match lock.is_plain() {
            true if *lock.alphabet() == Alphabet::digits() => message!("paper-add-digits"),
            true => message!("paper-add-steps-of", symbols = lock.alphabet().to_string()),
            false => message!("paper-add-steps"),
        };
        how.with("noun", noun(lock.alphabet()))
    }

    pub(super) fn draw_rules(&self, canvas: &mut Canvas, language: Language) {
        let (lock, width) = (self.puzzle.lock(), canvas.width);
        let has_blank = SymbolKind::of(lock.alphabet()) == SymbolKind::Letter
            && lock.alphabet().symbol(BLANK).is_some();
        let aim = if has_blank { message!("paper-aim-with-blank") } else { message!("paper-aim") };
        canvas.paragraph(0, width, SMALL, &language.say(&aim.with("summary", lock_summary(lock))));
        if self.puzzle.clues().iter().any(|clue| clue.kind() == Kind::Guess) {
            let mut x = 0;
            let meanings = [message!("paper-bull"), message!("paper-cow"), message!("paper-pegs")];
            for (shape, meaning) in [Some(BULL), Some(COW), None].into_iter().zip(meanings) {
                let text = language.say(&meaning.with("noun", noun(lock.alphabet())));
                let indent = if shape.is_some() { 14 } else { 0 };
                if x > 0 && x + indent + SMALL.measure(&text) > width {
                    (x, canvas.y) = (0, canvas.y + SMALL.leading());
                }
                let middle = canvas.y + SMALL.leading() / 2;
                shape.inspect(|shape| peg(canvas, x + 5, middle, shape));
                canvas.text(x + indent, middle, SMALL, &text);
                x += indent + SMALL.measure(&text) + 4;
            }
            canvas.y += SMALL.leading();
        }
        canvas.y += 8;
    }

    pub(super) fn draw_clues(&self, canvas: &mut Canvas, language: Language) {
        let lock = self.puzzle.lock();
        for (index, clue) in self.puzzle.clues().iter().enumerate() {
            let left = 24 + if clue.kind() == Kind::Guess { guess_width(lock) + 8 } else { 0 };
            let mut words = Canvas::new(canvas.width);
            words.paragraph(left, canvas.width, BODY, &language.on_card(lock, clue));
            let height = words.y.max(TILE) + 6;
            draw_number(canvas, canvas.y + height / 2, index + 1);
            draw_guess(canvas, 24, canvas.y + height / 2, lock, clue);
            canvas.place(0, canvas.y + (height - words.y) / 2, words.width, &words);
            canvas.rule(canvas.y, "#ccc");
            canvas.y += height;
        }
    }

    /// Every symbol for every wheel, to cross out.
    pub(super) fn draw_notes(&self, canvas: &mut Canvas, language: Language) {
        let (lock, font) = (self.puzzle.lock(), Font(11, FAINT));
        let label = |wheel: usize| language.say(&message!("paper-wheel", wheel = wheel + 1));
        let longest = (0..lock.wheels()).map(|wheel| lock.wheel(wheel).len()).fold(1, usize::max);
        let left = font.measure(&label(0)) + 4;
        let pitch = ((canvas.width - left) / longest).min(36);
        let side = pitch.min(22);
        canvas.paragraph(0, canvas.width, font, &language.say(&message!("paper-cross-out")));
        canvas.y += 2;
        for wheel in 0..lock.wheels() {
            let middle = canvas.y + side / 2;
            canvas.text(0, middle, font, &label(wheel));
            for (place, symbol) in lock.wheel(wheel).chars().iter().enumerate() {
                let x = left + place * pitch;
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
    pub(super) fn draw_answer(&self, canvas: &mut Canvas, right: usize, language: Language) {
        let (wheels, has_sum) = (self.puzzle.lock().wheels(), !self.turns.is_empty());
        let labels = match has_sum {
            true => {
                vec![message!("paper-your-code"), message!("paper-add"), message!("paper-padlock")]
            }
            false => vec![message!("paper-the-code")],
        };
        let labels = Vec::from_iter(labels.iter().map(|label| language.say(label)));
        let widths = labels.iter().map(|label| LABEL.measure(label) + 8);
        let label_width = widths.fold(0, usize::max);
        let room = right - label_width - 2 * RIM;
        let pitch = (room / wheels).min(if has_sum { 34 } else { 46 });
        let (side, across) = (pitch - pitch / 8, wheels * pitch - pitch / 8);
        let left = label_width + RIM + (room - across).saturating_sub(label_width) / 2;
        let label = |canvas: &mut Canvas, height: usize, row: usize| {
            canvas.text(left - RIM - 8, canvas.y + height / 2, LABEL, &labels[row]);
        };
        let boxes = |canvas: &mut Canvas, row, look| {
            label(canvas, side, row);
            for wheel in 0..wheels {
                canvas.tile(left + wheel * pitch, canvas.y, pitch, look, "");
            }
            canvas.y += side;
        };
        let rows = if has_sum { 2 * side + SUM_HEIGHT } else { side };
        let bottom = padlock::draw(canvas, left, across, rows);
        if has_sum {
            boxes(canvas, 0, OUTLINE);
            label(canvas, SUM_HEIGHT, 1);
            for (wheel, turn) in self.turns.iter().enumerate() {
                let (x, middle) = (left + wheel * pitch + side / 2, canvas.y + SUM_HEIGHT / 2);
                canvas.text(x, middle, Font(pitch * 4 / 9, BOLD_CENTRED), &format!("+{turn}"));
            }
            canvas.y += SUM_HEIGHT;
        }
        boxes(canvas, labels.len() - 1, HEAVY);
        canvas.y = bottom;
        if has_sum {
            canvas.y += 4;
            canvas.paragraph(0, right, SMALL, &language.say(&self.how_to_add()));
        }
    }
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
