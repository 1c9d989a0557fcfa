//! The words of a line, each with all that the reader will ask about it.

use crate::breach::Code;
use crate::breach::model::code::USUAL as USUAL_CODES;
use crate::common::unicode::plain_form;

/// What a word can be, as a set of bits.
pub type Traits = u16;

pub const NUMBER: Traits = 1;
pub const HAS_DIGIT: Traits = 1 << 1;
pub const SINGLE: Traits = 1 << 2;
pub const PAIR: Traits = 1 << 3;
/// Codes in full: `X9`, or `1C55BD`.
pub const CODES: Traits = 1 << 4;
/// Codes in full, of which half or more are the usual six.
pub const USUAL: Traits = 1 << 5;
/// Usual codes that cannot be a number, as 55 can.
pub const TELLTALE: Traits = 1 << 6;
/// Codes by their first characters: `15B`.
pub const INITIALS: Traits = 1 << 7;
/// A name or a label, rather than codes mistyped.
pub const NAME: Traits = 1 << 8;
pub const BUFFER: Traits = 1 << 9;
pub const GRID: Traits = 1 << 10;
pub const DAEMON: Traits = 1 << 11;
pub const REWARD: Traits = 1 << 12;
pub const ROW: Traits = 1 << 13;
/// Begins a line that we print beside a board, and that is no part of it.
pub const CAPTION: Traits = 1 << 14;

/// How the words of each meaning begin.
const STEMS: [(Traits, &str); 6] = [
    (BUFFER, "BUF BÚF PUFFER TAMPON SLOT БУФ 缓冲 バッファ"),
    (GRID, "GRID MATRI MATRY"),
    (DAEMON, "DAEMON DEAMON DEMON DÉMON DATAMINE SEQ SÉQ SECUEN SEKWEN TARGET"),
    (REWARD, "REWARD WORTH POINT PTS VALUE SCORE"),
    (ROW, "ROW"),
    (CAPTION, "ID: DEAL: TIER: PAR: PATH: SEED:"),
];

/// The first character of each of the usual codes.
const FIRSTS: &[u8; 6] = b"15BE7F";

pub struct Token<'a> {
    pub text: &'a [u8],
    /// The spaces and punctuation between it and the word before.
    pub gap: &'a [u8],
    traits: Traits,
}

/// `line` in capitals, with the characters that other keyboards give in their plain forms, and
/// with decoration as spaces.
pub fn plain(line: &str) -> String {
    let plain = |c: char| match c {
        'А' | 'а' => 'A',
        'В' | 'в' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        '−' => '-',
        '！'..='～' => plain_form(c),
        '\u{80}'..='¿' | '×' | '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{feff}' => ' ',
        '\u{1f000}'.. => ' ',
        _ => c,
    };
    line.chars().map(plain).flat_map(char::to_uppercase).collect()
}

/// The words of a plain line.
pub fn split(line: &str) -> Vec<Token<'_>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    let (mut words, mut rest) = (Vec::new(), line.as_bytes());
    while let Some(start) = rest.iter().position(is_letter) {
        let (gap, from) = rest.split_at(start);
        let length = from.iter().take_while(|&byte| is_letter(byte) || *byte == b'_').count();
        let text;
        (text, rest) = from.split_at(length);
        words.push(Token { text, gap, traits: traits(text, from) });
    }
    words
}

/// `from` is the word with all that follows it.
fn traits(text: &[u8], from: &[u8]) -> Traits {
    let count = |test: fn(&u8) -> bool| text.iter().filter(|&byte| test(byte)).count();
    let (length, digits) = (text.len(), count(u8::is_ascii_digit));
    let usual = text.chunks(2).filter(|pair| is_usual(pair)).count();
    let is_codes = count(u8::is_ascii_alphanumeric) == length
        && length.is_multiple_of(2)
        && (length == 2 || 4 * usual >= length);
    // Codes with a slip in them, such as `1CC` or `55B`, are an error and not a name.
    let is_botched = length < 3
        || count(u8::is_ascii_hexdigit) == length
        || 3 * digits >= length
        || (text.get(..2).is_some_and(is_usual) && (length == 3 || digits > 0));
    let mut traits = 0;
    for (bit, holds) in [
        (NUMBER, digits == length),
        (HAS_DIGIT, digits > 0),
        (SINGLE, length == 1),
        (PAIR, length == 2),
        (CODES, is_codes),
        (USUAL, is_codes && usual > 0),
        (TELLTALE, is_codes && usual > 0 && digits < length),
        (INITIALS, count(|byte| FIRSTS.contains(byte)) == length),
        (NAME, !is_codes && !is_botched),
    ] {
        traits |= if holds { bit } else { 0 };
    }
    for (bit, stems) in STEMS {
        let mut stems = stems.as_bytes().split(|&byte| byte == b' ');
        traits |= if stems.any(|stem| from.starts_with(stem)) { bit } else { 0 };
    }
    traits
}

fn code(pair: &[u8]) -> Option<Code> {
    str::from_utf8(pair).ok()?.parse().ok()
}

fn is_usual(pair: &[u8]) -> bool {
    code(pair).is_some_and(|code| USUAL_CODES.contains(&code))
}

/// How many of the words have any of the traits.
pub fn count(words: &[Token], traits: Traits) -> usize {
    words.iter().filter(|word| word.is(traits)).count()
}

pub fn any(words: &[Token], traits: Traits) -> bool {
    count(words, traits) > 0
}

pub fn all(words: &[Token], traits: Traits) -> bool {
    count(words, traits) == words.len()
}

/// The characters in all the words.
pub fn length(words: &[Token]) -> usize {
    words.iter().map(|word| word.text.len()).sum()
}

impl Token<'_> {
    /// Whether it has any of the traits.
    pub fn is(&self, traits: Traits) -> bool {
        self.traits & traits != 0
    }

    pub fn follows(&self, mark: u8) -> bool {
        self.gap.contains(&mark)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.text).unwrap_or_default()
    }

    /// Its value, with any minus sign before it.
    pub fn number(&self) -> Option<i32> {
        let size: u32 = self.as_str().parse().ok()?;
        let value = i64::from(size) * if self.gap.ends_with(b"-") { -1 } else { 1 };
        value.try_into().ok()
    }

    /// Adds its codes to `codes`, if it spells any.
    pub fn spell(&self, by_initials: bool, codes: &mut Vec<Code>) -> bool {
        let by_initials = by_initials && self.is(INITIALS);
        for part in self.text.chunks(if by_initials { 1 } else { 2 }) {
            let initial = FIRSTS.iter().position(|&first| part == [first]);
            codes.extend(initial.map(|at| USUAL_CODES[at]).or(code(part)));
        }
        by_initials || self.is(CODES)
    }
}
