//! A pack is refused, or every lock in it has one solution.

#![no_main]

use picklock::lock::Puzzle;
use picklock::progress::Pack;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for entry in Pack::read(text).iter().flat_map(Pack::entries) {
        assert_eq!(Puzzle::from_id(&entry.id).unwrap().solve().count(), 1);
    }
});
