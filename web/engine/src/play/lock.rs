//! Padlock's requests: which lock is on show, and the moves on it.

use picklock::lock::internal::objection;
use picklock::play::lock::{Ending, Game, Move, Source, Visit};
use picklock::saves::{CURRENT_LOCK, EARLY_TRIES, LOCK_GAME, attempts_at};
use picklock::words::{duration, foul};
use serde::{Deserialize, Serialize};

use super::lock_view::{LockScreen, WrongTry};
use super::{Page, heist, under_way};
use crate::boundary::{Answer, Failure, json};

crossing! { requests:
    #[serde(rename_all_fields = "camelCase")]
    pub enum Wanted {
        /// `dailyId` is the lock of the day that `readLink` named, if it named one.
        Link { address: String, daily_id: Option<String> },
        Pack(String),
        Endless(String),
        /// That of the heist with this code.
        Vault(String),
        /// The lock that was last on show.
        Last,
        /// The first lock, which has been on show since before the engine arrived.
        First { tries: Vec<Vec<u8>>, dial: Vec<u8> },
    }

    pub enum LockMove {
        /// Changes nothing, and takes in what other tabs have done.
        Look,
        /// The page goes out of sight, and comes back. Time runs only in between.
        Leave,
        Return,
        Turn(Vec<u8>),
        Try(Vec<u8>),
        /// The same, unless the clues rule the code out. Then it only says so.
        TryWarily(Vec<u8>),
        Mark { symbol: u8, wheel: Option<u8> },
        Tick(u8),
        Undo,
        WhatIf,
        Keep,
        Discard,
        Reveal,
        /// The save that the worker was given, and the one that it gave back with a hint.
        Hint { before: String, after: String },
        PlayAgain,
    }
}

#[derive(Serialize, Deserialize)]
struct Current {
    id: String,
}

pub fn open(page: &mut Page, wanted: Wanted) -> Answer<LockScreen> {
    page.saves.refresh();
    if page.lock.is_some() {
        play(page, LockMove::Leave)?;
    }
    page.stopwatch.start(page.moment.now);
    match wanted {
        Wanted::Link { address, daily_id } => {
            let (link, when) = (page.link(&address)?, page.when());
            let daily = daily_id.as_deref();
            let (id, arrival) = page.saves.record(|own| link.follow_to_lock(daily, own, when))?;
            visit(page, &id, arrival)?;
            link.flaws.iter().for_each(|flaw| page.saves.tell(flaw));
        }
        Wanted::Pack(id) => visit(page, &id, Visit::from(Source::Pack))?,
        Wanted::Endless(id) => visit(page, &id, Visit::from(Source::Endless))?,
        Wanted::Vault(code) => {
            let vault = heist::named(page, &code)?.vault();
            let vault =
                vault.ok_or_else(|| Failure::refused("the vault comes after the boards"))?;
            let noted = with_notes(page, &vault);
            keep(page, noted.unwrap_or(vault));
        }
        Wanted::Last => {
            let early =
                page.saves.read(EARLY_TRIES.key).and_then(|it| serde_json::from_str(&it).ok());
            let last = current_id(page);
            if early.is_some() || last.is_none() {
                start_first(page, early.unwrap_or_default(), None)?;
            }
            if let Some(id) = last {
                return_to(page, &id).or_else(|_| start_first(page, Vec::new(), None))?;
            }
        }
        Wanted::First { tries, dial } => start_first(page, tries, Some(dial))?,
    }
    LockScreen::of(page, None)
}

/// The heist has the last word on a vault's tries. Only the notes are not its own.
fn with_notes(page: &mut Page, vault: &Game) -> Option<Game> {
    attempts_at(&LOCK_GAME.named(vault.id()), page.saves.keys().iter()).iter().find_map(|key| {
        let noted = page.saves.load(key, Game::load).filter(|it| it.tries() == vault.tries())?;
        under_way::bring_forward(page, key);
        Some(noted)
    })
}

pub fn play(page: &mut Page, played: LockMove) -> Answer<LockScreen> {
    match played {
        LockMove::Look => page.saves.refresh(),
        LockMove::Return => page.stopwatch.start(page.moment.now),
        _ => {}
    }
    let mut game = on_show(page)?;
    let (now, is_leaving) = (page.moment.now, matches!(played, LockMove::Leave));
    let stored = game.clone();
    game.spend(page.stopwatch.read(now));
    let (before, mut wrong) = (game.clone(), None);
    // A move that does not apply changes nothing, which is all that the page needs to know.
    let _ = match played {
        LockMove::Look | LockMove::Leave | LockMove::Return => None,
        LockMove::Turn(dial) => game.turn_to(&dial),
        LockMove::Try(dial) => try_code(&mut game, dial, false).map(|it| wrong = Some(it)),
        LockMove::TryWarily(dial) => try_code(&mut game, dial, true).map(|it| wrong = Some(it)),
        LockMove::Mark { symbol, wheel } => game.play(Move::Mark(wheel, symbol)),
        LockMove::Tick(clue) => game.play(Move::Tick(clue)),
        LockMove::Undo => game.play(Move::Undo),
        LockMove::WhatIf => game.play(Move::WhatIf),
        LockMove::Keep => game.play(Move::Keep),
        LockMove::Discard => game.play(Move::Discard),
        LockMove::Reveal => game.play(Move::Reveal),
        LockMove::Hint { before, after } => {
            let mut hinted = Game::load(&after)?;
            hinted.spend(game.seconds());
            (game.untimed_save() == before).then(|| game = hinted)
        }
        LockMove::PlayAgain => game.ending().map(|_| game = before.again()),
    };
    // Time alone is stored only on leaving, or two open tabs would keep waking each other.
    if game != before || is_leaving && game != stored {
        keep(page, game);
        page.stopwatch.reset(now);
    }
    if is_leaving {
        page.stopwatch.stop();
    }
    LockScreen::of(page, wrong)
}

/// Gives what is to be said against the code, unless it opens the lock or joins the clues.
fn try_code(game: &mut Game, dial: Vec<u8>, is_wary: bool) -> Option<WrongTry> {
    game.turn_to(&dial).filter(|()| game.ending().is_none())?;
    let (code, points) = (game.dialled(), game.points().left());
    if let Some(fault) = game.foul(&code) {
        let text = foul(game.puzzle().lock(), fault);
        return Some(WrongTry { clue: None, text, lost: 0 });
    }
    let objection = objection(game.puzzle(), &code);
    if let Some((clue, text)) = objection.as_ref().filter(|_| is_wary) {
        let text = format!("{text} Press Open again to try it anyway.");
        return Some(WrongTry { clue: Some(*clue), text, lost: 0 });
    }
    game.play(Move::Try(dial))?;
    let (clue, text) = objection.filter(|_| game.secret().is_none())?;
    let lost = if game.is_replay() { 0 } else { points - game.points().left() };
    Some(WrongTry { clue: Some(clue), text, lost })
}

/// The time so far, as it is shown.
pub fn time(page: &mut Page, (): ()) -> Answer<String> {
    let stored = page.lock.as_ref().map_or(0, Game::seconds);
    Ok(duration(stored.saturating_add(page.stopwatch.read(page.moment.now))))
}

/// The id of the next lock of the packs. `None` if an endless one should follow.
pub fn next(page: &mut Page, (): ()) -> Answer<Option<String>> {
    let game = on_show(page)?;
    let next = page.campaign.next_after(game.id(), page.saves.progress());
    Ok(next.filter(|_| game.visit().source != Source::Endless).map(|level| level.entry.id.clone()))
}

/// The game on show, with what other tabs and late packs have done to it.
pub fn on_show(page: &mut Page) -> Answer<Game> {
    let shown = page.lock.clone().ok_or_else(|| Failure::bug("no lock is open"))?;
    let id = shown.id().to_owned();
    let has_joined_a_pack =
        shown.visit().source != Source::Pack && page.campaign.find(&id).is_some();
    if has_joined_a_pack || page.saves.is_overtaken(&LOCK_GAME.named(&id)) {
        page.saves.refresh();
        let mut game =
            stored(page, &id).map_or_else(|| fresh(page, &id, shown.visit().clone()), Ok)?;
        settle(page, &mut game);
        // Storing what another tab has just removed would only be undone again.
        if has_joined_a_pack {
            keep(page, game)
        } else {
            // The other tab has counted this time too.
            page.stopwatch.reset(page.moment.now);
            page.lock = Some(game)
        }
        return on_show(page);
    }
    Ok(shown)
}

pub fn current_id(page: &Page) -> Option<String> {
    serde_json::from_str::<Current>(&page.saves.read(CURRENT_LOCK.key)?).ok().map(|it| it.id)
}

pub fn stored(page: &mut Page, id: &str) -> Option<Game> {
    page.saves.load(&LOCK_GAME.named(id), Game::load)
}

/// Puts a lock on show. The last one's save goes if nothing in it is left to go back to.
pub fn visit(page: &mut Page, id: &str, arrival: Visit) -> Answer<()> {
    let mut game = stored(page, id).map_or_else(|| fresh(page, id, arrival.clone()), Ok)?;
    game.revisit(arrival);
    settle(page, &mut game);
    // Such a game has its own address, and leaves the player's place among the locks as it is.
    if !game.is_scored() {
        keep(page, game);
        return Ok(());
    }
    let shown = page.lock.as_ref().filter(|shown| shown.is_scored());
    let last = shown.map(|shown| shown.id().to_owned()).or_else(|| current_id(page));
    if let Some(last) = last.filter(|last| last != id)
        && stored(page, &last).is_some_and(|left| !left.is_under_way() && !is_timed_daily(&left))
    {
        page.saves.store(&LOCK_GAME.named(&last), None);
    }
    keep(page, game);
    page.saves.store(CURRENT_LOCK.key, Some(json(&Current { id: id.to_owned() })));
    Ok(())
}

/// The same, on the terms that the game was left on.
pub fn return_to(page: &mut Page, id: &str) -> Answer<()> {
    let arrival = stored(page, id).map(|game| game.visit().clone());
    visit(page, id, arrival.unwrap_or_default())
}

/// Looking at a daily and coming back later does not set its time back.
fn is_timed_daily(game: &Game) -> bool {
    game.visit().day.is_some() && game.ending().is_none() && game.seconds() > 0
}

fn fresh(page: &Page, id: &str, arrival: Visit) -> Answer<Game> {
    let is_tutorial = page.campaign.find(id).is_some_and(|level| level.entry.tutorial);
    let mut game = Game::from_id(id, is_tutorial)?;
    game.revisit(arrival);
    Ok(game)
}

/// Tells a game what the packs and the results know of its lock.
pub fn settle(page: &mut Page, game: &mut Game) {
    let id = game.id().to_owned();
    if page.campaign.find(&id).is_some() {
        game.revisit(Visit { source: Source::Pack, ..game.visit().clone() });
    }
    if let Some(result) = page.saves.progress().live_result(&id) {
        *game = game.again();
        result.moves().for_each(|played| _ = game.play(played));
    }
    if let Some(result) = page.saves.progress().lock_result(&id) {
        game.recall(if result.solved { Ending::Opened } else { Ending::Shown });
    }
}

/// The result goes first, so that no tab sees a finished game without one.
fn keep(page: &mut Page, game: Game) {
    if game.ending().is_some() {
        page.saves.record(|progress| progress.record_lock(&game, page.moment.now));
    }
    heist::follow_vault(page, &game);
    // Otherwise it is all in its link and its result.
    let save = (game.is_scored() || game.is_vault() || game.is_under_way()).then(|| game.save());
    page.saves.store(&LOCK_GAME.named(game.id()), save);
    page.lock = Some(game);
}

fn start_first(page: &mut Page, tries: Vec<Vec<u8>>, dial: Option<Vec<u8>>) -> Answer<()> {
    let first = page.campaign.levels().next().map(|level| level.entry.id.clone());
    visit(page, &first.unwrap_or_default(), Visit::from(Source::Pack))?;
    for played in tries.into_iter().map(LockMove::Try).chain(dial.map(LockMove::Turn)) {
        play(page, played)?;
    }
    if page.saves.read(EARLY_TRIES.key).is_some() {
        page.saves.store(EARLY_TRIES.key, None);
    }
    Ok(())
}
