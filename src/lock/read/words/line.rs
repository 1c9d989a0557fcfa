//! A line as tokens, in the language that knows most of its words.

use super::Token;
use super::lexicon;
use super::spelling::{Class, atoms};
use super::tokens::tokens;

const LANGUAGES: usize = lexicon::LANGUAGES.len();

#[derive(Clone, Default)]
pub struct Line<'a> {
    pub number: usize,
    /// Earlier than `number` if it was gathered from several lines.
    pub first: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// The symbols of its guesses. A guess's token has its index for a value.
    pub guesses: Vec<String>,
    /// Whether it is numbered as an item of a list.
    pub is_listed: bool,
    /// Whether it names the columns of a table, or has no more to give for another reason.
    pub is_spent: bool,
    /// The number of wheels, if it states it.
    pub wheels: Option<usize>,
    /// Whether it calls the code a number of that many digits.
    pub is_of_number: bool,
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
                first: *number,
                text,
                tokens: tokens(text, best(known)),
                ..Self::default()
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

    /// The same, with the fillers that lead into them.
    pub fn sentence(&self, tokens: &[Token<'_>]) -> &'a str {
        let Some(first) = tokens.iter().find(|it| !it.text.is_empty()) else { return self.text };
        let ends = self.tokens.iter().map(Token::end).filter(|&end| end <= first.start);
        let end = first.start + self.excerpt(tokens).len();
        self.text.get(ends.max().unwrap_or(0)..end).unwrap_or(self.text).trim()
    }
}

/// The first language with the highest score.
fn best(scores: [usize; LANGUAGES]) -> usize {
    (0..LANGUAGES).fold(0, |best, next| if scores[next] > scores[best] { next } else { best })
}

fn known_words(text: &str) -> [usize; LANGUAGES] {
    let (atoms, key) = atoms(text);
    let mut known = [0; LANGUAGES];
    // In an equation, a single letter is no word.
    let shortest = if text.contains('=') { 2 } else { 1 };
    let words = atoms.iter().filter(|atom| matches!(atom.class, Class::Letters | Class::Character));
    for atom in words.filter(|atom| atom.span.len() >= shortest) {
        for (language, count) in known.iter_mut().enumerate() {
            *count += usize::from(lexicon::longest(language, &key[atom.key_start..]).is_some());
        }
    }
    known
}
