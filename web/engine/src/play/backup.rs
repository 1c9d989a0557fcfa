//! Export, import and reset.

use picklock::breach::arcade::Arcade;
use picklock::heist::{Heist, Level};
use picklock::lock::play::Game;
use picklock::progress::{Backup, Progress};
use picklock::support::OpenError;
use picklock::words::{figure, list};

use super::saves::{ARCADE, CURRENT_LOCK, FRIENDS, HEIST, LOCK_GAME, PROGRESS};
use super::{Page, breach, heist, lock, profile};
use crate::boundary::{Answer, Failure};

/// What became of the games in a file.
#[derive(Default)]
struct Games {
    came_in: u32,
    /// Locks that are under way here too, with other moves.
    clashed: u32,
    no_room: u32,
    unreadable: u32,
}

fn game_keys(page: &Page) -> impl Iterator<Item = String> + use<> {
    let [locks, heists] = [LOCK_GAME, HEIST].map(|kind| page.saves.keys_of(kind));
    locks.into_iter().chain(heists).chain([ARCADE.to_owned()])
}

/// The text of the file.
pub fn export(page: &mut Page, (): ()) -> Answer<String> {
    page.saves.refresh();
    let keys = game_keys(page);
    let games = keys.filter_map(|key| page.saves.read(&key).map(|save| (key, save))).collect();
    let friends = profile::friends(page);
    Ok(Backup::new(page.saves.progress(), &friends, games).write())
}

/// Adds a file's saves to those here, and says what came in and what did not.
pub fn import(page: &mut Page, file: String) -> Answer<String> {
    page.saves.refresh();
    let (before, known) = (page.saves.progress().clone(), profile::friends(page));
    let (backup, mut progress, mut friends) = (Backup::read(&file)?, before.clone(), known.clone());
    backup.restore(&mut progress, &mut friends)?;
    if !page.saves.try_store(PROGRESS, Some(&progress.save())) {
        return Err(Failure::refused(
            "nothing was imported, since this browser’s storage is full or blocked. Keep the file",
        ));
    }
    page.saves.record(|own| own.import(&progress));
    let has_friends = page.saves.try_store(FRIENDS, Some(&friends.save()));
    let mut games = Games::default();
    for (key, save) in &backup.games {
        if import_game(page, key, save, &mut games).is_err() {
            games.unreadable += 1;
        }
    }

    let dailies =
        |progress: &Progress| progress.attempts().iter().filter(|it| it.result.is_some()).count();
    let live = |progress: &Progress| progress.live_bests().iter().map(|it| it.played).sum::<u32>();
    let heists = |progress: &Progress| {
        Level::ALL.map(|it| progress.heist_bests(it).played).iter().sum::<u32>()
    };
    let new_friends = friends.count().saturating_sub(known.count()) as u32;
    let came_in = counted(&[
        (progress.locks_opened() - before.locks_opened(), "opened lock", "opened locks"),
        ((dailies(&progress) - dailies(&before)) as u32, "daily", "dailies"),
        (progress.score() - before.score(), "point", "points"),
        (if has_friends { new_friends } else { 0 }, "friend", "friends"),
        (live(&progress) - live(&before), "live game", "live games"),
        (heists(&progress) - heists(&before), "heist", "heists"),
        (games.came_in, "game under way", "games under way"),
    ]);
    let left_out = counted(&[
        (games.clashed, "lock that is under way here too", "locks that are under way here too"),
        (
            games.no_room,
            "game for which storage has no room",
            "games for which storage has no room",
        ),
        (
            if has_friends { 0 } else { new_friends },
            "friend for whom storage has no room",
            "friends for whom storage has no room",
        ),
        (games.unreadable, "game that does not open", "games that do not open"),
    ]);
    let notice = match came_in {
        Some(came_in) => format!("Imported. New to this device: {came_in}."),
        None if progress != before => "Imported. Some bests or results are now better.".to_owned(),
        None => "Imported, but nothing was new to this device.".to_owned(),
    };
    Ok(left_out.map_or(notice.clone(), |left_out| format!("{notice} Left out: {left_out}.")))
}

fn import_game(page: &mut Page, key: &str, save: &str, games: &mut Games) -> Result<(), OpenError> {
    let (count, merged) = if key == ARCADE {
        let mut arcade = breach::arcade(page).clone();
        (arcade.import(&Arcade::load(save)?) as u32, arcade.save())
    } else if key.starts_with(HEIST) {
        let theirs = Heist::load(save)?;
        if key != heist::key_of(theirs.job().code) {
            return Err(OpenError::Damaged);
        } else if heist::stored(page, theirs.job().code)
            .is_some_and(|own| !theirs.is_ahead_of(&own))
        {
            return Ok(());
        }
        (u32::from(theirs.is_begun() && theirs.result().is_none()), theirs.save())
    } else {
        let theirs = Game::load(save)?;
        let id = theirs.id().to_owned();
        let own = lock::stored(page, &id).filter(lock::is_under_way);
        let own = own.as_ref().map_or(&[][..], Game::moves);
        if key.strip_prefix(LOCK_GAME) != Some(&id) {
            return Err(OpenError::Damaged);
        } else if !lock::is_under_way(&theirs) || own.starts_with(theirs.moves()) {
            return Ok(());
        } else if !theirs.moves().starts_with(own) {
            games.clashed += 1;
            return Ok(());
        }
        // A vault is counted as its heist.
        (u32::from(theirs.heist().is_none()), theirs.save())
    };
    if page.saves.try_store(key, Some(&merged)) {
        page.arcade = page.saves.load(ARCADE, Arcade::load);
        games.came_in += count;
    } else {
        games.no_room += count;
    }
    Ok(())
}

/// "2 locks and 1 friend", leaving out what there is none of.
fn counted(things: &[(u32, &str, &str)]) -> Option<String> {
    let some = things.iter().filter(|(count, ..)| *count > 0);
    let each: Vec<_> = some.map(|&(count, one, several)| figure(count, one, several)).collect();
    (!each.is_empty()).then(|| list(&each, "and"))
}

/// Friends and settings stay.
pub fn reset(page: &mut Page, (): ()) -> Answer<()> {
    page.saves.record(Progress::reset);
    for key in game_keys(page).chain([CURRENT_LOCK.to_owned()]) {
        page.saves.store(&key, None);
    }
    page.arcade = None;
    Ok(())
}
