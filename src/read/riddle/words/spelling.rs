//! Text cut into words, numbers and signs, with the differences that mean nothing ironed out.

use std::ops::Range;

use crate::common::text::takes_no_room;
use crate::common::unicode::{base_letter, plain_form};

/// Stands for a mark that strikes text out.
const STRUCK: char = '⌫';

/// Lines as one text, without HTML tags and invisible marks, and with fancy figures and letters
/// made plain.
#[derive(Default)]
pub struct Cleaned {
    pub text: String,
    /// For each byte, where it was in the text as typed.
    pub origins: Vec<usize>,
    last_line: usize,
}

impl Cleaned {
    /// Adds the line with this `number`, which starts at `origin`.
    pub fn add(&mut self, number: usize, origin: usize, line: &str) {
        let is_next = number == self.last_line + 1;
        let ends_in_hyphen =
            (self.text.strip_suffix('-')).is_some_and(|rest| rest.ends_with(char::is_lowercase));
        if is_next && ends_in_hyphen && line.starts_with(char::is_lowercase) {
            self.text.pop();
            self.origins.pop();
        } else {
            self.push(origin, if is_next { "\n" } else { "\n\n" }.chars());
        }
        self.last_line = number;
        self.push(origin, is_struck(line).then_some(STRUCK));
        let (start, mut tag_end) = (self.text.len(), 0);
        for (index, character) in line.char_indices() {
            if let Some(length) = tag_length(&line.as_bytes()[index..]) {
                tag_end = index + length;
                self.push(origin + index, [' ']);
            }
            if index >= tag_end {
                let after = &line[index + character.len_utf8()..];
                let letter = misread_letter(&self.text[start..], character, after);
                self.push(origin + index, letter.or(plain(character)));
                if is_label(&self.text[start..], character, after) {
                    self.push(origin + index, ['.', ' ']);
                }
            }
        }
    }

    fn push(&mut self, origin: usize, characters: impl IntoIterator<Item = char>) {
        self.text.extend(characters);
        self.origins.resize(self.text.len(), origin);
    }
}

/// Whether some of it is struck out, in Markdown, in a chat, in HTML or letter by letter.
fn is_struck(line: &str) -> bool {
    let opens = |word: &str| {
        word.starts_with('~') && word.trim_start_matches('~').starts_with(char::is_alphanumeric)
    };
    let closes = |word: &str| word.trim_end_matches(['.', ',']).ends_with('~');
    let is_title = line.split(' ').count() < 4 && !line.contains(char::is_numeric);
    line.split(' ').skip_while(|word| !opens(word)).any(closes) && !is_title
        || ["<s>", "<del>", "<strike>", "[s]", "\u{336}"].iter().any(|mark| line.contains(mark))
}

/// Whether a circled or keycap figure opens the line and a plain one follows, as in "①682".
fn is_label(so_far: &str, character: char, after: &str) -> bool {
    matches!(character, '\u{20E3}' | '①'..='⑨' | '❶'..='➒') && so_far.len() == 1 && {
        let mut after = after.trim_start().chars();
        after.next().is_some_and(|next| next.is_ascii_digit())
            && !matches!(after.next(), Some('\u{20E3}' | '\u{FE0F}'))
    }
}

/// The letter for a figure within a word, as text from a picture has: "p1aced", "C0DE".
fn misread_letter(before: &str, figure: char, after: &str) -> Option<char> {
    let letter = ['o', 'l'].get(figure.to_digit(10)? as usize)?;
    let left = before.bytes().rev().take(12).take_while(u8::is_ascii_alphabetic).count();
    let right = after.bytes().take(2).take_while(u8::is_ascii_alphabetic).count();
    // "1bull0cows" counts.
    let counts = before[..before.len() - left].ends_with(|it: char| it.is_ascii_digit());
    (left > 0 && right > 0 && left + right > 2 && !counts).then_some(*letter)
}

/// Of an HTML tag, or a name in a chat's log.
fn tag_length(text: &[u8]) -> Option<usize> {
    let rest = text.strip_prefix(b"<")?;
    let is_of_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"/_".contains(byte);
    let (name, after) = rest.split_at(rest.iter().take_while(is_of_name).count());
    (name.iter().any(u8::is_ascii_lowercase) && after.starts_with(b">")).then_some(name.len() + 2)
}

fn plain(character: char) -> Option<char> {
    let point = character as u32;
    let figure = |value| u32::from(b'0') + value;
    char::from_u32(match point {
        _ if takes_no_room(character) => return None,
        0x7E | 0xFF5E | 0x2010..=0x2015 | 0x2212 => b'-'.into(),
        // Figures that Unicode does not fold: Arabic, Persian, Devanagari, and in dark circles.
        0x660..=0x669 | 0x6F0..=0x6F9 => figure(point % 16),
        0x966..=0x96F => figure(point - 0x966),
        0x24FF => figure(0),
        0x2776..=0x2792 => figure((point - 0x2775) % 10),
        // Circled, full-width and bold forms. Not all of NFKC, by which 3² would be 32.
        0x2460..=0x2468 | 0x24EA | 0xFF01..=0xFF5D | 0x1D400..=0x1D7FF => {
            return Some(plain_form(character));
        }
        _ => point,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Space,
    Figures,
    Letters,
    /// One character of Chinese, Japanese or Korean, where spaces do not part the words.
    Character,
    Sign,
}

fn class(character: char) -> Class {
    match character {
        '0'..='9' => Class::Figures,
        '\u{3040}'..='\u{D7FF}' => Class::Character,
        // The marks of "1º" and "2ª".
        'º' | 'ª' => Class::Sign,
        '_' | '\'' | '’' | '`' | '´' => Class::Space,
        _ if character.is_whitespace() || character.is_control() => Class::Space,
        _ if character.is_alphabetic() => Class::Letters,
        _ => Class::Sign,
    }
}

/// A word, a number, or one sign.
pub struct Atom {
    pub class: Class,
    pub span: Range<usize>,
    /// Where it starts in the key.
    pub key_start: usize,
}

/// The atoms of `text`, and its key: each atom in lower case without accents, and a space.
pub fn atoms(text: &str) -> (Vec<Atom>, String) {
    let (mut atoms, mut key) = (Vec::new(), String::new());
    let mut characters = text.char_indices().peekable();
    while let Some((start, first)) = characters.next() {
        let kind = class(first);
        if kind == Class::Space || first == '-' && is_hyphen(text, start) {
            continue;
        }
        let key_start = key.len();
        let runs_on = |&(_, next): &(usize, char)| {
            class(next) == kind && matches!(kind, Class::Figures | Class::Letters)
        };
        // An accent is all that tells Portuguese "é" from "e", and French "à" from "a".
        let is_alone = !characters.peek().is_some_and(runs_on);
        key.push(if is_alone { lower(first) } else { bare(lower(first)) });
        while let Some((_, next)) = characters.next_if(runs_on) {
            key.push(bare(lower(next)));
        }
        key.push(' ');
        let end = characters.peek().map_or(text.len(), |&(index, _)| index);
        atoms.push(Atom { class: kind, span: start..end, key_start });
    }
    (atoms, key)
}

/// As in "well-placed" and "3-digit", but not "A-H".
fn is_hyphen(text: &str, index: usize) -> bool {
    let before = text[..index].chars().next_back().map(class);
    let after = text[index + 1..].chars().take(2).filter(|&next| class(next) == Class::Letters);
    matches!(before, Some(Class::Letters | Class::Figures))
        && !text[index + 1..].starts_with(char::is_whitespace)
        && after.count() == 2
}

fn lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

/// Without its accent.
fn bare(letter: char) -> char {
    let undecomposed = [('ß', 's'), ('ı', 'i'), ('ł', 'l'), ('đ', 'd')];
    undecomposed.iter().find(|it| it.0 == letter).map_or_else(|| base_letter(letter), |it| it.1)
}
