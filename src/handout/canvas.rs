//! Drawing in SVG from the top down, in whole units. On a page, a unit is a quarter millimetre.
//!
//! Looks are attributes rather than styles, which the pages' security policy would block.

use std::fmt::{self, Write as _};

use super::font::{FAMILY, Font, is_measured};
use super::sign;

pub(super) const GAP: usize = 12;

pub(super) const CELL: &str = r##"fill="none" stroke="#aaa" stroke-width=".7""##;
pub(super) const RING: &str = r##"rx="9" fill="none" stroke="#000""##;
pub(super) const OUTLINE: &str = r##"rx="4" fill="none" stroke="#000""##;
pub(super) const HEAVY: &str = r##"rx="5" fill="none" stroke="#000" stroke-width="2""##;
pub(super) const LIGHT: &str = r##"rx="4" fill="none" stroke="#999""##;
pub(super) const CUT: &str = r##"fill="none" stroke="#777" stroke-dasharray="6 5""##;

pub(super) struct Canvas {
    pub markup: String,
    pub width: usize,
    /// How far down it is filled.
    pub y: usize,
}

impl Canvas {
    pub fn new(width: usize) -> Self {
        Self { markup: String::new(), width, y: 0 }
    }

    /// A whole picture for a chat, with a margin around what `draw` makes.
    pub fn picture(draw: impl FnOnce(&mut Self)) -> String {
        const WIDTH: usize = 560;
        const MARGIN: usize = 24;
        let (mut content, mut picture) = (Self::new(WIDTH), Self::new(WIDTH + 2 * MARGIN));
        draw(&mut content);
        picture.place(MARGIN, MARGIN, WIDTH, &content);
        picture.y = content.y + 2 * MARGIN;
        picture.finish()
    }

    /// Adds markup of our own. Other people's words go through [`text`](Self::text).
    pub fn draw(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.markup.write_fmt(markup);
    }

    /// One line of text, whose capitals are centred on `middle`.
    pub fn text(&mut self, left: usize, middle: usize, font: Font, text: &str) {
        let mut x = left;
        for piece in text.split_inclusive(sign::is_drawn) {
            let words = piece.trim_end_matches(sign::is_drawn);
            self.words(x, middle, font, words);
            let (start, end) = (x + font.measure(words), x + font.measure(piece));
            if let Some(symbol) = piece[words.len()..].chars().next() {
                sign::draw(self, start.midpoint(end), middle, font.size, symbol);
            }
            x = end;
        }
    }

    fn words(&mut self, left: usize, middle: usize, font: Font, text: &str) {
        // SVG shows no space at either end, and only one between words.
        let shown = Vec::from_iter(text.split(' ').filter(|word| !word.is_empty())).join(" ");
        if text.is_empty() {
            return;
        }
        let x = left + if text.starts_with(' ') { font.measure(" ") } else { 0 };
        let (y, size) = (middle + font.size * 36 / 100, font.size);
        self.draw(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}""#));
        if font.is_bold {
            self.draw(format_args!(r#" font-weight="700""#));
        }
        if font.is_faint {
            self.draw(format_args!(r##" fill="#444""##));
        }
        // A device without the face, such as a phone, then fits its own into the same room.
        if shown.chars().nth(1).is_some() && is_measured(&shown) {
            self.draw(format_args!(r#" textLength="{}e-3""#, font.span(&shown)));
        }
        self.draw(format_args!(">{}</text>", escaped(text)));
    }

    pub fn centred(&mut self, centre: usize, middle: usize, font: Font, text: &str) {
        self.text(centre.saturating_sub(font.measure(text) / 2), middle, font, text);
    }

    pub fn flush_right(&mut self, right: usize, middle: usize, font: Font, text: &str) {
        self.text(right.saturating_sub(font.measure(text)), middle, font, text);
    }

    /// Wraps `text` between two edges, below all else.
    pub fn paragraph(&mut self, left: usize, right: usize, font: Font, text: &str) {
        for line in font.wrap(text, right.saturating_sub(left)) {
            self.line(left, font, &line);
        }
    }

    /// One line below all else.
    pub fn line(&mut self, left: usize, font: Font, text: &str) {
        self.text(left, self.y + font.leading() / 2, font, text);
        self.y += font.leading();
    }

    pub fn frame(&mut self, x: usize, y: usize, width: usize, height: usize, look: &str) {
        self.draw(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {look}/>"#
        ));
    }

    /// A square around a board's code, or around nothing, in a row or grid whose squares are `pitch` apart.
    pub fn tile(&mut self, x: usize, y: usize, pitch: usize, look: &str, text: &str) {
        let side = pitch - pitch / 8;
        self.frame(x, y, side, side, look);
        let font = Font::bold(side * 46 / 100);
        self.centred(x + side / 2, y + side / 2, font, text);
    }

    pub fn rule(&mut self, y: usize, colour: &str) {
        let width = self.width;
        self.draw(format_args!(r#"<path d="M0 {y}h{width}" stroke="{colour}"/>"#));
    }

    /// Draws `other` with its corner at `x` and `y`, scaled to be `width` wide.
    pub fn place(&mut self, x: usize, y: usize, width: usize, other: &Self) {
        let (scale, markup) = (width * 1000 / other.width, &other.markup);
        self.draw(format_args!(
            r#"<g transform="translate({x} {y})scale({scale}e-3)">{markup}</g>"#
        ));
    }

    /// Draws `other` below all else.
    pub fn append(&mut self, other: &Self) {
        self.place(0, self.y, other.width, other);
        self.y += other.y;
    }

    /// The same in the middle, and smaller if it is too wide.
    pub fn append_within(&mut self, other: &Self) {
        let shown = other.width.min(self.width);
        self.place((self.width - shown) / 2, self.y, shown, other);
        self.y += other.y * shown / other.width;
    }

    /// A whole picture, on white.
    pub fn finish(&self) -> String {
        let Self { markup, width, y: height } = self;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" color="#000" font-family="{FAMILY}"><path d="M0 0h{width}v{height}H0" fill="#fff"/>{markup}</svg>"##
        )
    }
}

/// `text` as the content of an element, in XML or HTML.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            // XML has no way to hold these.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(character),
        }
    }
    safe
}
