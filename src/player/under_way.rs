//! The list of every game under way: going back to one, and taking one off it.

use super::{Error, Player};
use crate::heist::Heist;
use crate::link::{Link, Page, Target};
use crate::play::arcade::Unfinished;
use crate::play::lock::{Game, Source};
use crate::saves::{HEIST, LOCK_GAME, PUT_AWAY, home_of, stamp};

/// A lock and a heist each have the key that they are stored under.
pub enum UnderWay {
    Lock(String, Box<Game>),
    Heist(String, Box<Heist>),
    Breach(Box<Unfinished>),
}

impl UnderWay {
    /// A checksum by which a page names the game. It changes with each move.
    pub fn stamp(&self) -> u32 {
        stamp(&match self {
            Self::Lock(_, game) => game.untimed_save(),
            Self::Heist(_, heist) => heist.save(),
            Self::Breach(game) => game.save(),
        })
    }

    /// Whether it went another way on another device, and is kept beside the first attempt.
    pub fn is_second_attempt(&self) -> bool {
        matches!(self, Self::Lock(key, _) | Self::Heist(key, _) if home_of(key) != key)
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

impl Player {
    /// All that the player has not taken off the list.
    pub fn under_way(&mut self) -> Vec<UnderWay> {
        let put_away: Vec<u32> = self.saves.list(PUT_AWAY.key);
        self.unfinished().into_iter().filter(|game| !put_away.contains(&game.stamp())).collect()
    }

    /// Puts a game in front, and gives the address at which it shows.
    pub fn resume(&mut self, stamp: u32) -> Result<String, Error> {
        match self.stamped(stamp)? {
            UnderWay::Lock(key, game) => {
                self.bring_forward(&key);
                if !game.is_scored() {
                    let terms = game.visit().terms.clone();
                    return Ok(Link { terms, ..Link::find(game.id())? }.to_string());
                }
                self.return_to(game.id())?;
                Ok(Page::Lock.folder().to_owned())
            }
            UnderWay::Heist(key, heist) => {
                self.bring_forward(&key);
                Ok(Link::to(Target::Heist(heist.job().code)).to_string())
            }
            UnderWay::Breach(game) => {
                self.play_arcade(|arcade| arcade.resume(*game));
                Ok(Page::Breach.folder().to_owned())
            }
        }
    }

    /// A game with stakes is only put away, and goes on where it was if it is opened again.
    pub fn remove(&mut self, stamp: u32) -> Result<(), Error> {
        let game = self.stamped(stamp)?;
        match &game {
            _ if game.has_stakes() => self.change_put_away(|stamps| stamps.push(stamp)),
            UnderWay::Lock(key, _) | UnderWay::Heist(key, _) => self.saves.store(key, None),
            UnderWay::Breach(game) => self.play_arcade(|arcade| arcade.discard(game)),
        }
        self.removed = Some(game);
        Ok(())
    }

    pub fn undo_remove(&mut self) {
        let Some(game) = self.removed.take() else { return };
        let (stamp, was_forgotten) = (game.stamp(), !game.has_stakes());
        match game {
            UnderWay::Lock(key, lock) if was_forgotten => self.saves.store(&key, Some(lock.save())),
            UnderWay::Breach(board) if was_forgotten => {
                self.play_arcade(|arcade| arcade.add(*board, false));
            }
            _ => self.change_put_away(|stamps| stamps.retain(|&other| other != stamp)),
        }
    }

    /// A second attempt changes places with the first.
    pub(super) fn bring_forward(&mut self, key: &str) {
        let home = home_of(key);
        if home != key {
            let (first, second) = (self.saves.read(home), self.saves.read(key));
            self.saves.store(home, second);
            self.saves.store(key, first);
        }
    }

    /// The locks with the one last on show first, then the heists, and then Breach's.
    fn unfinished(&mut self) -> Vec<UnderWay> {
        let current = self.current_id().map(|id| LOCK_GAME.named(&id));
        let (mut games, mut heists) = (Vec::new(), Vec::new());
        for key in self.saves.keys() {
            if HEIST.owns(home_of(&key)) {
                let heist = self.saves.load(&key, Heist::load);
                let heist = heist.filter(|it| it.is_begun() && it.result().is_none());
                heists.extend(heist.map(|it| UnderWay::Heist(key, it.into())));
            } else if LOCK_GAME.owns(home_of(&key))
                && let Some(mut game) = self.saves.load(&key, Game::load)
            {
                self.settle(&mut game);
                // A vault is listed as its heist.
                if game.is_under_way() && !game.is_vault() {
                    let place = if current.as_ref() == Some(&key) { 0 } else { games.len() };
                    games.insert(place, UnderWay::Lock(key, game.into()));
                }
            }
        }
        let (today, boards) = (self.moment.today, self.arcade().unfinished());
        let boards = boards.into_iter().filter(|game| !game.is_passed_over(today));
        let boards = boards.map(|game| UnderWay::Breach(game.into()));
        games.into_iter().chain(heists).chain(boards).collect()
    }

    fn stamped(&mut self, stamp: u32) -> Result<UnderWay, Error> {
        let game = self.unfinished().into_iter().find(|game| game.stamp() == stamp);
        Ok(game.ok_or(message!("game-moved-on"))?)
    }

    fn change_put_away(&mut self, change: impl FnOnce(&mut Vec<u32>)) {
        let present: Vec<_> = self.unfinished().iter().map(UnderWay::stamp).collect();
        let mut stamps = self.saves.list(PUT_AWAY.key);
        stamps.retain(|stamp| present.contains(stamp));
        change(&mut stamps);
        self.saves.store(PUT_AWAY.key, serde_json::to_string(&stamps).ok());
    }
}
