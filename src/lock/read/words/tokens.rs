//! Cutting a line into tokens.

use super::lexicon::{self, Entry};
use super::spelling::{Atom, Class, atoms};
use super::word::Shade;
use super::word::Word::{self, *};
use super::{Run, Token};

pub fn tokens(text: &str, language: usize) -> Vec<Token<'_>> {
    let (atoms, key) = atoms(text);
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut rest = &atoms[..];
    while let [atom, after @ ..] = rest {
        let start = atom.span.start;
        let token = |length: usize, word, value| {
            let text = &text[start..rest[length - 1].span.end];
            (length, Token { text, start, ..Token::implied(word, value) })
        };
        let listed = |length, entry: &Entry| {
            let (length, token) = token(length, entry.word, entry.value);
            (length, Token { shade: entry.shade, ..token })
        };
        let own_key = &key[atom.key_start..after.first().map_or(key.len(), |next| next.key_start)];
        let entry = lexicon::longest(language, &key[atom.key_start..]);
        let (length, token) = match (joined(text, rest), entry, atom.class) {
            (Some((length, word, value)), ..) => token(length, word, value),
            (_, Some(entry), _) => listed(entry.key.matches(' ').count(), entry),
            (.., Class::Figures) => token(1, Number, own_key.trim().parse().unwrap_or(u32::MAX)),
            (.., Class::Sign) if own_key.starts_with(is_mathematical) => token(1, Maths, 0),
            (.., Class::Sign) => token(1, Filler, 0),
            _ => match lexicon::corrected(language, own_key) {
                Some(entry) => listed(1, entry),
                None => lexicon::parted(language, own_key).map_or(token(1, Unknown, 0), |both| {
                    tokens.push(listed(1, both[0]).1);
                    listed(1, both[1])
                }),
            },
        };
        match tokens.last_mut() {
            Some(last) if let Some(value) = compound(last, &token) => last.value = value,
            // "The tens place" judges no guess.
            Some(last) if last.shade == Shade::Value && token.word == Place => {}
            // "A 3-digit no."
            Some(last)
                if last.shade == Shade::Singular
                    && last.word == Digit
                    && text[start..].starts_with("no.") =>
            {
                tokens.push(Token { word: Digit, shade: Shade::Whole, ..token })
            }
            // "More then".
            Some(last) if last.is(&[More, Less]) && token.shade == Shade::Then => {
                tokens.push(Token { word: Than, shade: Shade::Plain, ..token })
            }
            _ => tokens.push(token),
        }
        rest = &rest[length..];
    }
    if tokens.iter().any(Token::is_relation) {
        note_operators(&mut tokens);
    }
    // "Puzzle No. 12".
    tokens.rewritten(&[
        (&[Chat, No, Stop, Number], &[Chat, Number]),
        (&[Unknown, No, Stop, Number], &[Chat, Number]),
        (&[Chat, No, Stop, Is], &[Chat, Is]),
        (&[Label, No, Stop, Number], &[Label, Number]),
    ])
}

fn is_mathematical(sign: char) -> bool {
    matches!(sign, '\u{2200}'..='\u{22FF}' | '\u{2A00}'..='\u{2AFF}' | '⁰'..='₟' | '⅐'..='⅟' | '¼' | '¾')
}

/// In an equation, signs that are elsewhere emphasis, bullets or the rules of a table.
fn note_operators(tokens: &mut [Token<'_>]) {
    let is_operand = |token: &Token<'_>| {
        token.is(&[Number, Nth, NthLast, Digit, A, Unknown, Stated, Bracket])
            || token.capital().is_some()
    };
    for at in 0..tokens.len() {
        let operator = match (&tokens[..at], &tokens[at..]) {
            (_, [Token { text: "|", word: Pause, .. }, rest @ ..]) => {
                let end = rest.iter().take(12).position(|it| it.text == "|" || it.is_relation());
                match end.filter(|&end| rest[end].text == "|" && rest[..end].has(&[Dash])) {
                    Some(end) => tokens[at + 1 + end].word = Bar,
                    None => continue,
                }
                Bar
            }
            ([.., left], [sign, right, ..])
                if is_operand(left)
                    && (left.end() == sign.start) == (sign.end() == right.start) =>
            {
                match sign.text {
                    "*" | "·" if right.text != "*" && !right.is_relation() => Times,
                    "/" => Divide,
                    _ => continue,
                }
            }
            _ => continue,
        };
        tokens[at].word = operator;
    }
}

/// The number that two words make together: "twenty-one", "二十".
fn compound(first: &Token<'_>, second: &Token<'_>) -> Option<u32> {
    match (first.value, second.value) {
        (tens, units) if !first.spells(tens) || !second.spells(units) => None,
        (10..=90, 1..=9) if first.value.is_multiple_of(10) => Some(first.value + second.value),
        (2..=9, 10 | 100 | 1000) => Some(first.value * second.value),
        _ => None,
    }
}

/// Atoms that make one token, and how many: a time, date, percentage, handle or web address, which
/// is only talk, a number with a mark for its thousands, or a decimal.
fn joined(text: &str, atoms: &[Atom]) -> Option<(usize, Word, u32)> {
    let touching = |most: usize| {
        let pairs = atoms.windows(2).take(most);
        1 + pairs.take_while(|pair| pair[0].span.end == pair[1].span.start).count()
    };
    let (before, rest) = text.as_bytes().split_at(atoms[0].span.start);
    if rest.starts_with(b"http") || rest.starts_with(b"www.") {
        return Some((touching(usize::MAX), Chat, 0));
    }
    if let [b'@' | b'#', name @ ..] = rest
        && name.first().is_some_and(u8::is_ascii_alphabetic)
    {
        let length = name.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let end = atoms[0].span.end + length.count();
        return Some((atoms.iter().take_while(|atom| atom.span.start < end).count(), Chat, 0));
    }
    // "tomo_88".
    if atoms[0].class == Class::Figures
        && before.ends_with(b"_")
        && before.iter().rev().nth(1).is_some_and(u8::is_ascii_lowercase)
    {
        return Some((1, Chat, 0));
    }
    let figures = |index: usize| match atoms.get(index) {
        Some(atom) if atom.class == Class::Figures && index < touching(4) => atom.span.len(),
        _ => 0,
    };
    let sign = |index: usize| text.as_bytes()[atoms[index].span.start];
    let number = |index: usize| text[atoms[index].span.clone()].parse::<u32>().ok();
    let is_within = || before.ends_with(b" ") && !text[atoms[2].span.end..].starts_with(':');
    Some(match (figures(0), figures(2), figures(4)) {
        (1 | 2, 1 | 2, 2 | 4) | (4, 2, 2) if sign(1) == sign(3) && b"/.-:".contains(&sign(1)) => {
            (5, Chat, 0)
        }
        // A log's stamp makes no talk of its line.
        (1 | 2, 2, _) if sign(1) == b':' && before == b"[" => (3, Filler, 0),
        (1 | 2, 2, _) if sign(1) == b':' => (3, Chat, 0),
        (1 | 2, 3, 0) if (sign(1) == b',' || sign(1) == b'.' && figures(0) == 2) && is_within() => {
            (3, Number, 1000 * number(0)? + number(2)?)
        }
        (1 | 2, 1 | 2, 0) if sign(1) == b'.' && is_within() => (3, Maths, 0),
        (1.., ..) if rest.get(figures(0)) == Some(&b'%') => (2, Chat, 0),
        _ => return None,
    })
}
