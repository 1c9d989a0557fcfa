//! The clues that were turned down for one place in a puzzle.

use crate::lock::Clue;
use crate::lock::solve::sieve::Space;

/// Each with the work that it took to test. Without guesses, the same few are drawn over and over.
#[derive(Default)]
pub(super) struct Rejected(Vec<(Clue, u64)>);

impl Rejected {
    /// Runs `test`, unless this clue has failed it before. The work is counted either way, since
    /// what seeds give depends on that count.
    pub fn test<T>(
        &mut self,
        space: &Space,
        clue: &Clue,
        test: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        if let Some(&(_, work)) = self.0.iter().find(|(rejected, _)| rejected == clue) {
            space.spend(work as usize);
            return None;
        }
        let before = space.work();
        let outcome = test();
        if outcome.is_none() {
            self.0.push((clue.clone(), space.work() - before));
        }
        outcome
    }
}
