//! A line as tokens, in the language that knows most of its words.

use super::lexicon::{self, LANGUAGES};
use super::spelling::{Atom, Class, atoms};
use super::word::Word::*;
use super::word::{Run, Token};

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// The symbols of its guesses. A guess's token has its index for a value.
    pub guesses: Vec<String>,
    /// Whether it is numbered as an item of a list.
    pub is_listed: bool,
    /// Whether it names the columns of a table.
    pub is_heading: bool,
    /// The number of wheels, if it states it.
    pub wheels: Option<usize>,
    /// The symbols on them, if it states them.
    pub alphabet: Option<String>,
}

impl<'a> Line<'a> {
    /// Each of the numbered `texts`.
    pub fn all(texts: &'a [(usize, String)]) -> Vec<Self> {
        let mut overall = [0; LANGUAGES];
        let mut scored = Vec::new();
        for (_, text) in texts {
            let known = known_words(text);
            overall.iter_mut().zip(known).for_each(|(total, count)| *total += count);
            scored.push(known);
        }
        // A few words cannot tell Spanish from Portuguese, but the whole riddle can.
        let main = best(overall);
        let mut lines = Vec::new();
        for ((number, text), mut known) in texts.iter().zip(scored) {
            known[main] += usize::from(known[main] > 0 || known[best(known)] == 0) * 2;
            lines.push(Self {
                number: *number,
                text,
                tokens: tokens(text, best(known)),
                guesses: Vec::new(),
                is_listed: false,
                is_heading: false,
                wheels: None,
                alphabet: None,
            });
        }
        lines
    }

    /// What stands between two of its tokens.
    pub fn between(&self, left: &Token<'_>, right: &Token<'_>) -> &'a str {
        self.text.get(left.end()..right.start).unwrap_or_default()
    }

    /// Its text from the first of `tokens` to the last.
    pub fn excerpt(&self, tokens: &[Token<'_>]) -> &'a str {
        let mut written = tokens.iter().filter(|token| !token.text.is_empty());
        let Some(first) = written.next() else { return self.text };
        let last = written.next_back().unwrap_or(first);
        self.text.get(first.start..last.end()).unwrap_or(self.text)
    }
}

/// The first language with the highest score.
fn best(scores: [usize; LANGUAGES]) -> usize {
    (0..LANGUAGES).fold(0, |best, next| if scores[next] > scores[best] { next } else { best })
}

fn known_words(text: &str) -> [usize; LANGUAGES] {
    let (atoms, key) = atoms(text);
    let mut known = [0; LANGUAGES];
    for atom in atoms.iter().filter(|atom| matches!(atom.class, Class::Letters | Class::Character))
    {
        for (language, count) in known.iter_mut().enumerate() {
            *count += usize::from(lexicon::longest(language, &key[atom.key_start..]).is_some());
        }
    }
    known
}

fn tokens(text: &str, language: usize) -> Vec<Token<'_>> {
    let (atoms, key) = atoms(text);
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let mut rest = &atoms[..];
    while let [atom, after @ ..] = rest {
        let own_key = &key[atom.key_start..after.first().map_or(key.len(), |next| next.key_start)];
        let entry = lexicon::longest(language, &key[atom.key_start..]);
        let (length, word, value) = match (stamp_length(text, rest), entry, atom.class) {
            (length @ 1.., ..) => (length, Chat, 0),
            (_, Some(entry), _) => {
                (entry.key.bytes().filter(|&byte| byte == b' ').count(), entry.word, entry.value)
            }
            (.., Class::Figures) => {
                (1, Number, text[atom.span.clone()].parse().unwrap_or(u32::MAX))
            }
            // Elsewhere a star is emphasis or a bullet.
            _ if own_key == "* " && is_product(text, &tokens, atom) => (1, Times, 0),
            (.., Class::Sign) => (1, Filler, 0),
            _ => lexicon::corrected(language, own_key)
                .map_or((1, Unknown, 0), |entry| (1, entry.word, entry.value)),
        };
        let start = atom.span.start;
        let token = Token { word, value, text: &text[start..rest[length - 1].span.end], start };
        match tokens.last_mut().and_then(|last| Some((compound(last, &token)?, last))) {
            Some((value, last)) => last.value = value,
            None => tokens.push(token),
        }
        rest = &rest[length..];
    }
    // "Puzzle No. 12".
    tokens.rewritten(&[
        (&[Chat, No, Stop, Number], &[Chat, Number]),
        (&[Unknown, No, Stop, Number], &[Chat, Number]),
        (&[Label, No, Stop, Number], &[Label, Number]),
    ])
}

fn is_product(text: &str, before: &[Token<'_>], star: &Atom) -> bool {
    let bytes = text.as_bytes();
    let is_spaced = |index: usize| bytes.get(index).map(|&byte| byte == b' ');
    before.at(before.len().wrapping_sub(1), &[Number, Nth, NthLast, Digit, A, Unknown])
        && before.iter().rev().take(12).any(|token| token.text == "=")
        && is_spaced(star.span.start.wrapping_sub(1)) == is_spaced(star.span.end)
}

/// The number that two words make together: "twenty-one", "二十".
fn compound(first: &Token<'_>, second: &Token<'_>) -> Option<u32> {
    let is_spelled = |token: &Token<'_>| token.word == Number && token.figures() == 0;
    match (first.value, second.value) {
        _ if !is_spelled(first) || !is_spelled(second) => None,
        (10 | 20 | 30, 1..=9) => Some(first.value + second.value),
        (2..=3, 10) => Some(first.value * 10),
        _ => None,
    }
}

/// How many atoms make a time, date, long decimal, percentage, handle or web address, which counts nothing.
fn stamp_length(text: &str, atoms: &[Atom]) -> usize {
    let touching = |most: usize| {
        let pairs = atoms.windows(2).take(most);
        1 + pairs.take_while(|pair| pair[0].span.end == pair[1].span.start).count()
    };
    let rest = &text.as_bytes()[atoms[0].span.start..];
    if rest.starts_with(b"http") || rest.starts_with(b"www.") {
        return touching(usize::MAX);
    }
    if let [b'@' | b'#', name @ ..] = rest
        && name.first().is_some_and(u8::is_ascii_alphabetic)
    {
        let length = name.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let end = atoms[0].span.end + length.count();
        return atoms.iter().take_while(|atom| atom.span.start < end).count();
    }
    let figures = |index: usize| match atoms.get(index) {
        Some(atom) if atom.class == Class::Figures && index < touching(4) => atom.span.len(),
        _ => 0,
    };
    let sign = |index: usize| text.as_bytes()[atoms[index].span.start];
    match (figures(0), figures(2), figures(4)) {
        (1 | 2, 1 | 2, 2 | 4) | (4, 2, 2) if sign(1) == sign(3) && b"/.-:".contains(&sign(1)) => 5,
        (1 | 2, 2, _) if sign(1) == b':' => 3,
        (2, 3, 0)
            if b".,".contains(&sign(1))
                && !text[atoms[2].span.end..].starts_with([',', ':'])
                && atoms[0].span.start > 0 =>
        {
            3
        }
        (1.., ..) if rest.get(figures(0)) == Some(&b'%') => 2,
        _ => 0,
    }
}
