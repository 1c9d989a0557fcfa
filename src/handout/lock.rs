//! The parts of a lock puzzle, drawn and in words.

use super::canvas::{CELL, Canvas, HEAVY, OUTLINE, RING};
use super::font::{BODY, Font, SMALL};
use super::padlock::{self, RIM};
use super::{LockEntry, sign};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::internal::LockKind;
use crate::lock::model::alphabet::{BLANK, SymbolKind};
use crate::lock::wording::{lock_summary, noun};
use crate::lock::{Alphabet, Clue, Code, Kind, Lock};

const TILE: usize = 32;
/// With room for a colour's name.
const WIDE_TILE: usize = 44;
const PEG: usize = 13;
/// Of the words before a row of boxes.
const LABEL: Font = Font::bold(13);
const NOTE: Font = Font::faint(11);
const DOT_PITCH: usize = 15;
const SUM_HEIGHT: usize = 22;

// Drawn from the centre. As in the game, a disc is in place, a diamond misplaced and a dot wrong.
const BULL: &str = r#"m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0""#;
const COW: &str = r##"m-5 0l5-5 5 5-5 5z" fill="none" stroke="#000" stroke-width="1.4""##;
const MISS: &str = r##"m-1.5 0a1 1 0 0 0 3 0a1 1 0 0 0-3 0" fill="#777""##;

fn peg(canvas: &mut Canvas, x: usize, y: usize, shape: &str) {
    canvas.draw(format_args!(r#"<path d="M{x} {y}{shape}/>"#));
}

/// A clue's number, in a ring.
fn draw_number(canvas: &mut Canvas, middle: usize, number: usize) {
    canvas.frame(0, middle - 9, 18, 18, RING);
    canvas.centred(9, middle, Font::bold(11), &number.to_string());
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
                x += indent + SMALL.measure(&text) + 12;
            }
            canvas.y += SMALL.leading();
        }
        canvas.y += 8;
    }

    pub(super) fn draw_clue(&self, canvas: &mut Canvas, index: usize, language: Language) {
        let (lock, clue) = (self.puzzle.lock(), &self.puzzle.clues()[index]);
        let left = 24 + if clue.kind() == Kind::Guess { guess_width(lock) + 8 } else { 0 };
        let mut words = Canvas::new(canvas.width);
        let sentence = sign::with_names(&language.on_card(lock, clue), language);
        words.paragraph(left, canvas.width, BODY, &sentence);
        let height = words.y.max(TILE) + 6;
        draw_number(canvas, canvas.y + height / 2, index + 1);
        draw_guess(canvas, 24, canvas.y + height / 2, lock, clue, language);
        canvas.place(0, canvas.y + (height - words.y) / 2, words.width, &words);
        canvas.rule(canvas.y, "#ccc");
        canvas.y += height;
    }

    /// Every symbol for every wheel, to cross out.
    pub(super) fn draw_notes(&self, canvas: &mut Canvas, language: Language) {
        let how = match has_moves(self.puzzle.lock()) {
            true => message!("paper-cross-out-moves"),
            false => message!("paper-cross-out"),
        };
        canvas.paragraph(0, canvas.width, NOTE, &language.say(&how));
        canvas.y += 2;
        let top = canvas.y;
        let right = self.draw_grid(canvas, None, language);
        if has_moves(self.puzzle.lock()) {
            // Dots to draw the walk on.
            let (left, end) = (right + 2 * DOT_PITCH, canvas.width);
            for y in (top..=canvas.y).step_by(DOT_PITCH).filter(|_| left < end) {
                canvas.draw(format_args!(
                    r##"<path d="M{left} {y}H{end}" stroke="#666" stroke-width="2" stroke-dasharray="0 {DOT_PITCH}" stroke-linecap="round"/>"##
                ));
            }
        }
    }

    /// Every wheel's symbols, crossed out where no code that is `left` has them. Gives its right edge.
    pub(super) fn draw_grid(
        &self,
        canvas: &mut Canvas,
        left: Option<&[Code]>,
        language: Language,
    ) -> usize {
        let lock = self.puzzle.lock();
        let label = |wheel: usize| match has_moves(lock) {
            true => language.say(&message!("paper-move", number = wheel + 1)),
            false => language.say(&message!("paper-wheel", wheel = wheel + 1)),
        };
        let longest = (0..lock.wheels()).map(|wheel| lock.wheel(wheel).len()).fold(1, usize::max);
        let start = NOTE.measure(&label(0)) + 6;
        let has_names = has_colours(lock) && lock.is_plain();
        let pitch = ((canvas.width - start) / longest).min(if has_names { 56 } else { 36 });
        let (side, font) = (pitch.clamp(18, 22), Font::sized(14).within("W", pitch - 1));
        if has_names {
            for (place, &colour) in lock.alphabet().chars().iter().enumerate() {
                let name = sign::name(colour, language).unwrap_or_default();
                let (centre, font) =
                    (start + place * pitch + pitch / 2, NOTE.within(&name, pitch - 2));
                canvas.centred(centre, canvas.y + NOTE.leading() / 2, font, &name);
            }
            canvas.y += NOTE.leading();
        }
        for wheel in 0..lock.wheels() {
            let (top, middle) = (canvas.y, canvas.y + side / 2);
            canvas.text(0, middle, NOTE, &label(wheel));
            for (place, symbol) in lock.symbols_on(wheel).enumerate() {
                let (x, shown) = (start + place * pitch, lock.alphabet().char(symbol).to_string());
                canvas.frame(x, top, pitch, side, CELL);
                canvas.centred(x + pitch / 2, middle, font, &shown);
                if left.is_some_and(|codes| codes.iter().all(|code| code[wheel] != symbol)) {
                    canvas.draw(format_args!(
                        r##"<path d="M{x} {top}m0 {side}l{pitch}-{side}" stroke="#000" stroke-width="1.4"/>"##
                    ));
                }
            }
            canvas.y += side;
        }
        start + longest * pitch
    }

    /// The padlock, set to its code.
    pub(super) fn opened(&self, language: Language) -> Canvas {
        let code = self.answer.map(|code| self.puzzle.lock().spell(&code));
        self.showing(&code.unwrap_or_default(), language)
    }

    /// The padlock, with one of these `symbols` on each wheel.
    pub(super) fn showing(&self, symbols: &str, language: Language) -> Canvas {
        let lock = self.puzzle.lock();
        let mut canvas = Canvas::new(padlock::across(lock, WIDE_TILE) + 2 * RIM + 8);
        let (left, side) = (RIM + 4, WIDE_TILE - WIDE_TILE / 8);
        let bottom = padlock::draw(&mut canvas, lock, left, WIDE_TILE, side);
        for (wheel, symbol) in symbols.chars().enumerate() {
            let tile = [left + wheel * WIDE_TILE, canvas.y, side, side];
            draw_symbol(&mut canvas, tile, symbol, language);
        }
        canvas.y = bottom;
        canvas
    }

    /// A padlock with boxes to write the code in, and any sum that turns it into the real padlock's.
    /// It keeps left of `right`. In a hunt, `place` names the box that it opens.
    pub(super) fn draw_answer(
        &self,
        canvas: &mut Canvas,
        right: usize,
        place: String,
        language: Language,
    ) {
        let (lock, has_sum) = (self.puzzle.lock(), !self.turns.is_empty());
        let wheels = lock.wheels();
        let labels = match has_sum {
            true => {
                vec![message!("paper-your-code"), message!("paper-add"), message!("paper-padlock")]
            }
            false if place.is_empty() => vec![message!("paper-the-code")],
            false => vec![padlock::name(lock)],
        };
        let labels = Vec::from_iter(labels.iter().map(|label| language.say(label)));
        let widths = labels.iter().map(|label| LABEL.measure(label));
        let label_width = widths.fold(Font::bold(20).measure(&place), usize::max) + 8;
        let room = right - label_width - 2 * RIM;
        let pitch = (room / wheels).min(if has_sum { 34 } else { 46 });
        let (side, across) = (pitch - pitch / 8, padlock::across(lock, pitch));
        let left = label_width + RIM + (room - across).saturating_sub(label_width) / 2;
        let label = |canvas: &mut Canvas, height: usize, row: usize| {
            canvas.flush_right(left - RIM - 8, canvas.y + height / 2, LABEL, &labels[row]);
        };
        let boxes = |canvas: &mut Canvas, row, look| {
            label(canvas, side, row);
            for wheel in 0..wheels {
                canvas.tile(left + wheel * pitch, canvas.y, pitch, look, "");
            }
            canvas.y += side;
        };
        let rows = if has_sum { 2 * side + SUM_HEIGHT } else { side };
        let bottom = padlock::draw(canvas, lock, left, pitch, rows);
        canvas.flush_right(left - RIM - 8, canvas.y - 2, Font::bold(20), &place);
        if has_sum {
            boxes(canvas, 0, OUTLINE);
            label(canvas, SUM_HEIGHT, 1);
            for (wheel, turn) in self.turns.iter().enumerate() {
                let (x, middle) = (left + wheel * pitch + side / 2, canvas.y + SUM_HEIGHT / 2);
                canvas.centred(x, middle, Font::bold(pitch * 4 / 9), &format!("+{turn}"));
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

fn has_moves(lock: &Lock) -> bool {
    LockKind::of(lock.alphabet()) == Some(LockKind::Directional)
}

fn has_colours(lock: &Lock) -> bool {
    LockKind::of(lock.alphabet()) == Some(LockKind::Colour)
}

/// From one tile of a guess to the next.
fn guess_pitch(lock: &Lock) -> usize {
    if has_colours(lock) && lock.wheels() <= 6 { WIDE_TILE } else { TILE }
}

/// Of the tiles and two rows of pegs.
pub(super) fn guess_width(lock: &Lock) -> usize {
    lock.wheels() * guess_pitch(lock) + lock.wheels().div_ceil(2) * PEG + 4
}

/// In a tile of that place and size. A colour has its name under it.
fn draw_symbol(
    canvas: &mut Canvas,
    [x, y, width, height]: [usize; 4],
    symbol: char,
    language: Language,
) {
    canvas.frame(x, y, width, height, OUTLINE);
    let (centre, font) = (x + width / 2, Font::bold(height * 3 / 5));
    let Some(name) = sign::name(symbol, language) else {
        return canvas.centred(centre, y + height / 2, font, &symbol.to_string());
    };
    sign::draw(canvas, centre, y + height * 3 / 8, height / 2, symbol);
    canvas.centred(centre, y + height - 7, Font::sized(10).within(&name, width - 3), &name);
}

/// Draws nothing for other kinds of clue.
pub(super) fn draw_guess(
    canvas: &mut Canvas,
    x: usize,
    middle: usize,
    lock: &Lock,
    clue: &Clue,
    language: Language,
) {
    let Clue::Guess { guess, bulls, cows } = *clue else { return };
    let (pitch, height) = (guess_pitch(lock), if has_colours(lock) { TILE } else { TILE - 4 });
    let (pegs_left, across) = (x + guess.len() * pitch + 9, guess.len().div_ceil(2));
    for (wheel, &symbol) in guess.iter().enumerate() {
        let tile = [x + wheel * pitch, middle - height / 2, pitch - 4, height];
        draw_symbol(canvas, tile, lock.alphabet().char(symbol), language);
        let shape = match cows {
            _ if wheel < bulls.into() => BULL,
            Some(cows) if wheel < (bulls + cows).into() => COW,
            Some(_) => MISS,
            None => continue,
        };
        peg(canvas, pegs_left + wheel % across * PEG, middle - 6 + wheel / across * PEG, shape);
    }
}
