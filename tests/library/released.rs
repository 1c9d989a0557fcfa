//! What earlier releases wrote. These files are never changed: a new format gets a new folder.

use picklock::breach::arcade::{Arcade, Mode};
use picklock::breach::{Board, Outcome};
use picklock::lock::Puzzle;
use picklock::lock::play::Game;
use picklock::progress::{
    Backup, Card, Daily, Day, Detail, Friends, Pack, Progress, PuzzleResult, Slips, Source,
};

macro_rules! version_1 {
    ($name:literal) => {
        include_str!(concat!("../fixtures/version-1/", $name))
    };
}

fn link(kind: &str) -> Vec<&'static str> {
    let line = version_1!("links.txt").lines().find_map(|line| line.strip_prefix(kind));
    line.unwrap().split_whitespace().collect()
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let backup = Backup::read(version_1!("backup.txt")).unwrap();
    let (mut progress, mut friends, day) = (Progress::default(), Friends::new(0), Day(20_808));
    backup.restore(&mut progress, &mut friends).unwrap();
    let own = friends.card(&progress, day, 0);
    assert_eq!((&*own.name, own.locks, own.best_tier, own.streak.current), ("Zoë", 2, 2, 1));
    assert_eq!(
        progress.tally(Source::Pack).points + progress.tally(Source::Daily).points,
        own.score
    );
    assert!(own.score > 0 && own.best_run > 0 && friends.table(&own).len() == 2);
    assert!(progress.daily_result(Daily::Lock(day)).unwrap().solved);

    let [(_, lock), (_, breach)] = &backup.games[..] else { panic!("{:?}", backup.games) };
    let lock = Game::load(lock).unwrap();
    assert_eq!((lock.wrong_codes().len(), lock.hint_count(), lock.is_ticked(0)), (1, 1, true));
    let mut arcade = Arcade::load(breach).unwrap();
    let session = arcade.session().unwrap();
    assert_eq!(
        (session.mode, session.day, session.game().elapsed_ms()),
        (Mode::Daily, Some(day), 2_500)
    );
    arcade.give_up();
    assert_eq!(arcade.session().unwrap().game().outcome(), Some(Outcome::GaveUp));
}

#[test]
fn links_and_packs_of_version_1_open() {
    let (lock, board) = (link("lock "), link("board "));
    assert_eq!(Puzzle::from_id(lock[0]).unwrap().solve().count(), 1);
    let expected = Detail::Lock { stars: 2, slips: Some(Slips { wrong_codes: 1, hints: 0 }) };
    assert_eq!(PuzzleResult::open(lock[1], lock[0]).unwrap().detail, expected);
    assert!(Board::from_id(board[0]).unwrap().par().is_some());
    assert!(PuzzleResult::open(board[1], board[0]).unwrap().solved);
    assert_eq!(Card::open(link("card ")[0]).unwrap().name, "Zoë");
    assert_eq!(Pack::read(version_1!("pack.json")).unwrap().entries().count(), 12);
}
