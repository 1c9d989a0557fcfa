//! A word as it stands in the text, and runs of them.

use super::word::{Shade, Word};

/// A word, phrase, number or sign.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub word: Word,
    pub shade: Shade,
    /// A number's value, a position counted from 0, or a colour's initial.
    pub value: u32,
    pub text: &'a str,
    /// The space before it, with any line breaks.
    pub gap: &'a str,
    /// Where it starts in the text as typed.
    pub origin: usize,
}

impl Token<'_> {
    /// A token that the text only implies.
    pub fn implied(word: Word, value: u32) -> Self {
        Self { word, shade: Shade::Plain, value, text: "", gap: "", origin: 0 }
    }

    pub fn is(&self, words: &[Word]) -> bool {
        words.contains(&self.word)
    }

    /// How many lines end just before it: 2 after a blank one.
    pub fn breaks(&self) -> usize {
        self.gap.matches('\n').count()
    }

    pub fn starts_line(&self) -> bool {
        self.gap.contains('\n')
    }

    /// Whether a statement may pass over it. Verdicts pass over much more.
    pub fn is_passable(&self) -> bool {
        self.is(&[Word::Filler, Word::Sign]) || self.shade == Shade::The
    }

    pub fn is_small(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }

    /// How many figures it is written with: none, if it is anything but a number in figures.
    pub fn figures(&self) -> usize {
        let is_figures =
            self.word == Word::Number && self.text.bytes().all(|it| it.is_ascii_digit());
        if is_figures { self.text.len() } else { 0 }
    }

    /// Whether it is a number in words.
    pub fn is_spelled(&self) -> bool {
        self.word == Word::Number && self.text.starts_with(char::is_alphabetic)
    }

    /// The symbol for a colour: its emoji, or its initial.
    pub fn colour(&self) -> Option<char> {
        let initial = char::from_u32(self.value).filter(char::is_ascii_uppercase);
        let emoji = self.text.chars().next().filter(|&it| it >= '⚪' && !it.is_alphabetic());
        initial.or(emoji).filter(|_| self.is(&[Word::Colour, Word::Bull, Word::Cow]))
    }
}

/// Questions about a run of tokens.
pub trait Run<'a> {
    fn find(&self, words: &[Word]) -> Option<usize>;
    fn has(&self, words: &[Word]) -> bool;
    /// Whether there is a token at `index`, and it is one of `words`.
    fn at(&self, index: usize, words: &[Word]) -> bool;
    fn without(&self, words: &[Word]) -> Vec<Token<'a>>;
    /// Whether a line starts at `index`, or the run ends there.
    fn breaks_at(&self, index: usize) -> bool;
}

impl<'a> Run<'a> for [Token<'a>] {
    fn find(&self, words: &[Word]) -> Option<usize> {
        self.iter().position(|token| token.is(words))
    }

    fn has(&self, words: &[Word]) -> bool {
        self.find(words).is_some()
    }

    fn at(&self, index: usize, words: &[Word]) -> bool {
        self.get(index).is_some_and(|token| token.is(words))
    }

    fn without(&self, words: &[Word]) -> Vec<Token<'a>> {
        self.iter().filter(|token| !token.is(words)).copied().collect()
    }

    fn breaks_at(&self, index: usize) -> bool {
        self.get(index).is_none_or(Token::starts_line)
    }
}
