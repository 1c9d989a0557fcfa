//! Typing on a lock.

use picklock::read::typed::Key;

use super::Page;
use crate::boundary::Answer;

crossing! { requests:
    /// All its text is decomposed (NFD).
    pub struct Keystroke {
        /// What was typed, and then that in each case.
        spellings: Vec<String>,
        /// That of the key's place in the top row.
        digit: Option<String>,
        alphabet: Vec<String>,
        /// The symbols on the wheel that it is typed at.
        wheel: Vec<usize>,
    }
}

pub fn symbol(_: &mut Page, typed: Keystroke) -> Answer<Option<usize>> {
    let key = Key { spellings: &typed.spellings, digit: typed.digit.as_deref() };
    Ok(key.symbol(&typed.alphabet, &typed.wheel))
}
