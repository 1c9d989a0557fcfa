//! A board is refused, or reads back the same from what we print of it.

#![no_main]

use picklock::breach::Board;
use picklock::read::board::looks_like_board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    looks_like_board(text);
    if let Ok(board) = Board::read(text, None) {
        assert_eq!(Board::read(&board.to_string(), None), Ok(board));
    }
});
