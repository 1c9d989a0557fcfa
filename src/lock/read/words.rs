//! A line as lower-case words, and a cursor for matching phrases against them.

use crate::english::{NUMBERS, ORDINALS};

/// Words that make a line too much like a clue to pass over.
const TELLING: &str = "bull bulls cow cows right correct wrong incorrect place placed misplaced \
    position digit digits number numbers letter letters symbol symbols sum total add adds odd even \
    prime square repeat repeats repeated twice different same order contains nothing none";

pub(super) fn may_be_a_clue(line: &str) -> bool {
    let telling = |word: &String| {
        let known = TELLING.split_whitespace().chain(NUMBERS).chain(ORDINALS);
        known.into_iter().any(|known| known == word)
    };
    // Words in another script may be a clue that we cannot tell from a title.
    let foreign = |c: char| matches!(c as u32, 0xC0..0x2000 | 0x3040..0xD800);
    line.chars().any(|c| c.is_ascii_digit() || foreign(c)) || split(line).iter().any(telling)
}

/// Punctuation between words is dropped. Any other sign stays in its word, which then matches
/// nothing: "-1" is never read as 1.
pub(super) fn split(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;:()".contains(c));
    let words = words.map(|word| word.trim_end_matches(['.', '!']));
    let words = words.filter(|word| !matches!(*word, "" | "-" | "–" | "—" | "->" | "→"));
    words.map(str::to_ascii_lowercase).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub &'a [String]);

impl Words<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the first of the phrases, parted by `|`, that the words start with.
    pub fn take(&mut self, phrases: &str) -> bool {
        for phrase in phrases.split('|') {
            let length = phrase.split(' ').count();
            if self.0.get(..length).is_some_and(|start| start.iter().eq(phrase.split(' '))) {
                self.0 = &self.0[length..];
                return true;
            }
        }
        false
    }

    pub fn number(&mut self) -> Option<u32> {
        self.take_if(number)
    }

    /// The wheel that "first", "second"… names.
    pub fn ordinal(&mut self) -> Option<usize> {
        self.take_if(|word| ORDINALS.iter().position(|&ordinal| ordinal == word))
    }

    fn take_if<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (first, rest) = self.0.split_first()?;
        meaning(first).inspect(|_| self.0 = rest)
    }
}

pub(super) fn number(word: &str) -> Option<u32> {
    let spelled = NUMBERS.iter().position(|&number| number == word).map(|number| number as u32);
    spelled.or_else(|| word.parse().ok())
}
