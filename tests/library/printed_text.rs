//! What a release printed for chats, in each language. People keep such texts, so rewording our
//! own must not stop the old ones from reading back.

use picklock::breach::Board;
use picklock::lock::{Puzzle, Riddle};

const CHATS: &str = include_str!("../fixtures/version-2/chats.txt");

#[test]
fn every_text_reads_as_the_puzzle_that_it_was_printed_for() {
    let texts: Vec<_> = CHATS.split("\n=== ").skip(1).collect();
    assert_eq!(texts.len(), 89);
    for (id, text) in texts.iter().map(|block| block.split_once('\n').unwrap()) {
        if let Ok(board) = Board::from_id(id) {
            assert_eq!(Board::read(text, None), Ok(board), "{text}");
            continue;
        }
        let printed = Puzzle::from_id(id).unwrap();
        let riddle = Riddle::read(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        let read = riddle.puzzle();
        assert_eq!((read.lock(), read.solve()), (printed.lock(), printed.solve()), "{text}");
    }
}
