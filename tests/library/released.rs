//! What earlier releases wrote. These files are never changed: a new format gets a new folder.

use picklock::breach::{Board, Outcome};
use picklock::heist::Heist;
use picklock::link::{Link, Target};
use picklock::lock::Puzzle;
use picklock::plan::Plan;
use picklock::play::arcade::Move as BoardMove;
use picklock::play::arcade::{Arcade, Mode};
use picklock::play::lock::{Game, Secret};
use picklock::progress::{
    Card, Daily, Day, Detail, Friends, Pack, Progress, PuzzleResult, Slips, Source,
};
use picklock::saves::{ARCADE, Backup, FRIENDS, HEIST, LOCK_GAME, PROGRESS, Save, Store};

macro_rules! version_1 {
    ($name:literal) => {
        include_str!(concat!("../fixtures/version-1/", $name))
    };
}

macro_rules! version_2 {
    ($name:literal) => {
        include_str!(concat!("../fixtures/version-2/", $name))
    };
}

/// The words after `kind`, on its line of either `links.txt`.
fn link(kind: &str) -> Vec<&'static str> {
    let mut lines = version_1!("links.txt").lines().chain(version_2!("links.txt").lines());
    let line = lines.find_map(|line| line.strip_prefix(kind));
    line.unwrap().split_whitespace().collect()
}

/// The one save of this kind, or the one whose name starts so.
fn saved<'a>(saves: &'a Store, kind: &Save, name: &str) -> &'a str {
    saves.iter().find(|(key, _)| key.starts_with(&kind.named(name))).unwrap().1
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let (Backup(saves), day) = (Backup::read(version_1!("backup.txt")).unwrap(), Day(20_808));
    let progress = Progress::load(saved(&saves, &PROGRESS, "")).unwrap();
    let friends = Friends::load(saved(&saves, &FRIENDS, "")).unwrap();
    let own = friends.card(&progress, day, 0);
    assert_eq!((&*own.name, own.locks, own.best_tier, own.streak.current), ("Zoë", 2, 2, 1));
    assert_eq!(
        progress.tally(Source::Pack).points + progress.tally(Source::Daily).points,
        own.score
    );
    assert!(own.score > 0 && own.best_run > 0 && friends.table(&own).len() == 2);
    assert!(progress.daily_result(Daily::Lock(day)).unwrap().solved);

    let (lock, breach) = (saved(&saves, &LOCK_GAME, ""), saved(&saves, &ARCADE, ""));
    let lock = Game::load(lock).unwrap();
    assert_eq!((lock.wrong_codes().len(), lock.hint_count(), lock.is_ticked(0)), (1, 1, true));
    // Its hint's two stages had left it 105.
    assert_eq!((lock.points().left(), lock.hints()[0].is_explained()), (120, true));
    let mut arcade = Arcade::load(breach).unwrap();
    let session = arcade.session().unwrap();
    assert_eq!(
        (session.mode, session.day, session.game().elapsed_ms()),
        (Mode::Daily, Some(day), 2_500)
    );
    _ = arcade.make(BoardMove::GiveUp);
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

#[test]
fn an_export_of_version_2_opens_whole() {
    let Backup(saves) = Backup::read(version_2!("backup.txt")).unwrap();
    let progress = Progress::load(saved(&saves, &PROGRESS, "")).unwrap();
    let [lock, live, vault] = ["L", "V", "K"].map(|letter| saved(&saves, &LOCK_GAME, letter));
    let (breach, heist) = (saved(&saves, &ARCADE, ""), saved(&saves, &HEIST, ""));

    let lock = Game::load(lock).unwrap();
    assert_eq!((lock.hint_count(), lock.seconds(), lock.moves().len()), (1, 42, 6));
    // The game had 84 points left, and the result that was earned with them stands.
    assert_eq!((lock.points().left(), lock.is_supposing()), (108, true));
    assert_eq!(progress.lock_result(lock.id()).unwrap().points, Some(84));
    let account = progress.account(lock.id()).unwrap();
    assert_eq!((account.seconds, progress.lock_result(lock.id()).unwrap().solved), (42, true));

    let live = Game::load(live).unwrap();
    assert_eq!(live.tries().len(), 1);
    assert!(progress.live_result(live.id()).unwrap().is_solved());

    assert_eq!(Arcade::load(breach).unwrap().session().unwrap().game().elapsed_ms(), 2_500);

    let heist = Heist::load(heist).unwrap();
    assert_eq!((heist.boards_done(), heist.session().unwrap().game().path().len()), (2, 1));
    let vault = Game::load(vault).unwrap();
    assert_eq!(vault.wrong_codes().len(), 1);
    assert!(progress.heist_result(vault.heist().unwrap()).unwrap().solved);
}

#[test]
fn links_of_version_2_open() {
    for kind in ["word-lock ", "formula "] {
        let [id, code] = link(kind)[..] else { panic!("{kind}") };
        let puzzle = Puzzle::from_id(id).unwrap();
        assert_eq!(crate::support::fitting(&puzzle), [puzzle.lock().code(code).unwrap()]);
    }
    let result = link("result ");
    let expected = Slips { wrong_codes: 0, hints: 1 };
    let opened = PuzzleResult::open(result[1], result[0]).unwrap();
    assert!(matches!(opened.detail, Detail::Lock { slips: Some(slips), .. } if slips == expected));

    let secret = Secret::from_id(link("live ")[0]).unwrap();
    let tried = secret.answer(secret.lock().code("7051").unwrap());
    assert_eq!([tried], crate::support::puzzle("7051 - 4 bulls, 0 cows").clues());

    let Target::Chain(chain) = Link::find(link("hunt ")[0]).unwrap().target else { panic!() };
    let ids = link("chain.json ");
    let reached =
        chain.reached(|id| Some(["407", "", "CAT"][ids.iter().position(|it| *it == id)?]));
    let messages = Vec::from_iter(reached.into_iter().filter_map(|stage| stage.message));
    assert_eq!(messages, ["Try the shed.", "", "Cake!"]);
}

#[test]
fn plans_give_the_puzzles_that_they_gave() {
    for (name, file) in
        [("set.json ", version_2!("set.json")), ("chain.json ", version_2!("chain.json"))]
    {
        assert_eq!(Plan::read(file).unwrap().deal().unwrap().ids, link(name));
    }
}
