//! What words mean, whatever their language, and runs of them.

/// Declares the meanings, and their names for the tables in `languages/`.
macro_rules! meanings {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Word { $($(#[$doc])* $name),* }

        impl Word {
            pub fn named(name: &str) -> Option<Self> {
                let mut names = concat!($(stringify!($name), " "),*).split(' ');
                [$(Self::$name),*].get(names.position(|own| own == name)?).copied()
            }
        }
    };
}

meanings! {
    /// In no table. A clue that holds one is refused.
    Unknown
    /// Changes no meaning: "the", "exactly".
    Filler
    /// Talk about a riddle, which marks a title or a footer: "puzzle", "genius".
    Chat
    /// Introduces a clue: "hint", "try".
    Label
    /// Makes a clue too vague to use: "maybe", "some".
    Hedge
    /// Arithmetic that no kind of clue can express: "product", "divisible".
    Maths
    /// The lock's size or symbols, once they are noted.
    Stated
    Guess
    Question Stop Pause Bracket Dash Colon
    Number One A No All Any Both Another Rest Only
    Nth NthLast Middle Starts Ends
    Digit Letter Code Answer Lock Wheel Place
    Right Wrong Placed Misplaced Bull Cow
    /// A whole verdict in a word: nothing is right.
    Miss
    /// The verdict before, again.
    Ditto
    /// Says that nothing is said about cows.
    Untold
    Not And But Or In Of To Is Has May
    Sum AddsUpTo Plus Minus Times Twice Thrice Half Once More Less Than AtLeast AtMost
    /// "Than the one before".
    Previous
    Same Different Repeat Odd Even Prime Square Ascending Descending Strictly
}

use Word::*;

/// What a verdict counts with.
pub(super) const AMOUNTS: &[Word] = &[Number, One, No, All, Both, Another, Rest];
/// What a verdict says of the symbols that it counts.
pub(super) const JUDGEMENTS: &[Word] = &[Right, Wrong, Place, Placed, Misplaced, Bull, Cow, Miss];
pub(super) const POSITIONS: &[Word] = &[Nth, NthLast, Middle, Starts, Ends];
pub(super) const MARKS: &[Word] = &[Stop, Pause, Bracket, Dash, Colon];
pub(super) const TALK: &[Word] = &[Chat, Answer, Question];

/// A word, phrase, number or sign as it stands in its line.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub word: Word,
    /// A number's value, or a position counted from 0.
    pub value: u32,
    pub text: &'a str,
    /// Where `text` starts in its line.
    pub start: usize,
}

impl Token<'_> {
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

    /// The capital letter that is all of its text.
    pub fn capital(&self) -> Option<u8> {
        self.text.bytes().next().filter(|byte| self.text.len() == 1 && byte.is_ascii_uppercase())
    }

    /// A token that the text only implies.
    pub fn implied(word: Word, value: u32) -> Self {
        Self { word, value, text: "", start: 0 }
    }
}

/// Words, and the words that they come to.
pub(super) type Rewrite = (&'static [Word], &'static [Word]);

/// Questions about a run of tokens.
pub(super) trait Run<'a> {
    fn find(&self, words: &[Word]) -> Option<usize>;
    fn has(&self, words: &[Word]) -> bool;
    /// Whether there is a token at `index`, and it is one of `words`.
    fn at(&self, index: usize, words: &[Word]) -> bool;
    /// Whether it starts with just these words, in order.
    fn opens(&self, words: &[Word]) -> bool;
    /// Whether it is just these words, in order.
    fn reads(&self, words: &[Word]) -> bool;
    fn without(&self, words: &[Word]) -> Vec<Token<'a>>;
    /// After each rewrite in turn. A word that is on both sides of one keeps its value.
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

    fn at(&self, index: usize, words: &[Word]) -> bool {
        self.get(index).is_some_and(|token| token.is(words))
    }

    fn opens(&self, words: &[Word]) -> bool {
        self.len() >= words.len() && self.iter().zip(words).all(|(token, &word)| token.word == word)
    }

    fn reads(&self, words: &[Word]) -> bool {
        self.len() == words.len() && self.opens(words)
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
