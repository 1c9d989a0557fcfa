//! Tables of phrases. A row is `name: pattern => meaning # example`, and each table says what its
//! names and meanings are. A pattern is a slot for each token:
//!
//! | Slot | Takes |
//! |---|---|
//! | `Digit`, `Digit.Whole`, `Number=1` | A word of that meaning, shade or value, from `word.rs` |
//! | `MARKS` | A word of that class, from `word.rs` |
//! | `Figure`, `Break`, `_` | A token that passes that one of the [`TESTS`] |
//! | `'+'` | A token with just that text |
//! | `wheel` | In the grammar, a phrase of that name |
//! | `Is\|Has`, `!Is\|Has` | Either, or any token but those |
//! | `Of?`, `Of*` | One or none, or any number |
//! | `>Of`, `<Of`, `<Edge` | Nothing: it only looks at the next token or the last, or finds none |
//! | `$Number` | The same, and hands it to the meaning |
//!
//! Where a table is searched, ` & ` joins patterns that must all be found, and `no` starts one
//! that must not be.

use super::token::Token;
use super::word::{CLASSES, Shade, Word};

/// Gives the value of a token that passes.
type Test = fn(&Token<'_>) -> Option<u32>;

const TESTS: &[(&str, Test)] = &[
    ("_", |it| Some(it.value)),
    ("Figure", |it| (it.figures() == 1).then_some(it.value)),
    ("TwoFigures", |it| (it.figures() == 2).then_some(it.value)),
    ("Long", |it| (it.figures() > 2).then_some(it.value)),
    ("Spelled", |it| it.is_spelled().then_some(it.value)),
    ("Break", |it| it.starts_line().then_some(0)),
    ("Touching", |it| it.gap.is_empty().then_some(0)),
    ("Small", |it| it.is_small().then_some(0)),
    ("Capital", |it| it.text.parse().ok().filter(char::is_ascii_uppercase).map(u32::from)),
    ("Hue", |it| it.colour().map(u32::from)),
    // "c" or "IV", as a list is numbered.
    ("Item", |it| {
        let is_roman = it.text.bytes().all(|byte| b"IVXivx".contains(&byte));
        (is_roman || matches!(it.text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z'])).then_some(0)
    }),
    // "B" or "CBA", with a hexadecimal figure from 1 for each wheel.
    ("Letters", |it| {
        let is_name =
            it.text.len() == 1 || it.text.len() <= 8 && !it.text.contains(char::is_lowercase);
        let wheel =
            |letter: char| letter.to_digit(18)?.checked_sub(9).filter(|&it| it > 0 && is_name);
        it.text.chars().try_fold(0, |all, letter| Some(all << 4 | wheel(letter)?))
    }),
];

/// Gives the value of a token that fits. At the edge of the text it is given no token.
type Choice = Box<dyn Fn(Option<&Token<'_>>) -> Option<u32> + Send + Sync>;

pub struct Slot {
    choices: Vec<Choice>,
    pub phrases: Vec<&'static str>,
    is_negated: bool,
    /// For a slot that only looks: how far back, 0 or 1.
    pub looks: Option<usize>,
    pub is_optional: bool,
    pub repeats: bool,
    pub is_captured: bool,
}

pub struct Row {
    pub name: &'static str,
    /// Each with whether it must be found.
    patterns: Vec<(bool, Vec<Slot>)>,
    pub meaning: &'static str,
}

pub struct Table {
    pub rows: Vec<Row>,
}

/// What stands beside `name` in a list of pairs.
pub fn look_up<T: Copy>(pairs: &[(&str, T)], name: &str) -> Option<T> {
    pairs.iter().find(|(own, _)| *own == name).map(|&(_, value)| value)
}

fn choice(name: &'static str) -> Option<Choice> {
    fn when(fits: impl Fn(&Token<'_>) -> bool + Send + Sync + 'static) -> Option<Choice> {
        Some(Box::new(move |token| token.filter(|it| fits(it)).map(|it| it.value)))
    }
    if let Some(text) = name.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')) {
        let text = if text == "bar" { "|" } else { text };
        return when(move |it| it.text.eq_ignore_ascii_case(text));
    } else if let Some(test) = look_up(TESTS, name) {
        return Some(Box::new(move |token| test(token?)));
    } else if let Some(class) = look_up(CLASSES, name) {
        return when(move |it| it.is(class));
    } else if name == "Edge" {
        return Some(Box::new(|token| token.is_none().then_some(0)));
    }
    let (name, value) = name.split_once('=').map_or((name, None), |it| (it.0, it.1.parse().ok()));
    let (name, shade) = name.split_once('.').map_or((name, None), |it| (it.0, Some(it.1)));
    let (word, shade) =
        (Word::named(name)?, shade.map_or(Some(None), |it| Shade::named(it).map(Some))?);
    when(move |it| {
        it.word == word
            && it.shade == shade.unwrap_or(it.shade)
            && it.value == value.unwrap_or(it.value)
    })
}

impl Slot {
    fn new(text: &'static str) -> Self {
        let names = text.trim_start_matches(['$', '<', '>', '!']).trim_end_matches(['?', '*']);
        let (phrases, words): (Vec<_>, Vec<_>) =
            names.split('|').partition(|it| it.starts_with(char::is_lowercase));
        let choices: Vec<_> = words.iter().copied().filter_map(choice).collect();
        debug_assert_eq!(choices.len(), words.len(), "{text}");
        Self {
            choices,
            phrases,
            is_negated: text.trim_start_matches(['<', '>']).starts_with('!'),
            looks: [">", "<"].iter().position(|it| text.starts_with(it)),
            is_optional: text.ends_with(['?', '*']),
            repeats: text.ends_with('*'),
            is_captured: text.starts_with('$'),
        }
    }

    /// The value of the token that it takes or looks at from `at`, if that fits.
    pub fn value(&self, tokens: &[Token<'_>], at: usize) -> Option<u32> {
        let token = tokens.get(at.wrapping_sub(self.looks.unwrap_or(0)));
        if token.is_none() && self.looks.is_none() {
            return None;
        }
        let value = self.choices.iter().find_map(|choice| choice(token));
        if self.is_negated { value.xor(Some(0)) } else { value }
    }
}

/// Where `slots` end, if they fit the tokens from `at`. Each takes as much as it can.
fn end(slots: &[Slot], tokens: &[Token<'_>], at: usize) -> Option<usize> {
    let Some((slot, rest)) = slots.split_first() else { return Some(at) };
    if slot.looks.is_some() {
        return slot.value(tokens, at).and_then(|_| end(rest, tokens, at));
    }
    let most = if slot.repeats { Table::MOST_REPEATS } else { 1 };
    let fitting = (at..at + most).take_while(|&it| slot.value(tokens, it).is_some()).count();
    let least = usize::from(!slot.is_optional);
    (least..=fitting).rev().find_map(|taken| end(rest, tokens, at + taken))
}

impl Row {
    fn new(line: &'static str) -> Option<Self> {
        let line = line.split_once(" # ")?.0;
        let (line, meaning) = line.split_once(" =>").unwrap_or((line, ""));
        let (name, patterns) = line.split_once(": ")?;
        let pattern = |text: &'static str| {
            let slots = text.strip_prefix("no ").unwrap_or(text).split_whitespace();
            (!text.starts_with("no "), slots.map(Slot::new).collect())
        };
        let patterns = patterns.split(" & ").map(pattern).collect();
        Some(Self { name, patterns, meaning: meaning.trim() })
    }

    pub fn slots(&self) -> &[Slot] {
        &self.patterns[0].1
    }

    /// Where it ends, if it starts at `at`.
    pub fn end(&self, tokens: &[Token<'_>], at: usize) -> Option<usize> {
        end(self.slots(), tokens, at)
    }

    pub fn is_in(&self, tokens: &[Token<'_>]) -> bool {
        let is_found = |slots| (0..=tokens.len()).any(|at| end(slots, tokens, at).is_some());
        self.patterns.iter().all(|(is_wanted, slots)| is_found(slots) == *is_wanted)
    }
}

impl Table {
    /// No slot repeats more often, so that no text is slow to search.
    pub const MOST_REPEATS: usize = 30;

    pub fn new(text: &'static str) -> Self {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let rows: Vec<_> = lines.clone().filter_map(Row::new).collect();
        debug_assert_eq!(lines.clone().find(|it| Row::new(it).is_none()), None);
        Self { rows }
    }

    pub fn named(&self, name: &'static str) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.name == name)
    }

    /// The furthest that a row of that name reaches from `at`.
    pub fn end(&self, name: &'static str, tokens: &[Token<'_>], at: usize) -> Option<usize> {
        self.named(name).filter_map(|row| row.end(tokens, at)).max()
    }

    /// Whether a row of that name is found among the tokens.
    pub fn finds(&self, name: &'static str, tokens: &[Token<'_>]) -> bool {
        self.named(name).any(|row| row.is_in(tokens))
    }
}
