//! What was made of each part of a text.

use std::ops::Range;

/// A stretch of the text. Each starts where the one before ends, and takes in the space after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Where it is in the text.
    pub bytes: Range<usize>,
    /// What was made of it.
    pub made: Made,
}

/// What was made of a [`Part`]. Several parts may give the same clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Made {
    /// The clues with these indexes.
    Clues(Range<usize>),
    /// The same, by passing over unknown words or choosing between two meanings. There may be none.
    Assumed(Range<usize>),
    /// It tells of the lock, or of how the clues are written.
    Lock,
    /// It is talk.
    Ignored,
    /// It could be a clue, and was not understood, but the others leave one code without it.
    Doubted,
    /// The unread piece with this index.
    Unread(usize),
}
