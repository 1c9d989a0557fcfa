//! Everything that could be a guess, however it is spaced.

use std::ops::Range;

use super::LAYOUT;
use crate::common::sort::Arrange;
use crate::lock::model::palette::are_initials;
use crate::lock::{self, Alphabet};
use crate::read::riddle::words::*;

/// In tokens, between two symbols of one guess.
const LONGEST_GAP: usize = 8;
/// In symbols: longer than any lock, so that a guess that is too long is still seen as one.
const LONGEST: usize = 12;
/// How many figures at one end of a row may be counts, and no part of its guess.
const MOST_COUNTS: usize = 2;

/// What guesses are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style<'a> {
    Figures,
    Colours,
    Letters,
    /// The symbols of a lock that our own heading gives.
    Given(&'a Alphabet),
}

#[derive(Clone)]
pub struct Candidate<'a> {
    pub tokens: Range<usize>,
    pub symbols: String,
    pub style: Style<'a>,
    /// Whether it is only one end of a longer row of figures.
    pub is_piece: bool,
    /// Whether the word beside it makes it a name or an amount: "puzzle 214", "500 likes".
    pub is_in_talk: bool,
}

impl Candidate<'_> {
    pub fn length(&self) -> usize {
        self.symbols.chars().count()
    }
}

impl Style<'_> {
    /// The symbols that one token holds.
    fn symbols(self, tokens: &[Token<'_>], at: usize) -> Option<String> {
        let token = &tokens[at];
        let heads_line = || token.starts_line() && tokens.at(at + 1, &[Colon, Dash]);
        let fits = match self {
            Self::Figures => token.figures() > 0,
            Self::Colours if token.word == Unknown && are_initials(token.text) => {
                tokens[..at].iter().rev().take(100).any(|it| it.word == Colour)
            }
            Self::Colours => return token.colour().map(String::from),
            // "RGBY", "B", or a word such as "CODE: one bull" that stands where a guess would.
            Self::Letters if token.text.bytes().all(|it| it.is_ascii_uppercase()) => {
                let is_unshouted = || tokens[at..].iter().take(4).any(Token::is_small);
                token.word == Unknown
                    || token.text.len() == 1 && token.shade != Shade::Own
                    || token.word != Label
                        && (heads_line() || token.starts_line() && is_unshouted())
            }
            Self::Letters => {
                token.word == Unknown && heads_line() && token.is_small() && token.text.is_ascii()
            }
            Self::Given(alphabet) => {
                let is_own = token.text.chars().all(|it| alphabet.symbol(it).is_some());
                return is_own.then(|| token.text.to_owned());
            }
        };
        fits.then(|| token.text.to_ascii_uppercase())
    }
}

/// What parts two symbols, with the spaces that mean nothing left out. `None` if it is words.
fn separator(tokens: &[Token<'_>], left: usize, right: usize) -> Option<String> {
    let (between, gap) = (&tokens[left + 1..right], tokens[right].gap);
    let is_mark = |it: &Token<'_>| it.is(MARKS) || it.is(&[Filler, Sign, And, More, Less]);
    if between.len() > LONGEST_GAP || !between.iter().all(is_mark) {
        return None;
    }
    let marks: String = between.iter().map(|it| it.text).collect();
    let space = match marks.as_str() {
        _ if tokens[left + 1..=right].iter().any(Token::starts_line) => "\n",
        "" if gap.len() > 1 || gap == "\t" => "\t",
        // The space is all that sets off the label in "1. 6.8.2", or the count in "6-8-2 - 1".
        "" | "." | "-" | ")" if !gap.is_empty() => " ",
        _ => "",
    };
    Some(marks + space)
}

/// The indexes of single symbols that are all parted alike, or as in "6, 8 and 2".
pub fn runs(tokens: &[Token<'_>], style: Style<'_>) -> Vec<Vec<usize>> {
    let is_single =
        |&at: &usize| style.symbols(tokens, at).is_some_and(|it| it.chars().count() == 1);
    let singles: Vec<_> = (0..tokens.len()).filter(is_single).collect();
    let (mut runs, mut usual): (Vec<Vec<usize>>, _) = (Vec::new(), None);
    for pair in singles.windows(2) {
        let own = separator(tokens, pair[0], pair[1]);
        let ends_list = usual.as_deref() == Some(",") && tokens[pair[1] - 1].word == And;
        match runs.last_mut() {
            _ if own.is_none() => {}
            Some(run) if own == usual || ends_list => run.push(pair[1]),
            _ => runs.push(pair.into()),
        }
        usual = own;
    }
    runs
}

/// In the order of the text. Some overlap. None is in a worked example or a correction.
pub fn candidates<'a>(tokens: &[Token<'_>], lock: Option<&'a lock::Lock>) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    let own = lock.map(|it| it.alphabet()).filter(|it| !it.is_numeric()).map(Style::Given);
    for style in [own.unwrap_or(Style::Figures), Style::Colours, Style::Letters] {
        let mut add = |places: &[usize], is_piece| {
            let symbols: String = places.iter().flat_map(|&at| style.symbols(tokens, at)).collect();
            let span = places[0]..places[places.len() - 1] + 1;
            let is_talk =
                |at: usize, seam| tokens.at(at, &[Chat, Answer]) && !tokens.breaks_at(seam);
            let is_in_talk =
                is_talk(span.start.wrapping_sub(1), span.start) || is_talk(span.end, span.end);
            if (2..=LONGEST).contains(&symbols.chars().count()) {
                found.push(Candidate { tokens: span, symbols, style, is_piece, is_in_talk });
            }
        };
        (0..tokens.len()).for_each(|at| add(&[at], false));
        let shortest = if matches!(style, Style::Given(_)) { 2 } else { 3 };
        for run in runs(tokens, style).iter().filter(|run| run.len() >= shortest) {
            add(run, false);
            for counts in
                (1..=MOST_COUNTS).filter(|it| style == Style::Figures && run.len() > it + 2)
            {
                add(&run[..run.len() - counts], true);
                add(&run[counts..], true);
            }
        }
    }
    let mut is_example = vec![false; tokens.len()];
    for at in 0..tokens.len() {
        let end = LAYOUT.end("example", tokens, at);
        is_example[at..end.unwrap_or(at)].fill(true);
    }
    found.retain(|it| !is_example[it.tokens.start]);
    found.arrange_by_key(|it| it.tokens.start);
    found
}
