//! The verdict on clues written by hand.

use super::suggest;
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::random::Random;
use crate::lock::playable::Unplayable;
use crate::lock::solve::interpreted::objection;
use crate::lock::{Clue, Code, Error, Grade, Puzzle, Solution};

/// What a draft comes to, and what would help it.
#[derive(Clone, Debug)]
pub struct Review {
    /// How many codes fit, and which clues are needless or in conflict.
    pub solution: Solution,
    /// Its grade, or why the game would not open it.
    pub grade: Result<Grade, Unplayable>,
    /// A sentence on how the clues rule out the writer's own code, if they do.
    pub objection: Option<Message>,
    /// With several solutions: the most helpful clue found, and how many codes it leaves.
    pub next_clue: Option<(Clue, u64)>,
    /// A clue of each kind, true of the writer's code or else of one that fits.
    pub examples: Vec<Clue>,
}

impl Review {
    /// `wanted` is the code that the writer means the clues to lead to. A word lock is offered
    /// guesses in their `language`.
    pub fn of(
        puzzle: &Puzzle,
        wanted: Option<Code>,
        language: Language,
        seed: u32,
    ) -> Result<Self, Error> {
        let (lock, mut random) = (puzzle.lock(), Random::new(seed));
        lock.check_small_enough_to_reason()?;
        wanted.iter().try_for_each(|code| lock.check_code(code))?;
        let solution = puzzle.solve();
        let objection = wanted.and_then(|code| objection(puzzle, &code)).map(|(_, text)| text);
        let aim = wanted.unwrap_or_else(|| suggest::aim(puzzle, solution.codes(), &mut random));
        let grade = puzzle.playable(&solution).map(|(_, grade)| grade);
        let next_clue = (solution.count() > 1 && objection.is_none())
            .then(|| suggest::best_clue(puzzle, solution.count(), aim, language, &mut random))
            .flatten();
        let examples = suggest::examples(lock, aim, language, &mut random);
        Ok(Self { solution, grade, objection, next_clue, examples })
    }
}

/// The same solutions from clues that are all needed. Later clues are the first to go.
pub fn without_spare_clues(puzzle: &Puzzle) -> Puzzle {
    let mut puzzle = puzzle.clone();
    while let Some(&spare) = puzzle.solve().redundant().last() {
        let mut clues = puzzle.clues().to_vec();
        clues.remove(spare);
        let Ok(fewer) = Puzzle::new(puzzle.lock().clone(), clues) else { break };
        puzzle = fewer;
    }
    puzzle
}
