//! What the lock game leaves to the worker.

use picklock::lock::{Edition, Lock, Puzzle, Recipe, Solution};
use picklock::play::lock::Game;
use picklock::progress::Day;

use crate::boundary::Answer;
use crate::view::Difficulty;

crossing! { requests:
    pub struct NewLock {
        wheels: usize,
        alphabet: String,
        difficulty: Difficulty,
        #[serde(default)]
        pins: bool,
        seed: u32,
        /// The generator's edition. Locks that go pin by pin ignore it, and use their newest.
        edition: u8,
    }
}

/// Gives the new lock's id.
pub fn generate(
    NewLock { wheels, alphabet, difficulty, pins, seed, edition }: NewLock,
) -> Answer<String> {
    let recipe = Recipe::new(Lock::new(wheels, alphabet.parse()?)?).edition(Edition::new(edition)?);
    let recipe = if pins { recipe.pins() } else { recipe };
    Ok(recipe.difficulty(difficulty.into()).generate(seed)?.puzzle().id())
}

/// Gives the id of a day's lock.
pub fn daily(day: u16) -> Answer<String> {
    Ok(Day(day).lock_id()?)
}

/// Takes a save, and gives it with the next hint's question.
pub fn take_hint(save: String) -> Answer<String> {
    let mut game = Game::load(&save)?;
    game.next_question().and_then(|question| game.play(question));
    Ok(game.untimed_save())
}

/// How many codes there are in all, and then how many are left after each clue.
pub fn codes_remaining(puzzle: &Puzzle, solution: &Solution) -> Vec<u32> {
    let counts =
        [puzzle.lock().code_count()].into_iter().chain(solution.remaining().iter().copied());
    counts.map(|count| count as u32).collect()
}
