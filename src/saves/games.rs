//! Merging games under way. Of two attempts at one puzzle, one that has all the moves of the other
//! takes its place. If each has moves of its own, both are kept. A puzzle that is finished is not
//! brought back.

use super::import::{Arrival, Import};
use super::{HEIST, LOCK_GAME, SECOND_ATTEMPT, Store};
use crate::common::envelope::OpenError;
use crate::heist::Heist;
use crate::play::arcade::Arcade;
use crate::play::lock::Game;
use crate::progress::{Progress, hash_of};

/// A short name for a game as it stands, from its save.
pub fn stamp(save: &str) -> u32 {
    hash_of(save) as u32
}

/// The keys that hold an attempt at the game that belongs under `key`: that one, and any second ones.
pub fn attempts_at<'a>(key: &str, keys: impl Iterator<Item = &'a String>) -> Vec<String> {
    keys.filter(|other| home_of(other) == key).cloned().collect()
}

/// The key that a game is played under.
pub fn home_of(key: &str) -> &str {
    let numbered = key.strip_prefix(SECOND_ATTEMPT.key).and_then(|rest| rest.split_once('.'));
    numbered.map_or(key, |(_, own)| own)
}

/// A game that has a save to itself.
trait Attempt: Sized {
    fn load(text: &str) -> Result<Self, OpenError>;
    fn key(&self) -> String;
    fn has_all_moves_of(&self, other: &Self) -> bool;
    /// Whether it is worth having, given the results of both devices.
    fn is_wanted(&self, progress: &Progress) -> bool;
    /// Whether the home page lists it.
    fn is_listed(&self) -> bool;
}

impl Attempt for Game {
    fn load(text: &str) -> Result<Self, OpenError> {
        Self::load(text)
    }

    fn key(&self) -> String {
        LOCK_GAME.named(self.id())
    }

    fn has_all_moves_of(&self, other: &Self) -> bool {
        self.moves().starts_with(other.moves())
    }

    fn is_wanted(&self, progress: &Progress) -> bool {
        self.is_under_way() && (self.is_replay() || !progress.has_finished(self))
    }

    /// A vault is listed as its heist.
    fn is_listed(&self) -> bool {
        !self.is_vault()
    }
}

impl Attempt for Heist {
    fn load(text: &str) -> Result<Self, OpenError> {
        Self::load(text)
    }

    fn key(&self) -> String {
        HEIST.named(&self.job().code.to_string())
    }

    fn has_all_moves_of(&self, other: &Self) -> bool {
        self.goes_on_from(other)
    }

    /// A finished heist is wanted for its debrief, but only if its result is the one that stands.
    fn is_wanted(&self, progress: &Progress) -> bool {
        self.is_begun() && self.result() == progress.heist_result(self.job().code)
    }

    fn is_listed(&self) -> bool {
        self.result().is_none()
    }
}

pub(super) fn lock(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    add_attempt::<Game>(import, home_of(key), &theirs[key])
}

pub(super) fn heist(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    add_attempt::<Heist>(import, home_of(key), &theirs[key])
}

pub(super) fn second_attempt(
    import: &mut Import,
    key: &str,
    theirs: &Store,
) -> Result<(), OpenError> {
    let merge = if HEIST.owns(home_of(key)) { heist } else { lock };
    merge(import, key, theirs)
}

fn add_attempt<T: Attempt>(import: &mut Import, home: &str, save: &str) -> Result<(), OpenError> {
    let theirs = T::load(save)?;
    if theirs.key() != home {
        return Err(OpenError::Damaged);
    } else if !theirs.is_wanted(&import.progress) {
        return Ok(());
    }
    let mut overtaken = Vec::new();
    for key in attempts_at(home, import.store.keys()) {
        match import.own(&key, T::load)? {
            Some(own) if own.has_all_moves_of(&theirs) => return Ok(()),
            Some(own) if theirs.has_all_moves_of(&own) => overtaken.push(key),
            _ => {}
        }
    }
    import.store.retain(|key, _| !overtaken.contains(key));
    let seconds = (1..).map(|number| SECOND_ATTEMPT.named(&format!("{number}.{home}")));
    let mut keys = [home.to_owned()].into_iter().chain(seconds);
    let free = keys.find(|key| !import.store.contains_key(key)).expect("the numbers never end");
    import.put(&free, save.to_owned());
    import.note(Arrival::GameUnderWay, theirs.is_listed().into());
    Ok(())
}

pub(super) fn arcade(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    let theirs = Arcade::load(&theirs[key])?;
    let mut own = import.own(key, Arcade::load)?.unwrap_or_default();
    let count = own.import(&theirs, |board| import.progress.board_result(board).is_some());
    import.note(Arrival::GameUnderWay, count as u32);
    import.put(key, own.save());
    Ok(())
}
