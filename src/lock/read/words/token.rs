//! A word as it stands in its line, and runs of them.

use super::word::{Shade, Word};

/// A word, phrase, number or sign.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub word: Word,
    pub shade: Shade,
    /// The shade of a filler that stood before it.
    pub lead: Shade,
    /// A number's value, a position counted from 0, or a colour's initial.
    pub value: u32,
    pub text: &'a str,
    /// Where `text` starts in its line.
    pub start: usize,
}

impl Token<'_> {
    /// A token that the text only implies.
    pub fn implied(word: Word, value: u32) -> Self {
        Self { word, shade: Shade::Plain, lead: Shade::Plain, value, text: "", start: 0 }
    }

    pub fn is(&self, words: &[Word]) -> bool {
        words.contains(&self.word)
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// How many figures it is written with: none, if it is anything but figures.
    pub fn figures(&self) -> usize {
        if self.text.bytes().all(|byte| byte.is_ascii_digit()) { self.text.len() } else { 0 }
    }

    /// Whether it is this number, in a word.
    pub fn spells(&self, number: u32) -> bool {
        self.word == Word::Number && self.value == number && self.figures() == 0
    }

    /// The capital letter that is all of its text.
    pub fn capital(&self) -> Option<u8> {
        self.text.bytes().next().filter(|byte| self.text.len() == 1 && byte.is_ascii_uppercase())
    }

    /// The symbol for a colour: its emoji, or its initial.
    pub fn colour(&self) -> Option<char> {
        let initial = char::from_u32(self.value).filter(char::is_ascii_uppercase);
        let emoji = self.text.chars().next().filter(|&it| it >= '⚪' && !it.is_alphabetic());
        initial.or(emoji).filter(|_| self.is(&[Word::Colour, Word::Bull, Word::Cow]))
    }

    /// Whether it compares two sides, as a sign.
    pub fn is_relation(&self) -> bool {
        use Word::*;
        self.is(&[Is, More, Less, AtLeast, AtMost, Different])
            && self.text.starts_with(['=', '<', '>', '!', '≤', '≥', '≠', '\\'])
    }
}

/// Words, and the words that they come to.
pub type Rewrite = (&'static [Word], &'static [Word]);

/// Questions about a run of tokens.
pub trait Run<'a> {
    fn find(&self, words: &[Word]) -> Option<usize>;
    fn has(&self, words: &[Word]) -> bool;
    fn has_shade(&self, shade: Shade) -> bool;
    /// Whether there is a token at `index`, and it is one of `words`.
    fn at(&self, index: usize, words: &[Word]) -> bool;
    /// Whether the token before `index` is one of `words`.
    fn before(&self, index: usize, words: &[Word]) -> bool;
    /// Whether one of `first` comes just before one of `second`.
    fn has_pair(&self, first: &[Word], second: &[Word]) -> bool;
    /// Whether it starts with just these words, in order.
    fn opens(&self, words: &[Word]) -> bool;
    /// Whether it is just these words, in order.
    fn reads(&self, words: &[Word]) -> bool;
    /// From its first token that is none of `words`.
    fn past(&self, words: &[Word]) -> &Self;
    fn without(&self, words: &[Word]) -> Vec<Token<'a>>;
    /// After each rewrite in turn. A word that is on both sides of one keeps its token.
    fn rewritten(&self, rewrites: &[Rewrite]) -> Vec<Token<'a>>;
}

// The grammar calls these hundreds of times: inlined, they cost the page kilobytes.
impl<'a> Run<'a> for [Token<'a>] {
    fn find(&self, words: &[Word]) -> Option<usize> {
        self.iter().position(|token| token.is(words))
    }

    fn has(&self, words: &[Word]) -> bool {
        self.find(words).is_some()
    }

    fn has_shade(&self, shade: Shade) -> bool {
        self.iter().any(|token| token.shade == shade)
    }

    fn at(&self, index: usize, words: &[Word]) -> bool {
        self.get(index).is_some_and(|token| token.is(words))
    }

    fn before(&self, index: usize, words: &[Word]) -> bool {
        self.at(index.wrapping_sub(1), words)
    }

    fn has_pair(&self, first: &[Word], second: &[Word]) -> bool {
        self.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second))
    }

    fn opens(&self, words: &[Word]) -> bool {
        self.len() >= words.len() && self.iter().zip(words).all(|(token, &word)| token.word == word)
    }

    fn reads(&self, words: &[Word]) -> bool {
        self.len() == words.len() && self.opens(words)
    }

    fn past(&self, words: &[Word]) -> &Self {
        &self[self.iter().take_while(|token| token.is(words)).count()..]
    }

    fn without(&self, words: &[Word]) -> Vec<Token<'a>> {
        self.iter().filter(|token| !token.is(words)).copied().collect()
    }

    fn rewritten(&self, rewrites: &[Rewrite]) -> Vec<Token<'a>> {
        let mut tokens = self.to_vec();
        for &(from, to) in rewrites {
            let mut done = Vec::new();
            for &token in &tokens {
                done.push(token);
                let start = done.len().saturating_sub(from.len());
                if done[start..].opens(from) {
                    let old = done.split_off(start);
                    for &word in to {
                        done.push(old.find(&[word]).map_or(Token::implied(word, 0), |at| old[at]));
                    }
                }
            }
            tokens = done;
        }
        tokens
    }
}
