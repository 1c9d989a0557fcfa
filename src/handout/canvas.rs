//! Drawing in SVG from the top down, in whole units. On a page, a unit is a quarter millimetre.
//!
//! Looks are attributes rather than styles, which the pages' security policy would block.

use std::fmt::{self, Write as _};
use std::mem::take;

/// A font size, and the attributes that go with it.
#[derive(Clone, Copy)]
pub(super) struct Font(pub usize, pub &'static str);

pub(super) const PLAIN: &str = "";
pub(super) const BOLD: &str = r#" font-weight="700""#;
pub(super) const ITALIC: &str = r#" font-style="italic""#;
pub(super) const FAINT: &str = r##" fill="#555""##;
pub(super) const CENTRED: &str = r#" text-anchor="middle""#;
pub(super) const BOLD_CENTRED: &str = r#" font-weight="700" text-anchor="middle""#;
pub(super) const RIGHT: &str = r#" text-anchor="end""#;
pub(super) const BOLD_RIGHT: &str = r#" font-weight="700" text-anchor="end""#;

pub(super) const CELL: &str = r##"fill="none" stroke="#aaa" stroke-width=".7""##;
pub(super) const RING: &str = r##"rx="9" fill="none" stroke="#000""##;
pub(super) const OUTLINE: &str = r##"rx="4" fill="none" stroke="#000""##;
pub(super) const HEAVY: &str = r##"rx="5" fill="none" stroke="#000" stroke-width="2""##;
pub(super) const LIGHT: &str = r##"rx="4" fill="none" stroke="#999""##;
pub(super) const CUT: &str = r##"fill="none" stroke="#777" stroke-dasharray="6 5""##;

pub(super) struct Canvas {
    markup: String,
    pub width: usize,
    /// How far down it is filled.
    pub y: usize,
}

impl Font {
    pub fn leading(self) -> usize {
        self.0 * 4 / 3
    }

    /// A little over the width of `text` in Arial, whose measures its usual stand-ins share.
    pub fn measure(self, text: &str) -> usize {
        let hundredths = |character| match character {
            ' ' | ',' | '.' | ':' | 'f' | 'i' | 'j' | 'l' | 't' => 28,
            '(' | ')' | 'r' => 34,
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 96,
            'A'..='Z' | '&' => 76,
            ' '..='~' => 58,
            'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'æ' | 'œ' => 96,
            'ß'..='ÿ' | 'а'..='ё' | '\u{a0}' | '’' => 62,
            '\u{80}'..='\u{52f}' => 86,
            '\u{3000}'..='\u{9fff}' | '！'..='～' => 102,
            _ => 125,
        };
        let per_em = if self.1.starts_with(BOLD) { 90 } else { 100 };
        text.chars().map(hundredths).sum::<usize>() * self.0 / per_em
    }

    /// Breaks lines between words, and within a word that is longer than a line.
    pub fn wrap(self, text: &str, width: usize) -> Vec<String> {
        let (mut lines, mut line, mut word) = (Vec::new(), String::new(), String::new());
        for character in text.chars() {
            // Chinese has no spaces, and may break before any of its characters.
            if matches!(character, '\u{4e00}'..='\u{9fff}') {
                line += &take(&mut word);
            }
            let next = self.measure(character.encode_utf8(&mut [0; 4]));
            if character != ' ' && self.measure(&line) + self.measure(&word) + next > width {
                let full = if line.is_empty() { &mut word } else { &mut line };
                lines.push(take(full));
            }
            word.push(character);
            if character == ' ' {
                line += &take(&mut word);
            }
        }
        lines.push(line + &word);
        lines
    }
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
    pub fn text(&mut self, x: usize, middle: usize, Font(size, look): Font, text: &str) {
        if text.is_empty() {
            return;
        }
        let (y, text) = (middle + size * 36 / 100, escaped(text));
        self.draw(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}"{look}>{text}</text>"#));
    }

    /// Wraps `text` between two edges, below all else.
    pub fn paragraph(&mut self, left: usize, right: usize, font: Font, text: &str) {
        for line in font.wrap(text, right - left) {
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

    /// A square around `text`, in a row or grid whose squares are `pitch` apart.
    pub fn tile(&mut self, x: usize, y: usize, pitch: usize, look: &str, text: &str) {
        let side = pitch - pitch / 8;
        self.frame(x, y, side, side, look);
        // One letter or digit, a board's two, or a sign such as an arrow, which runs small.
        let percent = match text.len() {
            1 => 64,
            2 if text.is_ascii() => 46,
            2 => 64,
            _ => 80,
        };
        let size = side * percent / 100;
        self.text(x + side / 2, y + side / 2, Font(size, BOLD_CENTRED), text);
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

    /// A whole picture, on white.
    pub fn finish(&self) -> String {
        let Self { markup, width, y: height } = self;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Arial,Helvetica,sans-serif"><path d="M0 0h{width}v{height}H0" fill="#fff"/>{markup}</svg>"##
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
