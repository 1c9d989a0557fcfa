//! What words mean, whatever their language.

/// Declares an enum, and its names for the tables in `languages/`.
macro_rules! named {
    ($(#[$about:meta])* $kind:ident: $($(#[$doc:meta])* $name:ident)*) => {
        $(#[$about])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum $kind { $($(#[$doc])* $name),* }

        impl $kind {
            pub fn named(name: &str) -> Option<Self> {
                let mut names = concat!($(stringify!($name), " "),*).split(' ');
                [$(Self::$name),*].get(names.position(|own| own == name)?).copied()
            }
        }
    };
}

named! { Word:
    /// In no table.
    Unknown
    /// Changes no meaning: "the", "exactly".
    Filler
    /// Talk about a riddle, which marks a title or a footer: "puzzle", "genius".
    Chat
    /// Marks what someone thinks of the riddle: "I reckon".
    Opinion
    /// Introduces a clue: "hint", "try".
    Label
    /// Makes a clue too vague to use: "maybe", "some".
    Hedge
    /// Arithmetic that no formula can express: "factorial".
    Maths
    /// The lock's size or symbols, once they are noted.
    Stated
    Guess
    /// Some of the digits, with a bit of its value for each wheel.
    Wheels
    /// Letters that stand for digits read as one number, as in "CBA".
    Numeral
    Question Stop Pause Bracket Dash Colon
    /// Either side of `|A - B|`.
    Bar
    Number One A No All Any Both Another Rest Only
    Nth NthLast Middle Outer Starts Ends
    Digit Letter Colour Code Answer Lock Wheel Place
    Right Wrong Placed Misplaced Bull Cow
    /// A whole verdict in a word: nothing is right.
    Miss
    /// The verdict before, again.
    Ditto
    /// Says that nothing is said about cows.
    Untold
    Not And But Or If In Of To Is Has May
    Sum AddsUpTo Plus Minus Subtract Times Product Divide Difference Average Power Root
    /// Its value is how many times: three or more.
    Thrice
    /// Its value is how many parts: two or more.
    Half
    Round
    /// Its value is what is rounded to: 10, 100 or 1,000.
    Nearest
    Twice Once More Less Than AtLeast AtMost Largest Smallest Reverse Formed
    /// "Than the one before".
    Previous
    Same Different Repeat Ascending Descending Strictly Consecutive Progression Palindrome Pair
    Odd Even Prime Composite Square Cube Multiple Factor
}

named! {
    /// What sets a word apart from others of its meaning, where the grammar must know.
    Shade:
    Plain
    /// "Digit", not "digits". "Is", not "are".
    Singular
    /// "Number", which may be one digit or the whole code.
    Whole
    /// "Tens", not "last but one".
    Value
    /// What an operation comes to: "the new number".
    Outcome
    /// Two things change places.
    Swap
    Original Order Between By Each Then Lie Example It They The That Me Exactly Article
}

use Word::*;

/// What a verdict counts with.
pub const AMOUNTS: &[Word] = &[Number, One, No, All, Both, Another, Rest];
/// What a verdict says of the symbols that it counts.
pub const JUDGEMENTS: &[Word] = &[Right, Wrong, Place, Placed, Misplaced, Bull, Cow, Miss];
pub const POSITIONS: &[Word] = &[Nth, NthLast, Middle, Outer, Starts, Ends];
pub const MARKS: &[Word] = &[Stop, Pause, Bracket, Dash, Colon];
pub const TALK: &[Word] = &[Chat, Opinion, Answer, Question];
pub const SORTS: &[Word] = &[Odd, Even, Prime, Composite, Square, Cube];
/// Seldom said but of a code.
#[rustfmt::skip]
pub const ARITHMETIC: &[Word] = &[
    Maths, AddsUpTo, Subtract, Product, Divide, Difference, Power, Root, Round, Pair, Bar, Thrice,
    Previous, Repeat, Ascending, Descending, Consecutive, Progression, Palindrome, Prime, Composite, Multiple,
    Factor,
];
/// Said of much else too: "even a genius", "more puzzles".
#[rustfmt::skip]
pub const COMPARING: &[Word] = &[
    Odd, Even, Square, Cube, More, Less, AtLeast, AtMost, Largest, Smallest, Same, Different, Twice,
    Half, Once, Times, Plus, Minus, Average, Reverse,
];
