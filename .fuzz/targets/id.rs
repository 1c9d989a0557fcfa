//! An id is refused, or holds a puzzle that can be shown, solved and passed on.

#![no_main]

use picklock::breach::{Board, Deal, Game, Goal};
use picklock::lock::Puzzle;
use picklock_fuzz::sealed;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let _ = String::from_utf8_lossy(body).parse::<Deal>();
    if let Ok(puzzle) = Puzzle::from_id(&format!("L{}", sealed(b'L', body))) {
        assert_eq!(Puzzle::from_id(&puzzle.id()).as_ref(), Ok(&puzzle));
        puzzle.sentences();
        // Larger ones are only slower.
        if puzzle.lock().code_count() <= 1_000 && puzzle.clues().len() <= 8 {
            puzzle.solve();
            let _ = puzzle.explain();
        }
    }
    if let Ok(board) = Board::from_id(&format!("B{}", sealed(b'B', body))) {
        assert_eq!(Board::from_id(&board.id()).as_ref(), Ok(&board));
        if board.buffer() <= 6 {
            let mut game = Game::new(board.clone(), None);
            for &cell in board.solve(Goal::Most).path() {
                game.pick(cell, 0).unwrap();
            }
        }
    }
});
