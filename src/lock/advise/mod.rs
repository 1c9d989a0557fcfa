//! What to guess next in a live game, where every guess is answered with its bulls and cows.
//!
//! A guess costs one try for each code that still fits, and splits them by their answers into
//! groups, which each cost more. The best guess has the least total. The `search` finds it within a
//! limit on work. For the two classic games, the `book` has the positions that would take longer.

mod book;
mod field;
mod knuth;
mod position;
mod review;
mod search;

pub use self::book::{Classic, write_book};
pub use self::knuth::knuth;
use self::position::Position;
pub use self::review::{Review, Turn};
use super::{Code, Puzzle};

/// A guess for a live game, and what to expect of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    count: u64,
    guess: Code,
    worst: u64,
    is_proven: bool,
}

impl Advice {
    /// How many codes fit the clues so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The code to try. It may be one that the clues rule out, if that tells more.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// The most codes that can be left if it is not the answer.
    pub fn worst(&self) -> u64 {
        self.worst
    }

    /// Whether it is proven that no other guess finds the code in fewer tries on average.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

impl Puzzle {
    /// The guess that finds the code in the fewest tries on average, if each is answered with its
    /// bulls and cows. `None` if no code fits. Where a clue says that no symbol repeats, none
    /// repeats in the guess either.
    ///
    /// ```
    /// # use picklock::lock::{Lock, Puzzle};
    /// let lock = Lock::new(4, "123456".parse()?)?;
    /// let advice = Puzzle::new(lock.clone(), Vec::new())?.advise().unwrap();
    /// assert_eq!((lock.spell(&advice.guess()).as_str(), advice.worst()), ("1123", 276));
    /// # Ok::<(), picklock::lock::Error>(())
    /// ```
    pub fn advise(&self) -> Option<Advice> {
        Position::of(self).map(|position| position.advice())
    }

    /// The same among the guesses that fit the clues.
    pub(crate) fn advise_strictly(&self) -> Option<Advice> {
        Position::of(self).map(|position| position.strict_advice())
    }
}
