//! Lines that were not plainly read, and messages that say why.

use super::words::word::Word::*;
use super::words::word::{JUDGEMENTS, MARKS};
use super::words::{LANGUAGES, Line, Run, Token};
use crate::common::text::quoted;

pub const GUESS_FORM: &str = "\"682: two digits are right, one in its place and one misplaced\"";
pub const RULE_FORMS: &str = "\"682: one bull, no cows\", \"The digits add up to 14\" or \
                              \"The first digit is twice the third\"";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It gave a clue, on an assumption that only a single code can bear out.
    Assumed,
    /// It may be a clue. One more true clue cannot change a single code, so then it may go.
    Doubted,
    Unread,
}

#[derive(Clone)]
pub struct Note {
    pub standing: Standing,
    /// The line that the message names.
    pub line: usize,
    /// The lines that it takes in, from first to last.
    pub span: (usize, usize),
    /// Why it is unread, or will be if it does not stand.
    pub cause: String,
    /// The words that the cause is about, unless it quotes them itself.
    pub quote: Option<String>,
    pub guess: Option<String>,
    /// Its own words, for when its line has other clues too.
    pub part: String,
}

impl Note {
    pub fn unread(line: &Line<'_>, cause: String) -> Self {
        let guess = Some(&line.guesses).filter(|all| all.len() == 1).map(|all| all[0].clone());
        let span = (line.first, line.number);
        Self {
            standing: Standing::Unread,
            line: line.number,
            span,
            cause,
            quote: None,
            guess,
            part: line.text.to_owned(),
        }
    }

    /// With a `cause` about `text`, and `forms` that would be read.
    pub fn about(self, text: &str, cause: &str, forms: &str) -> Self {
        Self { cause: format!("{cause}. Write it like {forms}"), quote: Some(quoted(text)), ..self }
    }

    pub fn with(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }
}

/// The word or the lack that keeps `words` from being read, if one can be named.
pub fn culprit(words: &[Token<'_>]) -> Option<String> {
    let unknown = words.len() - words.without(&[Unknown]).len();
    let named = words.find(&[Maths]).or(words.find(&[Hedge, Unknown])).map(|at| words[at]);
    Some(match named.filter(|token| !token.text.is_empty()) {
        _ if unknown > 2
            && 4 * unknown >= 3 * words.without(MARKS).without(&[Number, Guess]).len() =>
        {
            let names: Vec<_> = LANGUAGES.iter().map(|it| it.0).collect();
            format!("its words are in none of the languages that are known ({})", names.join(", "))
        }
        Some(Token { word: Maths, text, .. }) => {
            format!("no kind of clue can say {}", quoted(text))
        }
        Some(token) => format!("{} is not understood here", quoted(token.text)),
        None if words.has(&[AtLeast]) && words.has(JUDGEMENTS) => {
            "counts are exact, unless the reading \"at-least\" is chosen".to_owned()
        }
        None if words.has(&[Colour]) => {
            "a colour for each wheel is no verdict that is known".to_owned()
        }
        None if words.without(MARKS).reads(&[Number, Number]) => {
            "its counts need headings, such as \"Guess, Bulls, Cows\"".to_owned()
        }
        None => return None,
    })
}
