//! Making locks for other people: class sets, and the verdict on clues written by hand.

pub use super::generate::class_set::{ClassSet, Sharing};
use super::generate::suggest;
use super::play::Unplayable;
use super::{Clue, Code, Error, Grade, Kind, Lock, Puzzle, Solution};
use crate::random::Random;

/// What a draft comes to, and what would help it.
#[derive(Clone, Debug)]
pub struct Review {
    /// How many codes fit, and which clues are needless or in conflict.
    pub solution: Solution,
    /// Its grade, or why the game would not open it.
    pub grade: Result<Grade, Unplayable>,
    /// A sentence on how the clues rule out the writer's own code, if they do.
    pub objection: Option<String>,
    /// With several solutions: the most helpful clue found, and how many codes it leaves.
    pub next_clue: Option<(Clue, u64)>,
    /// A clue of each kind, true of the writer's code or else of one that fits.
    pub examples: Vec<Clue>,
}

impl Review {
    /// `wanted` is the code that the writer means the clues to lead to.
    pub fn of(puzzle: &Puzzle, wanted: Option<Code>, seed: u32) -> Result<Self, Error> {
        let (lock, mut random) = (puzzle.lock(), Random::new(seed));
        lock.check_small_enough_to_reason()?;
        wanted.iter().try_for_each(|code| lock.check_code(code))?;
        let solution = puzzle.solve();
        let objection = wanted.and_then(|code| puzzle.objection(&code)).map(|(_, text)| text);
        let aim = wanted.unwrap_or_else(|| suggest::aim(puzzle, solution.codes(), &mut random));
        let grade = puzzle.playable(&solution).map(|(_, grade)| grade);
        let next_clue = (solution.count() > 1 && objection.is_none())
            .then(|| suggest::best_clue(puzzle, solution.count(), aim, &mut random))
            .flatten();
        let examples = suggest::examples(lock, aim, &mut random);
        Ok(Self { solution, grade, objection, next_clue, examples })
    }
}

/// Whether `lock` can have clues of this kind.
pub fn suits(kind: Kind, lock: &Lock) -> bool {
    kind.suits(lock)
}

impl Puzzle {
    /// The same solutions from clues that are all needed. Later clues are the first to go.
    #[doc(hidden)]
    pub fn without_spare_clues(&self) -> Self {
        let mut puzzle = self.clone();
        while let Some(&spare) = puzzle.solve().redundant().last() {
            let mut clues = puzzle.clues().to_vec();
            clues.remove(spare);
            let Ok(fewer) = Self::new(self.lock().clone(), clues) else { break };
            puzzle = fewer;
        }
        puzzle
    }

    /// The lock and a clue a line, without numbers that editing would put out of step.
    #[doc(hidden)]
    pub fn draft(&self) -> String {
        let lock = self.lock();
        let mut text = format!("Lock: {} wheels of {}\n", lock.wheels(), lock.alphabet());
        for sentence in self.sentences() {
            text += &sentence;
            text.push('\n');
        }
        text
    }
}
