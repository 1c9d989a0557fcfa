//! What one typed line says.

use super::words::{
    BUFFER, CAPTION, CODES, DAEMON, GRID, HAS_DIGIT, INITIALS, NAME, NUMBER, PAIR, REWARD, ROW,
    SINGLE, TELLTALE, Token, USUAL, all, any, count, length,
};
use crate::breach::{Code, Error};
use crate::common::message::Message;

pub enum LineKind {
    /// A row of the grid or a daemon. One with a daemon's name or a reward can only be a daemon.
    Codes {
        codes: Vec<Code>,
        is_daemon: bool,
        reward: Option<i32>,
    },
    /// Bare numbers, whose place tells what they are.
    Numbers(Vec<i32>),
    Rewards(Vec<i32>),
    Buffer(i32),
    GridHeading,
    DaemonsHeading,
    Ignored,
    /// It is passed over without a warning, as our own captions are.
    Nothing,
}

/// How much a line speaks for the text being a board, or against.
pub fn vote_for_board(words: &[Token]) -> i32 {
    let is_coded = all(words, CODES | INITIALS) && !all(words, NUMBER);
    let is_row = is_coded && length(words) >= 4 && any(words, HAS_DIGIT);
    let is_run = count(words, USUAL) > 1 && any(words, TELLTALE);
    if is_row || is_run || (any(words, BUFFER | DAEMON) && words.len() < 3) {
        2
    } else {
        -i32::from(any(words, HAS_DIGIT) && length(words) > 2)
    }
}

/// `55` is one code or two, so the whole text decides whether codes are given by their initials.
pub fn vote_for_initials(words: &[Token]) -> i32 {
    if all(words, INITIALS) {
        i32::from(!all(words, USUAL) && (!all(words, NUMBER) || length(words) > 3))
    } else {
        -i32::from(any(words, TELLTALE) || (all(words, CODES) && !all(words, NUMBER)))
    }
}

/// 1 for a line that can only be initials, such as `15B`, unlike `15 55`.
pub fn vote_against_pairs(words: &[Token]) -> i32 {
    i32::from(all(words, INITIALS) && !all(words, PAIR))
}

/// The mark that parts several runs on a line, as in `1C 55, BD E9` but not `1C, 55, BD, E9`.
pub fn divider(words: &[Token]) -> Option<u8> {
    b"]/;|,".iter().copied().find(|&mark| {
        let is_run = |part: &[Token]| part.len() < words.len() && count(part, USUAL) > 1;
        words.chunk_by(|_, next| !next.follows(mark)).all(is_run)
    })
}

#[derive(Default)]
pub struct Reader {
    pub by_initials: bool,
    /// Under our own headings, any two characters are a code.
    pub is_printed: bool,
    has_codes: bool,
    /// The last line was "Buffer" alone.
    awaits_buffer: bool,
}

impl Reader {
    pub fn read(&mut self, words: &[Token]) -> Result<LineKind, Message> {
        let numbers: Vec<i32> = words.iter().filter_map(Token::number).collect();
        let is_numbers = numbers.len() == words.len();
        let (label, rest) = words.split_at(label_length(words));
        if any(words, BUFFER) || (std::mem::take(&mut self.awaits_buffer) && is_numbers) {
            self.awaits_buffer = label.is_empty() && !any(words, HAS_DIGIT);
            return match numbers[..] {
                [slots] if slots >= 0 && !any(words, TELLTALE) => Ok(LineKind::Buffer(slots)),
                [] if self.awaits_buffer => Ok(LineKind::Nothing),
                _ => Err(message!("board-bad-buffer")),
            };
        }
        match words {
            [first, ..] if first.is(CAPTION) => return Ok(LineKind::Nothing),
            [first, values @ ..] if first.is(REWARD) && any(values, NUMBER) => {
                let rewards = (numbers.len() == values.len()).then_some(LineKind::Rewards(numbers));
                return rewards.ok_or_else(|| message!("board-not-whole"));
            }
            &[Token { text: &[across @ b'2'..=b'9', b'X', down @ b'2'..=b'9'], .. }] => {
                return Ok(LineKind::Numbers(vec![(across - b'0').into(), (down - b'0').into()]));
            }
            _ if is_numbers && self.is_bare_numbers(words) => {
                return Ok(LineKind::Numbers(numbers));
            }
            _ => {}
        }
        let (rest, reward) = without_reward(rest);
        // The reward may be in the label instead, as in "Sequence 1 (15 points):".
        let reward =
            reward.or(label.iter().rev().find_map(Token::number).filter(|_| any(label, REWARD)));
        let codes = self.codes(label, self.without_version(rest))?;
        self.has_codes |= !codes.is_empty();
        Ok(if !codes.is_empty() {
            LineKind::Codes { codes, is_daemon: reward.is_some() || any(words, DAEMON), reward }
        } else if any(words, GRID) {
            LineKind::GridHeading
        } else if any(words, DAEMON) {
            LineKind::DaemonsHeading
        } else {
            LineKind::Ignored
        })
    }

    /// Whether a line of digits is sizes or a reward, rather than codes such as `55 55`.
    fn is_bare_numbers(&self, words: &[Token]) -> bool {
        if self.is_printed && all(words, PAIR) {
            false
        } else if self.by_initials && all(words, INITIALS) {
            length(words) <= if self.has_codes { 1 } else { 2 }
        } else {
            !any(words, USUAL) && words.len() <= if all(words, SINGLE) { 3 } else { 2 }
        }
    }

    /// The codes among the words, less any name before or after them. Empty for prose.
    fn codes(&self, label: &[Token], words: &[Token]) -> Result<Vec<Code>, Message> {
        let is_count = matches!(words, [word] if self.is_tag(word));
        let is_announced = any(label, DAEMON | ROW) && !is_count;
        let has_name = any(words, NAME) || (any(label, NAME) && !is_announced);
        let mut codes = Vec::new();
        let mut name: Option<&Token> = None;
        for mut stretch in words.chunk_by(|a, b| !a.is(NAME) && !b.is(NAME)) {
            if any(stretch, NAME) {
                name = stretch.first();
                continue;
            }
            // Beside a name, only unmistakable codes count: not the "TO" of a heading.
            if has_name && !self.is_unmistakable(stretch, name.is_none()) {
                continue;
            }
            match (name, stretch) {
                (Some(name), _) if !codes.is_empty() => return Err(not_a_code(name.as_str())),
                (Some(_), [tag, rest @ ..]) if self.is_tag(tag) => stretch = rest,
                _ => {}
            }
            // Beside a code that is written in full, `55` is one code too.
            let is_in_full = all(stretch, PAIR) && !all(stretch, INITIALS);
            let by_initials =
                (self.by_initials && !is_in_full) || (stretch.len() > 1 && all(stretch, SINGLE));
            if let Some(word) = stretch.iter().find(|word| !word.spell(by_initials, &mut codes)) {
                return Err(not_a_code(word.as_str()));
            }
        }
        Ok(codes)
    }

    fn is_unmistakable(&self, stretch: &[Token], opens_line: bool) -> bool {
        let is_pairs = stretch.len() > 1 && all(stretch, PAIR) && !all(stretch, NUMBER);
        let is_initials = self.by_initials && all(stretch, INITIALS) && length(stretch) > 1;
        any(stretch, USUAL) || is_initials || (is_pairs && (opens_line || any(stretch, HAS_DIGIT)))
    }

    /// Beside the usual codes, "V2" is short for a daemon's name.
    fn without_version<'a>(&self, words: &'a [Token<'a>]) -> &'a [Token<'a>] {
        match words {
            _ if self.is_printed || words.len() < 3 => words,
            [tag, codes @ ..] | [codes @ .., tag] if is_version(tag) && all(codes, USUAL) => codes,
            _ => words,
        }
    }

    /// A daemon's number or version, as in "Datamine V2".
    fn is_tag(&self, word: &Token) -> bool {
        is_version(word) || (word.is(SINGLE) && word.is(NUMBER) && !self.by_initials)
    }
}

fn is_version(word: &Token) -> bool {
    matches!(word.text, [b'V', b'0'..=b'9'])
}

pub fn not_a_code(word: &str) -> Message {
    Error::Code(word.to_owned()).into()
}

/// The words in a leading "Daemon 1:", "Row 2 =", "3." or "4)".
fn label_length(words: &[Token]) -> usize {
    let is_marked = |word: &Token| word.gap.iter().any(|mark| b":=.)".contains(mark));
    let end = words.iter().skip(1).position(is_marked).map_or(0, |at| at + 1);
    let is_label = match words.split_at(end) {
        // A label holds no codes, though it may hold a reward of 55.
        (label, _) if any(label, TELLTALE) || count(label, USUAL) > count(label, REWARD) => false,
        // In "X9:XH:XR" the mark is a separator.
        ([word], [_, rest @ ..]) if word.is(SINGLE | PAIR) => !rest.iter().any(is_marked),
        (label, _) => label.first().is_some_and(|word| word.is(NAME)),
    };
    if is_label { end } else { 0 }
}

/// Parts "1C 55 (15)", "1C 55 = 15" or "1C 55 reward -5" into the codes and the reward.
fn without_reward<'a>(words: &'a [Token<'a>]) -> (&'a [Token<'a>], Option<i32>) {
    let is_marked = |word: &Token| {
        word.is(REWARD) || word.follows(b'(') || word.follows(b'=') || word.gap.starts_with(b": ")
    };
    let (codes, tail) = words.split_at(words.iter().position(is_marked).unwrap_or(0));
    if any(codes, USUAL) && count(tail, NUMBER) == 1 && all(tail, NUMBER | REWARD) {
        return (codes, tail.iter().find_map(Token::number));
    }
    (words, None)
}
