//! Clues other than guesses, in the sentences that we print for them.

use super::relation;
use super::words;
use crate::lock::{Clue, Direction, Lock, Majority, Property};

/// No sentence of ours comes near this; longer lines are not worth comparing.
const MAX_LENGTH: usize = 1_000;

/// Compares the line with the sentence of every clue that it could be, so the wording exists once.
pub(super) fn read(lock: &Lock, line: &str) -> Option<Clue> {
    if line.len() > MAX_LENGTH {
        return None;
    }
    let typed = words::split(line);
    let numbers: Vec<u32> = typed.iter().filter_map(|word| words::number(word)).collect();
    let mut candidates = candidates(lock, &numbers);
    candidates.retain(|clue| clue.kind().suits(lock));
    let exact = candidates.iter().find(|clue| clue.sentence(lock) == line);
    let mut loose = candidates.iter().filter(|clue| {
        let claim = clue.claim(lock);
        let without_aside = claim.split(" (").next().unwrap_or_default();
        words::split(&claim) == typed || words::split(without_aside) == typed
    });
    // Two symbols that differ only in case, or are both punctuation, leave a loose match open.
    let only_loose = loose.next().filter(|_| loose.next().is_none());
    exact.or(only_loose).cloned().or_else(|| relation::read(lock, &typed))
}

fn candidates(lock: &Lock, numbers: &[u32]) -> Vec<Clue> {
    let mut clues = Vec::new();
    for holds in [true, false] {
        clues.extend(lock.alphabet().all().iter().map(|symbol| Clue::Has { symbol, holds }));
        clues.extend(Property::ALL.map(|property| Clue::SumIs { property, holds }));
        let directions = [Direction::Ascending, Direction::Descending];
        clues.extend(directions.map(|direction| Clue::Order { direction, holds }));
    }
    let majorities = [Majority::Odd, Majority::Even, Majority::Neither];
    clues.extend(majorities.map(|more| Clue::Parity { more }));
    let stated = numbers.first().copied().unwrap_or_default();
    clues.extend(u16::try_from(stated).map(|total| Clue::Sum { total }));
    let wheels = lock.wheels() as u8;
    for count in (0..=wheels).chain(u8::try_from(stated).ok().filter(|&count| count > wheels)) {
        clues.extend([Clue::Distinct { count }, Clue::Neighbours { count }]);
    }
    clues
}
