//! The face of all that is printed: how wide a text is in it, and where its lines break.
//!
//! The face is Arial, or Liberation Sans or Arimo, which were drawn to its widths. `widths.txt` has
//! those of Arimo (© The Arimo Project Authors, SIL Open Font License 1.1), in thousandths of an em.
//! A row is the regular width, the bold width, and the characters that have them.

use std::mem::take;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::sign;

pub(super) const FAMILY: &str = "Arial,Liberation Sans,Arimo,Helvetica,sans-serif";

pub(super) const BODY: Font = Font::sized(14);
pub(super) const SMALL: Font = Font::sized(12);

const EM: usize = 1000;
const SPACE: usize = 278;
/// For a sign that we draw, and for what the table lacks: an emoji is about so wide.
const WIDE: usize = 1200;

static WIDTHS: LazyLock<FxHashMap<char, [usize; 2]>> = LazyLock::new(|| {
    let mut widths = FxHashMap::from_iter([(' ', [SPACE; 2]), ('\u{a0}', [SPACE; 2])]);
    for row in include_str!("widths.txt").lines() {
        let mut fields = row.split(' ');
        let pair = [(); 2].map(|()| fields.next().and_then(|it| it.parse().ok()).unwrap_or(WIDE));
        widths.extend(fields.flat_map(str::chars).map(|character| (character, pair)));
    }
    widths
});

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: usize,
    pub is_bold: bool,
    pub is_faint: bool,
}

impl Font {
    pub const fn sized(size: usize) -> Self {
        Self { size, is_bold: false, is_faint: false }
    }

    pub const fn bold(size: usize) -> Self {
        Self { is_bold: true, ..Self::sized(size) }
    }

    pub const fn faint(size: usize) -> Self {
        Self { is_faint: true, ..Self::sized(size) }
    }

    pub fn leading(self) -> usize {
        self.size * 4 / 3
    }

    pub fn measure(self, text: &str) -> usize {
        self.span(text).div_ceil(EM)
    }

    /// In thousandths of a unit.
    pub fn span(self, text: &str) -> usize {
        let width = |character| match (WIDTHS.get(&character), character) {
            (Some(widths), _) => widths[usize::from(self.is_bold)],
            _ if sign::is_drawn(character) => WIDE,
            (_, '\u{202f}') => EM / 5,
            (_, '\u{3000}'..='\u{9fff}' | '！'..='～') => EM,
            (_, ..='\u{1fff}') => EM * 3 / 4,
            _ => WIDE,
        };
        text.chars().map(width).sum::<usize>() * self.size
    }

    /// The same, or as much smaller as lets `text` keep within `width`.
    pub fn within(self, text: &str, width: usize) -> Self {
        Self { size: self.size.min(self.size * width * EM / self.span(text).max(1)), ..self }
    }

    /// Breaks lines where Unicode allows, and anywhere in a word that is longer than a line.
    pub fn wrap(self, text: &str, width: usize) -> Vec<String> {
        let (mut lines, mut line, mut start, mut filled) = (Vec::new(), String::new(), 0, 0);
        // A row of colours is one code, though Unicode would part it.
        let parts_a_code =
            |at| text[..at].ends_with(sign::is_drawn) && text[at..].starts_with(sign::is_drawn);
        for (end, opportunity) in linebreaks(text).filter(|&(at, _)| !parts_a_code(at)) {
            let word = text[start..end].trim_end_matches('\n');
            let is_too_long = self.measure(word.trim_end()) > width;
            for piece in word.split_inclusive(|_| is_too_long) {
                if filled > 0 && filled + self.span(piece.trim_end()) > width * EM {
                    lines.push(take(&mut line));
                    filled = 0;
                }
                line += piece;
                filled += self.span(piece);
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(take(&mut line));
                filled = 0;
            }
            start = end;
        }
        lines
    }
}

/// Whether the table has the width of every character, so that none is estimated.
pub(super) fn is_measured(text: &str) -> bool {
    text.chars().all(|character| WIDTHS.contains_key(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_the_faces_own() {
        let (plain, bold) = (Font::sized(1000), Font::bold(1000));
        assert_eq!([plain.measure("Wi 1"), bold.measure("Wi 1")], [2000, 2056]);
        assert_eq!([plain.measure("Ж"), plain.measure("密码")], [923, 2000]);
    }

    #[test]
    fn lines_break_where_a_reader_expects() {
        let wrap = |text, width| Font::sized(10).wrap(text, width);
        assert_eq!(wrap("one\n\ntwo", 100), ["one", "", "two"]);
        assert_eq!(wrap("well-kept lock", 30), ["well-", "kept ", "lock"]);
        assert_eq!(wrap("一二三。四", 30), ["一二", "三。四"]);
        assert_eq!(wrap("to 🔴🔵🟢", 40), ["to ", "🔴🔵🟢"]);
        assert_eq!(wrap("00000", 12), ["00", "00", "0"]);
    }
}
