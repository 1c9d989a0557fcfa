//! What words mean, whatever their language.

/// Declares an enum, and its names for the tables in `languages/`.
macro_rules! named {
    ($(#[$about:meta])* $kind:ident: $($(#[$doc:meta])* $name:ident)*) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Changes no meaning, and may be passed over anywhere: "the", "my", "also".
    Filler
    /// Changes no verdict, but might change a statement: "said", "should".
    Aside
    /// An emoji, or a sign that is in no table.
    Sign
    /// Talk about a riddle, which marks a title or a footer: "puzzle", "genius".
    Chat
    /// Marks what someone thinks of the riddle: "I reckon".
    Opinion
    /// Introduces a clue: "hint", "try".
    Label
    /// Introduces a fact: "given that", "remember that".
    Given
    /// Makes a clue too vague to use: "maybe", "some".
    Hedge
    /// Takes something back: "correction", "I meant".
    Edit
    /// Where a line is struck out.
    Struck
    /// Arithmetic that no formula can express: "factorial".
    Maths
    /// The size of the lock in one word, as in "dreistellig".
    Stated
    /// Symbols that could be a guess.
    Guess
    /// What explains a post's marks or heads its columns, once that is noted.
    Legend
    Question Stop Pause Bracket Dash Colon
    It They Me You That As So Exactly Means
    Number A No All Any Both Another Rest Only
    Nth NthLast Middle Outer Starts Ends
    Digit Worth Letter Colour Code Answer Lock Wheel Place
    Right Wrong Placed Misplaced Bull Cow
    /// The mark for a symbol that is not in the code.
    Blank
    /// A whole verdict in a word: nothing is right.
    Miss
    /// The verdict before, again.
    Ditto
    /// Says that nothing is said about cows.
    Untold
    /// Says that a verdict is for several guesses.
    Shared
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
    /// What sets a word apart from others of its meaning, where a table must know.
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
    /// It may be only an article or a possessive, and so may be passed over.
    The
    /// It is "a" as well as "one".
    Article
    /// It asks for the code: "find", "what is".
    Ask
    /// It chooses the code: "thinking of".
    Pick
    /// "Colours", not "digits".
    Hue
    /// It points to what follows: "these", "the following".
    Next
    /// It starts an item of a list.
    Item
    /// A figure in a row of three or more.
    Run
    /// It bears on the word before it: "or more".
    After
    /// A mark whose meaning the post itself gives.
    Own
    Original Order Between By Each Then Lie Example
}

use Word::*;

/// Declares classes of words, and their names for the tables of phrases.
macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident: $($word:ident)*;)*) => {
        $($(#[$doc])* pub const $name: &[Word] = &[$($word),*];)*
        pub const CLASSES: &[(&str, &[Word])] = &[$((stringify!($name), $name)),*];
    };
}

classes! {
    /// What a verdict counts with.
    AMOUNTS: Number No All Both Another Rest;
    /// What a verdict says of the symbols that it counts.
    JUDGEMENTS: Right Wrong Place Placed Misplaced Bull Cow Blank Miss;
    POSITIONS: Nth NthLast Middle Outer Starts Ends;
    MARKS: Stop Pause Bracket Dash Colon;
    TALK: Chat Opinion Answer Question;
    /// They can turn the sense of a clue beside them.
    TURNS: Not Or Hedge AtLeast AtMost Edit Struck;
    /// Seldom said but of a code.
    ARITHMETIC: Maths Sum AddsUpTo Subtract Product Divide Difference Power Root Round Pair Thrice
        Previous Repeat Ascending Descending Consecutive Progression Palindrome Prime Composite
        Multiple Factor;
    /// Said of much else too: "even a genius", "more puzzles".
    COMPARING: Odd Even Square Cube More Less AtLeast AtMost Largest Smallest Same Different Twice
        Half Once Times Plus Minus Average Reverse;
}
