//! A save is refused, or can be used and saved again. The first byte tells which kind it is.

#![no_main]

use picklock::heist::Heist;
use picklock::play::arcade::{Arcade, Clock};
use picklock::play::lock::Game;
use picklock::progress::{Card, Day, Friends, Progress, PuzzleResult};
use picklock::saves::{Backup, Import, Store};
use picklock_fuzz::sealed;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&content, body)) = data.split_first() else { return };
    let (text, mut progress, mut friends) =
        (sealed(content, body), Progress::default(), Friends::new(0));
    if let Ok(game) = Game::load(&text) {
        game.hint_cost();
        game.standings();
        assert_eq!(Game::load(&game.save()), Ok(game));
    }
    if let Ok(mut arcade) = Arcade::load(&text) {
        _ = arcade.make(picklock::play::arcade::Move::GiveUp);
        progress.record_breach(&arcade);
        arcade.continue_run(0, Clock::Normal);
        assert_eq!(Arcade::load(&arcade.save()), Ok(arcade));
    }
    if let Ok(heist) = Heist::load(&text) {
        heist.kit();
        heist.vault();
        progress.record_heist(&heist);
        assert_eq!(Heist::load(&heist.save()), Ok(heist));
    }
    Progress::load(&text).iter().for_each(|loaded| progress.merge(loaded));
    Friends::load(&text).into_iter().for_each(|loaded| friends.import(loaded));
    Card::open(&text).into_iter().for_each(|card| friends.add(card));
    let _ = Backup::read(&text).map(|backup| Import::new(Store::new(), &backup));
    let _ = PuzzleResult::open(&text, "");
    friends.table(&friends.card(&progress, Day(u16::MAX), 0));
    assert_eq!(Progress::load(&progress.save()), Ok(progress));
});
