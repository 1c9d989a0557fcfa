//! A riddle is refused, or reads back the same from what we print of it.

#![no_main]

use picklock::lock::Riddle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(riddle) = Riddle::read(text) {
        let printed = riddle.puzzle().to_string();
        let again = Riddle::read(&printed).map(|again| again.puzzle().clone());
        assert_eq!(again.as_ref(), Ok(riddle.puzzle()), "{printed}");
    }
});
