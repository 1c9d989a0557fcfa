use picklock::lock::play::{Game, Move};
use picklock::progress::{Progress, Source, Tally};
use picklock::support::OpenError;

use crate::support::*;

fn classic_after(codes: &[[u8; 3]]) -> Game {
    let mut game = Game::new(puzzle(CLASSIC), false).unwrap();
    codes.iter().for_each(|code| game.play(Move::Try(code.to_vec())).unwrap());
    game
}

#[test]
fn the_first_opening_stands_and_each_source_has_its_own_tally() {
    let mut progress = Progress::default();
    progress.record_lock(&classic_after(&[[1, 1, 1]]), Source::Pack);
    assert_eq!(progress, Progress::default());

    let first = classic_after(&[[1, 1, 1], [0, 4, 2]]);
    progress.record_lock(&first, Source::Pack);
    progress.record_lock(&classic_after(&[[0, 4, 2]]), Source::Link);
    assert_eq!(progress.opening(&first.puzzle().id()).unwrap().stars, 2);
    assert_eq!(
        progress.tally(Source::Pack),
        Tally { locks: 1, points: first.points().whole() / 2 }
    );
    assert_eq!(progress.tally(Source::Link), Tally::default());
}

#[test]
fn a_save_opens_whole_or_not_at_all() {
    let mut progress = Progress::default();
    progress.record_lock(&classic_after(&[[0, 4, 2]]), Source::Endless);
    let saved = progress.save();
    assert_eq!(Progress::load(&saved), Ok(progress));
    for length in 0..saved.len() {
        assert_eq!(Progress::load(&saved[..length]), Err(OpenError::Damaged));
    }
}
