//! What all of a puzzle's clues come to, where a whole [`Solution`](crate::lock::Solution) is too much.

use super::sieve::{Outline, Space, select_all};
use crate::lock::Puzzle;
use crate::lock::model::notes::Notes;

impl Puzzle {
    #[doc(hidden)]
    pub fn count_fitting(&self) -> u64 {
        let space = Space::new(self.lock());
        let diagrams = space.compile_all(self.lock(), self.clues());
        space.count(&select_all(&diagrams), &space.everything())
    }

    pub(crate) fn outline(&self) -> Outline {
        let space = Space::new(self.lock());
        let diagrams = space.compile_all(self.lock(), self.clues());
        space.outline(&select_all(&diagrams), &space.everything())
    }

    /// All that is true of every code that fits.
    pub(crate) fn settled(&self) -> Notes {
        Notes::blank(self.lock()).narrowed_to(&self.outline())
    }
}
