//! The home page: where the player stands, every game under way, and the box that opens a link.

use picklock::breach::arcade::{Mode, Session, Unfinished};
use picklock::heist::Heist;
use picklock::link::{self, Link, Target};
use picklock::lock::play::{Game, Secret, Source};
use picklock::progress::Day;
use picklock::words::{Language, figure, grouped};

use super::lock_view::name_of;
use super::saves::{ARCADE, LOCK_GAME};
use super::today::TodayView;
use super::{Page, breach, heist, heist_view, lock, map};
use crate::boundary::{Answer, Failure};

twin! { PageName of link::Page { Lock, Breach, Hunt, Progress } }

crossing! { @with (serde::Serialize, serde::Deserialize)
    /// A lock by its id, a game of Breach by its place in the list, or a heist by its code.
    pub enum GameKey { Lock(String), Breach(usize), Heist(String) }
}

crossing! { views:
    pub struct LinkView {
        page: PageName,
        /// From the site's root.
        address: String,
        /// The day whose lock the worker must make before the link can be followed.
        day: Option<u16>,
        /// Whether it names its puzzle, and so opens the same one tomorrow.
        is_lasting: bool,
        is_heist: bool,
        /// Whether it brings a friend's result.
        has_result: bool,
    }

    pub struct HomeView {
        lock_standing: Option<String>,
        breach_standing: Option<String>,
        today: TodayView,
        news: Option<&'static str>,
        unfinished: Vec<UnfinishedView>,
    }

    pub struct UnfinishedView {
        key: GameKey,
        name: String,
        detail: String,
        /// Not where starting afresh would wipe out penalties that count for the score.
        can_discard: bool,
    }
}

pub fn read_link(page: &mut Page, text: String) -> Answer<LinkView> {
    let link = Link::find(&text)?;
    Ok(LinkView {
        page: link.target.page().into(),
        address: link.to_string(),
        day: link.day_out(page.today()).map(|day| day.0),
        is_heist: matches!(link.target, Target::Heist(_)),
        has_result: link.result.is_some(),
        is_lasting: !matches!(link.target, Target::DailyLock | Target::DailyBoard),
    })
}

pub fn view(page: &mut Page, (): ()) -> Answer<HomeView> {
    page.saves.refresh();
    let (mut unfinished, current) = (Vec::new(), lock::current_id(page));
    for key in page.saves.keys_of(LOCK_GAME) {
        let id = &key[LOCK_GAME.len()..];
        let Some(game) = lock::stored(page, id).filter(lock::is_under_way) else { continue };
        if game.heist().is_some() {
            continue;
        }
        let place = if current.as_deref() == Some(id) { 0 } else { unfinished.len() };
        unfinished.insert(place, of_lock(page, &game));
    }
    unfinished.extend(heist::under_way(page).iter().map(|heist| of_heist(heist, page.today())));
    let boards = breach::arcade(page).unfinished();
    unfinished.extend(boards.iter().enumerate().map(of_breach));

    let (news, today, progress) = (map::news(page), page.today(), page.saves.progress());
    let (score, opened, bests) = (progress.score(), progress.locks_opened(), progress.bests());
    Ok(HomeView {
        lock_standing: (score > 0 || opened > 0).then(|| {
            format!("Score {} · {} opened", grouped(score.into()), figure(opened, "lock", "locks"))
        }),
        breach_standing: (bests.score > 0).then(|| {
            format!("Best {} · tier {}", grouped(bests.score.into()), bests.tier().number())
        }),
        today: TodayView::of(progress, today),
        news,
        unfinished,
    })
}

/// Puts a game in front, and gives the address at which it shows.
pub fn resume(page: &mut Page, key: GameKey) -> Answer<String> {
    let opens = match key {
        GameKey::Lock(id) => {
            let game = lock::stored(page, &id);
            if Secret::is_id(&id) && !game.as_ref().is_some_and(Game::is_scored) {
                let terms = game.map(|it| it.visit().terms.clone()).unwrap_or_default();
                return Ok(Link { terms, ..Link::find(&id)? }.to_string());
            }
            lock::return_to(page, &id).map(|()| link::Page::Lock)?
        }
        GameKey::Heist(code) => return Ok(Link::find(&code)?.to_string()),
        GameKey::Breach(place) => {
            let (mut arcade, game) = (breach::arcade(page).clone(), breach_game(page, place)?);
            arcade.resume(game);
            breach::keep(page, arcade);
            link::Page::Breach
        }
    };
    Ok(opens.folder().to_owned())
}

pub fn discard(page: &mut Page, key: GameKey) -> Answer<()> {
    let (key, rest) = match key {
        GameKey::Lock(id) => (lock::key_of(&id), None),
        GameKey::Heist(code) => (heist::key_of(code.parse()?), None),
        GameKey::Breach(place) => {
            let (mut arcade, game) = (breach::arcade(page).clone(), breach_game(page, place)?);
            arcade.discard(&game);
            (ARCADE.to_owned(), Some(arcade))
        }
    };
    page.discarded = Some((key.clone(), page.saves.read(&key)));
    match rest {
        Some(arcade) => breach::keep(page, arcade),
        None => page.saves.store(&key, None),
    }
    Ok(())
}

pub fn undo_discard(page: &mut Page, (): ()) -> Answer<()> {
    match page.discarded.take() {
        // Added to what is there now, since another tab may have played on meanwhile.
        Some((key, Some(save))) if key == ARCADE => {
            let mut arcade = breach::arcade(page).clone();
            arcade.import(&picklock::breach::arcade::Arcade::load(&save)?);
            breach::keep(page, arcade);
        }
        Some((key, save)) => page.saves.store(&key, save),
        None => {}
    }
    Ok(())
}

fn breach_game(page: &mut Page, place: usize) -> Answer<Unfinished> {
    let game = breach::arcade(page).unfinished().into_iter().nth(place);
    game.ok_or_else(|| Failure::refused("that game has been finished in another tab"))
}

fn of_lock(page: &Page, game: &Game) -> UnfinishedView {
    let (id, visit) = (game.id().to_owned(), game.visit());
    let shape = Language::English.puzzle_summary(game.puzzle());
    let what = visit.day.map_or(shape, Day::name);
    UnfinishedView {
        name: name_of(game, page.campaign.find(&id)),
        detail: match game.grade() {
            Some(grade) => {
                format!("{what} · {} · {}\u{a0}pts", grade.difficulty(), game.points().left())
            }
            None => format!("{what} · {}", figure(game.tries().len() as u32, "try", "tries")),
        },
        can_discard: game.is_replay() || matches!(visit.source, Source::Endless | Source::Link),
        key: GameKey::Lock(id),
    }
}

fn of_heist(heist: &Heist, today: Day) -> UnfinishedView {
    let (code, boards) = (heist.job().code, heist.job().stages.len());
    let place = match heist.boards_done() {
        done if done == boards => "at the vault".to_owned(),
        done => format!("board {} of {boards}", done + 1),
    };
    let clues = figure(heist.kit().clues.len() as u32, "clue", "clues");
    UnfinishedView {
        key: GameKey::Heist(code.to_string()),
        name: heist_view::name_of(code, today),
        detail: format!("Heist · {place} · {clues}"),
        can_discard: true,
    }
}

fn of_breach((place, game): (usize, &Unfinished)) -> UnfinishedView {
    let picks = |board: &Session| figure(board.game().path().len() as u32, "pick", "picks");
    let (name, detail) = match game {
        Unfinished::Run(run, _) => {
            let (score, tier) = (grouped(run.score.into()), run.tier().number());
            ("Endless run", format!("Tier {tier} · score {score} · {} cracked", run.cracked))
        }
        Unfinished::Board(board) => {
            let name = match board.mode {
                _ if !board.terms.title.is_empty() => &board.terms.title,
                Mode::Daily => "Daily board",
                Mode::Classic | Mode::Endless | Mode::Heist => "Classic board",
                Mode::Practice => "Practice board",
                Mode::Linked => "Linked board",
                Mode::Retry => "Second go at a board",
            };
            let tier = board.tier().map(|tier| format!("Tier {}", tier.number()));
            let parts = board.day.map(Day::name).or(tier).into_iter().chain([picks(board)]);
            (name, parts.collect::<Vec<_>>().join(" · "))
        }
    };
    let is_daily = matches!(game, Unfinished::Board(board) if board.mode == Mode::Daily);
    UnfinishedView {
        key: GameKey::Breach(place),
        name: name.to_owned(),
        detail,
        can_discard: !is_daily,
    }
}
