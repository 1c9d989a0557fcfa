//! The home page's list of every game under way: going back to one, and taking one off it.

use picklock::heist::Heist;
use picklock::link::{self, Link, Target};
use picklock::play::arcade::{Mode, Session, Unfinished};
use picklock::play::lock::{Game, Source};
use picklock::progress::Day;
use picklock::saves::{HEIST, LOCK_GAME, PUT_AWAY, home_of, stamp};
use picklock::support::Language;
use picklock::words::{figure, grouped};

use super::lock_view::name_of;
use super::{Page, breach, heist_view, lock};
use crate::boundary::{Answer, Failure, json};

crossing! { views:
    pub struct UnfinishedView {
        /// What `resume` and `remove` know it by.
        stamp: u32,
        is_lock: bool,
        name: String,
        detail: String,
    }
}

/// A lock and a heist each have the key that they are stored under.
pub enum UnderWay {
    Lock(String, Box<Game>),
    Heist(String, Box<Heist>),
    Breach(Box<Unfinished>),
}

impl UnderWay {
    fn stamp(&self) -> u32 {
        stamp(&match self {
            Self::Lock(_, game) => game.untimed_save(),
            Self::Heist(_, heist) => heist.save(),
            Self::Breach(game) => game.save(),
        })
    }

    /// Whether forgetting it would give back tries, points or time that count.
    fn has_stakes(&self) -> bool {
        match self {
            Self::Lock(_, game) => !game.is_replay() && game.visit().source != Source::Endless,
            Self::Heist(..) => true,
            Self::Breach(game) => game.has_stakes(),
        }
    }
}

/// The locks with the one last on show first, then the heists, and then Breach's.
fn all(page: &mut Page) -> Vec<UnderWay> {
    let current = lock::current_id(page).map(|id| LOCK_GAME.named(&id));
    let (mut games, mut heists) = (Vec::new(), Vec::new());
    for key in page.saves.keys() {
        if HEIST.owns(home_of(&key)) {
            let heist = page.saves.load(&key, Heist::load);
            let heist = heist.filter(|it| it.is_begun() && it.result().is_none());
            heists.extend(heist.map(|it| UnderWay::Heist(key, it.into())));
        } else if LOCK_GAME.owns(home_of(&key))
            && let Some(mut game) = page.saves.load(&key, Game::load)
        {
            lock::settle(page, &mut game);
            // A vault is listed as its heist.
            if game.is_under_way() && !game.is_vault() {
                let place = if current.as_ref() == Some(&key) { 0 } else { games.len() };
                games.insert(place, UnderWay::Lock(key, game.into()));
            }
        }
    }
    let (today, boards) = (page.today(), breach::arcade(page).unfinished());
    let boards = boards.into_iter().filter(|game| !game.is_passed_over(today));
    games.into_iter().chain(heists).chain(boards.map(|it| UnderWay::Breach(it.into()))).collect()
}

/// All that the player has not taken off the list.
pub fn listed(page: &mut Page) -> Vec<UnderWay> {
    let put_away: Vec<u32> = page.saves.list(PUT_AWAY.key);
    all(page).into_iter().filter(|game| !put_away.contains(&game.stamp())).collect()
}

fn stamped(page: &mut Page, stamp: u32) -> Answer<UnderWay> {
    let game = all(page).into_iter().find(|game| game.stamp() == stamp);
    game.ok_or_else(|| Failure::refused("that game has moved on in another tab"))
}

/// Puts a game in front, and gives the address at which it shows.
pub fn resume(page: &mut Page, stamp: u32) -> Answer<String> {
    match stamped(page, stamp)? {
        UnderWay::Lock(key, game) => {
            bring_forward(page, &key);
            if !game.is_scored() {
                let terms = game.visit().terms.clone();
                return Ok(Link { terms, ..Link::find(game.id())? }.to_string());
            }
            lock::return_to(page, game.id())?;
            Ok(link::Page::Lock.folder().to_owned())
        }
        UnderWay::Heist(key, heist) => {
            bring_forward(page, &key);
            Ok(Link::to(Target::Heist(heist.job().code)).to_string())
        }
        UnderWay::Breach(game) => {
            let mut arcade = breach::arcade(page).clone();
            arcade.resume(*game);
            breach::keep(page, arcade);
            Ok(link::Page::Breach.folder().to_owned())
        }
    }
}

/// A second attempt changes places with the first.
pub fn bring_forward(page: &mut Page, key: &str) {
    let home = home_of(key);
    if home != key {
        let (first, second) = (page.saves.read(home), page.saves.read(key));
        page.saves.store(home, second);
        page.saves.store(key, first);
    }
}

/// A game with stakes is only put away, and goes on where it was if it is opened again.
pub fn remove(page: &mut Page, stamp: u32) -> Answer<()> {
    let game = stamped(page, stamp)?;
    match &game {
        _ if game.has_stakes() => change_put_away(page, |stamps| stamps.push(stamp)),
        UnderWay::Lock(key, _) | UnderWay::Heist(key, _) => page.saves.store(key, None),
        UnderWay::Breach(game) => {
            let mut arcade = breach::arcade(page).clone();
            arcade.discard(game);
            breach::keep(page, arcade);
        }
    }
    page.removed = Some(game);
    Ok(())
}

pub fn undo_remove(page: &mut Page, (): ()) -> Answer<()> {
    let Some(game) = page.removed.take() else { return Ok(()) };
    let (stamp, was_forgotten) = (game.stamp(), !game.has_stakes());
    match game {
        UnderWay::Lock(key, lock) if was_forgotten => page.saves.store(&key, Some(lock.save())),
        UnderWay::Breach(board) if was_forgotten => {
            let mut arcade = breach::arcade(page).clone();
            arcade.add(*board, false);
            breach::keep(page, arcade);
        }
        _ => change_put_away(page, |stamps| stamps.retain(|&other| other != stamp)),
    }
    Ok(())
}

fn change_put_away(page: &mut Page, change: impl FnOnce(&mut Vec<u32>)) {
    let present: Vec<_> = all(page).iter().map(UnderWay::stamp).collect();
    let mut stamps = page.saves.list(PUT_AWAY.key);
    stamps.retain(|stamp| present.contains(stamp));
    change(&mut stamps);
    page.saves.store(PUT_AWAY.key, Some(json(&stamps)));
}

pub fn views(page: &mut Page) -> Vec<UnfinishedView> {
    let mut views = Vec::new();
    for game in listed(page) {
        let (name, mut parts) = match &game {
            UnderWay::Lock(_, game) => of_lock(page, game),
            UnderWay::Heist(_, heist) => of_heist(page, heist),
            UnderWay::Breach(game) => of_breach(game),
        };
        if let UnderWay::Lock(key, _) | UnderWay::Heist(key, _) = &game
            && home_of(key) != key
        {
            parts.push("another attempt".to_owned());
        }
        let (stamp, is_lock) = (game.stamp(), matches!(game, UnderWay::Lock(..)));
        views.push(UnfinishedView { stamp, is_lock, name, detail: parts.join(" · ") });
    }
    views
}

/// A name, and the facts that go under it.
type Label = (String, Vec<String>);

fn of_lock(page: &Page, game: &Game) -> Label {
    let shape = Language::English.puzzle_summary(game.puzzle());
    let mut parts = vec![game.visit().day.map_or(shape, Day::name)];
    parts.extend(game.grade().map(|grade| grade.difficulty().to_string()));
    parts.push(match game.grade() {
        Some(_) if game.is_replay() => "replay".to_owned(),
        Some(_) => format!("{}\u{a0}pts", game.points().left()),
        None => figure(game.tries().len() as u32, "try", "tries"),
    });
    (name_of(game, page.campaign.find(game.id())), parts)
}

fn of_heist(page: &mut Page, heist: &Heist) -> Label {
    let (code, boards) = (heist.job().code, heist.job().stages.len());
    let place = match heist.boards_done() {
        done if done == boards => "at the vault".to_owned(),
        done => format!("board {} of {boards}", done + 1),
    };
    let clues = figure(heist.kit().clues.len() as u32, "clue", "clues");
    let mut parts = vec!["Heist".to_owned(), place, clues];
    parts.extend(page.saves.progress().heist_result(code).map(|_| "replay".to_owned()));
    (heist_view::name_of(code, page.today()), parts)
}

fn of_breach(game: &Unfinished) -> Label {
    match game {
        Unfinished::Run(run, _) => {
            let tier = format!("Tier {}", run.tier().number());
            let score = format!("score {}", grouped(run.score.into()));
            ("Endless run".to_owned(), vec![tier, score, format!("{} cracked", run.cracked)])
        }
        Unfinished::Board(board) => {
            let tier = board.tier().map(|tier| format!("Tier {}", tier.number()));
            let picks = figure(board.game().path().len() as u32, "pick", "picks");
            let parts = board.day.map(Day::name).or(tier).into_iter().chain([picks]);
            (name_of_board(board).to_owned(), parts.collect())
        }
    }
}

fn name_of_board(board: &Session) -> &str {
    match board.mode {
        _ if !board.terms.title.is_empty() => &board.terms.title,
        Mode::Daily => "Daily board",
        Mode::Classic | Mode::Endless | Mode::Heist => "Classic board",
        Mode::Practice => "Practice board",
        Mode::Linked => "Linked board",
        Mode::Retry => "Second go at a board",
    }
}
