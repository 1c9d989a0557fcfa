//! A riddle is refused, or what we print of it reads back with the same meaning.

#![no_main]

use picklock::lock::{Kind, Puzzle, Riddle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(riddle) = Riddle::read(text) else { return };
    let (puzzle, printed) = (riddle.puzzle(), riddle.puzzle().to_string());
    let again = Riddle::read(&printed).expect(&printed).puzzle().clone();
    if again == *puzzle {
        return;
    }
    // A formula may come back as a simpler kind of clue.
    assert!(puzzle.clues().iter().any(|clue| clue.kind() == Kind::Formula), "{printed}");
    assert_eq!(again.lock(), puzzle.lock(), "{printed}");
    if let Ok(both) = Puzzle::new(again.lock().clone(), [puzzle.clues(), again.clues()].concat()) {
        let count = |puzzle: &Puzzle| puzzle.solve().count();
        assert_eq!([count(puzzle), count(&again)], [count(&both); 2], "{printed}");
    }
});
