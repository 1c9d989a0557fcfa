//! What earlier releases wrote. These files are never changed: a new format gets a new folder.

use picklock::breach::{Board, Outcome};
use picklock::handout::{Layout, Paper};
use picklock::heist::{Heist, Wildcard};
use picklock::link::{Link, LinkTarget, Target};
use picklock::lock::{Clue, Puzzle};
use picklock::plan::Plan;
use picklock::play::arcade::Move as BoardMove;
use picklock::play::arcade::{Arcade, Mode};
use picklock::play::lock::{Game, Mark, Move, Secret};
use picklock::progress::{
    Card, Daily, Day, Detail, Friends, Pack, Progress, PuzzleResult, Slips, Source,
};
use picklock::saves::{
    ARCADE, Backup, FRIENDS, HEIST, LOCK_GAME, PROGRESS, SECOND_ATTEMPT, Save, Store,
};
use picklock::support::Theme;
use picklock::words::story;

use crate::support::{cells, fitting};

macro_rules! fixture {
    ($version:literal, $name:literal) => {
        include_str!(concat!("../fixtures/version-", $version, "/", $name))
    };
}

/// The words after `kind`, on its line of a version's `links.txt`.
fn link(version: usize, kind: &str) -> Vec<&'static str> {
    let files = [fixture!(1, "links.txt"), fixture!(2, "links.txt"), fixture!(3, "links.txt")];
    let line = files[version - 1].lines().find_map(|line| line.strip_prefix(kind));
    line.unwrap().split_whitespace().collect()
}

/// The one save of this kind, or the one whose name starts so.
fn saved<'a>(saves: &'a Store, kind: &Save, name: &str) -> &'a str {
    saves.iter().find(|(key, _)| key.starts_with(&kind.named(name))).unwrap().1
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let (Backup(saves), day) = (Backup::read(fixture!(1, "backup.txt")).unwrap(), Day(20_808));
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
    let (lock, board) = (link(1, "lock "), link(1, "board "));
    assert_eq!(Puzzle::from_id(lock[0]).unwrap().solve().count(), 1);
    let expected = Detail::Lock { stars: 2, slips: Some(Slips { wrong_codes: 1, hints: 0 }) };
    assert_eq!(PuzzleResult::open(lock[1], lock[0]).unwrap().detail, expected);
    assert!(Board::from_id(board[0]).unwrap().par().is_some());
    assert!(PuzzleResult::open(board[1], board[0]).unwrap().solved);
    assert_eq!(Card::open(link(1, "card ")[0]).unwrap().name, "Zoë");
    assert_eq!(Pack::read(fixture!(1, "pack.json")).unwrap().entries().count(), 12);
}

#[test]
fn an_export_of_version_2_opens_whole() {
    let Backup(saves) = Backup::read(fixture!(2, "backup.txt")).unwrap();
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
        let [id, code] = link(2, kind)[..] else { panic!("{kind}") };
        let puzzle = Puzzle::from_id(id).unwrap();
        assert_eq!(fitting(&puzzle), [puzzle.lock().code(code).unwrap()]);
    }
    let result = link(2, "result ");
    let expected = Slips { wrong_codes: 0, hints: 1 };
    let opened = PuzzleResult::open(result[1], result[0]).unwrap();
    assert!(matches!(opened.detail, Detail::Lock { slips: Some(slips), .. } if slips == expected));

    let secret = Secret::from_id(link(2, "live ")[0]).unwrap();
    let tried = secret.answer(secret.lock().code("7051").unwrap());
    assert_eq!([tried], crate::support::puzzle("7051 - 4 bulls, 0 cows").clues());

    let Target::Chain(chain) = Link::find(link(2, "hunt ")[0]).unwrap().target else { panic!() };
    let ids = link(2, "chain.json ");
    let reached =
        chain.reached(|id| Some(["407", "", "CAT"][ids.iter().position(|it| *it == id)?]));
    let messages = Vec::from_iter(reached.into_iter().filter_map(|stage| stage.message));
    assert_eq!(messages, ["Try the shed.", "", "Cake!"]);
}

#[test]
fn an_export_of_version_3_opens_whole() {
    let Backup(saves) = Backup::read(fixture!(3, "backup.txt")).unwrap();
    let progress = Progress::load(saved(&saves, &PROGRESS, "")).unwrap();
    let opened = Link::find(link(3, "pins ")[0]).unwrap().target.id().unwrap();
    let account = progress.account(&opened).unwrap();
    assert_eq!((progress.score(), account.seconds), (64, 50));
    assert_eq!(story(&account.story), "❌🟢🟢🟢🟢🔓");

    let pins = Game::load(saved(&saves, &LOCK_GAME, "LAg")).unwrap();
    let stages = Vec::from_iter(pins.pins().iter().map(|pin| (pin.is_set, pin.has_slipped)));
    assert_eq!(
        (&stages[..3], stages.len()),
        (&[(true, false), (false, true), (false, false)][..], 5)
    );
    assert_eq!((pins.puzzle().clues().len(), pins.points().left()), (3, 64));

    // Its moves cross off, undo, redo, jot, take a whole hint, and place a 3.
    let noted = Game::load(saved(&saves, &LOCK_GAME, "LAQ")).unwrap();
    assert_eq!((noted.moves().len(), noted.seconds(), noted.jotting()), (8, 42, Some("9 + 4")));
    assert_eq!((noted.hint_count(), noted.points().left()), (1, 270));
    let in_code =
        |wanted| Vec::from_iter((0..10).filter(|&it| noted.notes()[0][it].mark == wanted));
    assert_eq!((in_code(Mark::In), in_code(Mark::Out)), (vec![3, 5], vec![4, 7]));
    let second = Game::load(saved(&saves, &SECOND_ATTEMPT, "1.")).unwrap();
    assert_eq!((second.id(), second.moves()), (noted.id(), &[Move::Tick(1)][..]));

    let arcade = Arcade::load(saved(&saves, &ARCADE, "")).unwrap();
    let board = arcade.session().unwrap();
    assert_eq!((arcade.run().score, board.game().elapsed_ms()), (65, 2_500));
    assert_eq!(board.game().path(), cells(&[(0, 1)]));
    assert_eq!(board.planned().path(), cells(&[(0, 1), (1, 1)]));

    let heist = Heist::load(saved(&saves, &HEIST, "H1-8000-00N4")).unwrap();
    let kit = heist.kit();
    assert_eq!((heist.job().code.edition.number(), heist.boards_done()), (2, 3));
    assert_eq!(
        (kit.clues.len(), kit.slots, kit.seconds, kit.retries, kit.wildcards),
        (1, 1, 40, 2, 3)
    );
    assert_eq!(heist.wildcard(), Some(Wildcard { row: 0, column: 1, code: 4 }));
    assert_eq!(heist.session().unwrap().planned().path(), cells(&[(0, 1), (2, 1)]));
}

#[test]
fn links_of_version_3_open() {
    let pins = Link::find(link(3, "pins ")[0]).unwrap();
    let game = Game::from_id(&pins.target.id().unwrap(), false).unwrap();
    assert_eq!(game.pins().len(), 5);
    assert_eq!(fitting(game.whole_puzzle()), [game.puzzle().lock().code("278").unwrap()]);
    let detail = Detail::Lock { stars: 2, slips: Some(Slips { wrong_codes: 1, hints: 0 }) };
    assert_eq!(pins.result, Some(PuzzleResult { solved: true, points: Some(64), detail }));

    let [id, code] = link(3, "walk ")[..] else { panic!() };
    let walk = Puzzle::from_id(id).unwrap();
    assert_eq!(walk.clues()[1..], [Clue::Turns { count: 1 }, Clue::Ends { right: 1, up: -3 }]);
    assert_eq!(fitting(&walk), [walk.lock().code(code).unwrap()]);

    let Link { target: Target::Chain(chain), terms, .. } = Link::find(link(3, "hunt ")[0]).unwrap()
    else {
        panic!()
    };
    assert_eq!((&*terms.title, terms.theme.name(), terms.minutes), ("Tomb", "tomb", Some(45)));
    let (ids, codes) = (link(3, "chain.json "), ["↑↑↓←", "", "🔴🔵🟢🔴", "407"]);
    let reached = chain.reached(|id| codes.get(ids.iter().position(|it| *it == id)?).copied());
    let stories = Vec::from_iter(reached.iter().map(|stage| stage.story.as_str()));
    assert_eq!(stories, ["A door.", "", "", "The last one."]);
    let messages = Vec::from_iter(reached.into_iter().filter_map(|stage| stage.message));
    assert_eq!(messages, ["Go down.", "", "Lift the lid.", "Gold!"]);
}

#[test]
fn a_plan_of_version_3_keeps_its_choices() {
    let plan = Plan::read(fixture!(3, "chain.json")).unwrap();
    assert_eq!((plan.paper, plan.layout, plan.theme), (Paper::Letter, Layout::Cards, Theme::Tomb));
    assert_eq!((plan.hints, plan.example, plan.minutes), (Some(true), true, Some(45)));
    assert_eq!((plan.teams, plan.staggered), (Some(2), true));
    assert_eq!(Plan::read(fixture!(3, "set.json")).unwrap().layout, Layout::Two);
}

#[test]
fn plans_give_the_puzzles_that_they_gave() {
    for (ids, file) in [
        (link(2, "set.json "), fixture!(2, "set.json")),
        (link(2, "chain.json "), fixture!(2, "chain.json")),
        (link(3, "set.json "), fixture!(3, "set.json")),
        (link(3, "chain.json "), fixture!(3, "chain.json")),
    ] {
        assert_eq!(Plan::read(file).unwrap().deal().unwrap().ids, ids);
    }
}
