//! The words of a line, and the codes or numbers that they spell.

use crate::breach::Code;

/// The first character of each of `Code::USUAL`.
const INITIALS: &[u8; 6] = b"15BE7F";

/// `line` in capitals, with the characters that other keyboards give in their plain forms, and
/// with decoration as spaces.
pub fn plain(line: &str) -> String {
    let plain = |c: char| match c {
        'А' | 'а' => 'A',
        'В' | 'в' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        '−' => '-',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8).to_ascii_uppercase(),
        '\u{80}'..='¿' | '×' | '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{feff}' => ' ',
        '\u{1f000}'.. => ' ',
        _ => c.to_ascii_uppercase(),
    };
    line.chars().map(plain).collect()
}

/// The words of a plain line.
pub fn split(line: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_';
    line.split(is_separator).map(|word| word.trim_matches('_')).filter(|w| !w.is_empty()).collect()
}

/// Every word that is a whole number, with its sign.
pub fn numbers(line: &str) -> Vec<i32> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    words.filter_map(|word| word.parse().ok()).collect()
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` can only be one of the usual codes, which 55 could also be as a number.
pub fn is_telltale(word: &str) -> bool {
    word != "55" && is_usual(word)
}

pub fn is_usual(word: &str) -> bool {
    word.parse().is_ok_and(|code| Code::USUAL.contains(&code))
}

pub fn is_initials(word: &str) -> bool {
    word.bytes().all(|byte| INITIALS.contains(&byte))
}

/// The codes in one word: `1C`, `1C55BD`, or if `by_initials`, `15B`.
pub fn codes(word: &str, by_initials: bool) -> Option<Vec<Code>> {
    if by_initials && is_initials(word) {
        let code = |byte| Some(Code::USUAL[INITIALS.iter().position(|&known| known == byte)?]);
        return word.bytes().map(code).collect();
    }
    let pairs = (0..word.len()).step_by(2).map(|at| word.get(at..at + 2)?.parse().ok());
    let codes: Vec<Code> = pairs.collect::<Option<_>>()?;
    let usual = codes.iter().filter(|code| Code::USUAL.contains(code)).count();
    (codes.len() == 1 || 2 * usual >= codes.len()).then_some(codes)
}

/// Whether a word that is no code is a name or a label, rather than codes mistyped.
pub fn is_name(word: &str) -> bool {
    let count = |test: fn(&u8) -> bool| word.bytes().filter(test).count();
    let starts_with_code = word.get(..2).is_some_and(is_usual) && count(u8::is_ascii_digit) > 0;
    let is_short = word.len() < 3 || (word.len() == 3 && word.get(..2).is_some_and(is_usual));
    !is_short
        && !starts_with_code
        && count(|byte| !byte.is_ascii_hexdigit()) > 0
        && count(u8::is_ascii_digit) * 3 < word.len()
}

/// Whether any word begins with one of the `stems`, which are parted by spaces.
pub fn mentions(words: &[&str], stems: &str) -> bool {
    stems.split(' ').any(|stem| words.iter().any(|word| word.starts_with(stem)))
}
