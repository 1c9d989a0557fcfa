//! Cutting a text into tokens, each line in the language that knows most of its words.

use super::lexicon::{self, Entry, LANGUAGES};
use super::spelling::{Atom, Class, Cleaned, atoms};
use super::token::Token;
use super::word::Shade;
use super::word::Word::{self, *};

/// In known words. A few cannot tell Spanish from Portuguese, but the whole post can.
const MAIN_LANGUAGE_LEAD: usize = 2;

type Scores = [usize; LANGUAGES.len()];

pub fn tokens(cleaned: &Cleaned) -> Vec<Token<'_>> {
    let text = cleaned.text.as_str();
    let (atoms, key) = atoms(text);
    let gap = |left: &Atom, right: &Atom| &text[left.span.end..right.span.start];
    let lines: Vec<_> = atoms.chunk_by(|left, right| !gap(left, right).contains('\n')).collect();
    let mut tokens: Vec<Token<'_>> = Vec::new();
    let (mut at, mut line_end) = (0, 0);
    for (line, language) in lines.iter().zip(languages(text, &lines, &key)) {
        line_end += line.len();
        // A phrase may run on into a line that starts with a small letter.
        let is_fresh = |next: &&Atom| !text[next.span.start..].starts_with(char::is_lowercase);
        let reach = atoms.get(line_end).filter(is_fresh).map_or(key.len(), |it| it.key_start);
        while at < line_end {
            let gap_start = at.checked_sub(1).map_or(0, |last| atoms[last].span.end);
            let start = atoms[at].span.start;
            let (length, meanings) = next(text, &atoms[at..], &key[..reach], language);
            let mut gap = &text[gap_start..start];
            // A tag that was left out of a line's start goes with its first token.
            let origin = cleaned.origins[gap.rfind('\n').map_or(start, |it| gap_start + it)];
            for meaning in meanings {
                let text = &text[start..atoms[at + length - 1].span.end];
                add(&mut tokens, Token { text, gap, origin, ..meaning });
                gap = "";
            }
            at += length;
        }
    }
    tokens
}

fn languages(text: &str, lines: &[&[Atom]], key: &str) -> Vec<usize> {
    let known_words = |line: &&[Atom]| -> Scores {
        // A single letter is no word in an equation, in "A-F" or in "1A2B".
        let has_equation = line.iter().any(|it| key[it.key_start..].starts_with('='));
        let binds = |next: char| next == '-' || next.is_ascii_digit();
        let is_bound = |atom: &Atom| {
            text[..atom.span.start].ends_with(binds) || text[atom.span.end..].starts_with(binds)
        };
        let is_word = |atom: &&Atom| {
            matches!(atom.class, Class::Letters | Class::Character)
                && (atom.span.len() > 1 || !has_equation && !is_bound(atom))
        };
        std::array::from_fn(|language| {
            let is_known = |it: &&Atom| lexicon::longest(language, &key[it.key_start..]).is_some();
            line.iter().filter(is_word).filter(is_known).count()
        })
    };
    let best = |scores: &Scores| (0..scores.len()).rev().max_by_key(|&it| scores[it]).unwrap_or(0);
    let scored: Vec<_> = lines.iter().map(known_words).collect();
    let main = best(&std::array::from_fn(|language| scored.iter().map(|it| it[language]).sum()));
    let choose = |mut scores: Scores| {
        if scores[main] > 0 || scores[best(&scores)] < MAIN_LANGUAGE_LEAD {
            scores[main] += MAIN_LANGUAGE_LEAD;
        }
        best(&scores)
    };
    scored.into_iter().map(choose).collect()
}

/// How many of `atoms` go together, and what they mean: two things, if two words ran together.
fn next(text: &str, atoms: &[Atom], key: &str, language: usize) -> (usize, Vec<Token<'static>>) {
    let listed = |it: &Entry| Token { shade: it.shade, ..Token::implied(it.word, it.value) };
    let rest = &key[atoms[0].key_start..];
    if let Some((length, word, value)) = joined(text, atoms) {
        return (length, vec![Token::implied(word, value)]);
    } else if let Some(entry) = lexicon::longest(language, rest) {
        return (entry.key.matches(' ').count(), vec![listed(entry)]);
    }
    let own = rest.split_inclusive(' ').next().unwrap_or(rest);
    let meaning = match atoms[0].class {
        Class::Figures => Token::implied(Number, own.trim().parse().unwrap_or(u32::MAX)),
        Class::Sign if own.starts_with(is_mathematical) => Token::implied(Maths, 0),
        Class::Sign => Token::implied(Sign, 0),
        _ if let Some(entry) = lexicon::corrected(language, own) => listed(entry),
        _ if let Some(both) = lexicon::parted(language, own) => {
            return (1, both.map(listed).into());
        }
        _ => Token::implied(Unknown, 0),
    };
    (1, vec![meaning])
}

fn add<'a>(tokens: &mut Vec<Token<'a>>, token: Token<'a>) {
    match tokens.last_mut() {
        Some(last) if let Some(value) = compound(last, &token) => last.value = value,
        // "The tens place" judges no guess.
        Some(last) if last.shade == Shade::Value && token.word == Place => {
            tokens.push(Token { word: Digit, shade: Shade::Singular, ..token })
        }
        _ => tokens.push(token),
    }
}

fn is_mathematical(sign: char) -> bool {
    matches!(sign, '\u{2200}'..='\u{22FF}' | '\u{2A00}'..='\u{2AFF}' | '⁰'..='₟' | '⅐'..='⅟' | '¼' | '¾')
}

/// The number that two words make together: "twenty-one", "二十".
fn compound(first: &Token<'_>, second: &Token<'_>) -> Option<u32> {
    match (first.value, second.value) {
        _ if !first.is_spelled() || !second.is_spelled() || second.starts_line() => None,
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
        (1 | 2, 2, _) if sign(1) == b':' && before.ends_with(b"[") => (3, Filler, 0),
        (1 | 2, 2, _) if sign(1) == b':' => (3, Chat, 0),
        (1 | 2, 3, 0) if (sign(1) == b',' || sign(1) == b'.' && figures(0) == 2) && is_within() => {
            (3, Number, 1000 * number(0)? + number(2)?)
        }
        (1 | 2, 1 | 2, 0) if sign(1) == b'.' && is_within() => (3, Maths, 0),
        (1.., ..) if rest.get(figures(0)) == Some(&b'%') => (2, Chat, 0),
        _ => return None,
    })
}
