//! Clues to offer someone who writes a puzzle by hand. All are true of the code they aim at.

use super::draw::{Draw, any_code};
use super::words::Vocabulary;
use crate::common::language::Language;
use crate::common::random::Random;
use crate::lock::model::kind::{KINDS, comes_naturally};
use crate::lock::solve::sieve::select_all;
use crate::lock::{Clue, Code, Direction, Kind, Lock, Puzzle};

const DRAWS: usize = 600;
/// A fraction of a second, since someone is typing.
const WORK_LIMIT: u64 = 100_000_000;

/// A code to aim at when the writer has named none: one that fits, if chance finds it.
pub(crate) fn aim(puzzle: &Puzzle, listed: &[Code], random: &mut Random) -> Code {
    let lock = puzzle.lock();
    for _ in 0..DRAWS {
        let code = any_code(lock, true, random);
        if listed.is_empty() || puzzle.clues().iter().all(|clue| clue.fits(lock, &code)) {
            return code;
        }
    }
    random.pick(listed)
}

/// One clue of each kind that suits the lock.
pub(crate) fn examples(
    lock: &Lock,
    answer: Code,
    language: Language,
    random: &mut Random,
) -> Vec<Clue> {
    let words = Vocabulary::everyday(lock, language, false);
    let mut draw = Draw { lock, answer, guesses_repeat: false, aim: None, words: &words, random };
    // Most codes keep to neither direction, and the generator never says so.
    let unordered = Clue::Order { direction: Direction::Ascending, holds: false };
    let example = |kind| {
        let drawn = (0..DRAWS).find_map(|_| draw.clue(kind));
        drawn.or_else(|| (kind == Kind::Order).then(|| unordered.clone()))
    };
    KINDS.iter().copied().filter(|&kind| comes_naturally(kind, lock)).filter_map(example).collect()
}

/// The clue that leaves the fewest of the `count` codes that fit, and how many that is. Of equals
/// it takes the one that says least by itself, so that the writer's own clues stay needed.
pub(crate) fn best_clue(
    puzzle: &Puzzle,
    count: u64,
    answer: Code,
    language: Language,
    random: &mut Random,
) -> Option<(Clue, u64)> {
    let lock = puzzle.lock();
    let (space, given) = puzzle.compiled();
    let (deadline, none) = (space.work() + WORK_LIMIT, Vocabulary::NONE);
    let words = Vocabulary::everyday(lock, language, false);
    let mut draw = Draw { lock, answer, guesses_repeat: false, aim: None, words: &words, random };
    let mut best: Option<(Clue, u64)> = None;
    for turn in 0..DRAWS {
        let fewest = best.as_ref().map_or(count, |&(_, left)| left);
        // Guesses get the first half to themselves, as they suit players of any age.
        let is_for_guesses = turn < DRAWS / 2;
        if (fewest == 1 && !is_for_guesses) || (best.is_some() && space.work() > deadline) {
            break;
        }
        // Words get the first quarter, and may be too few to settle anything.
        if turn == DRAWS / 4 && !words.is_empty() {
            if fewest == 1 {
                break;
            }
            draw.words = &none;
        }
        let kind = if is_for_guesses { Kind::Guess } else { draw.random.pick(KINDS) };
        let Some(clue) = comes_naturally(kind, lock).then(|| draw.clue(kind)).flatten() else {
            continue;
        };
        // A guess with every symbol right would settle nearly anything, and spoil it.
        if usize::from(telling(&clue).0) == lock.wheels() && (is_for_guesses || best.is_some()) {
            continue;
        }
        let diagram = space.compile(lock, &clue, None);
        let mut clues = select_all(&given);
        clues.push(&diagram);
        let left = space.count_up_to(&clues, &space.everything(), fewest + 1);
        let tells_less = best.as_ref().is_some_and(|(best, _)| telling(&clue) < telling(best));
        if left < fewest || (left == fewest && tells_less) {
            best = Some((clue, left));
        }
    }
    best
}

/// How much of the code a guess gives away: its right symbols, and then those in place. The other
/// kinds rank behind every guess.
fn telling(clue: &Clue) -> (u8, u8) {
    match *clue {
        Clue::Guess { bulls, cows, .. } => (bulls + cows.unwrap_or(0), bulls),
        _ => (u8::MAX, 0),
    }
}
