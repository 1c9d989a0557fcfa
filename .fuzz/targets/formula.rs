//! A formula is refused, or prints as one that reads back the same, and can be solved.

#![no_main]

use picklock::lock::{Alphabet, Clue, Formula, Lock, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(formula) = text.parse::<Formula>() else { return };
    assert_eq!(formula.to_string().parse().as_ref(), Ok(&formula));
    let lock = Lock::new(3, Alphabet::digits()).unwrap();
    if let Ok(puzzle) = Puzzle::new(lock, vec![Clue::Formula { formula }]) {
        puzzle.sentences();
        puzzle.solve();
        assert_eq!(Puzzle::from_id(&puzzle.id()), Ok(puzzle));
    }
});
