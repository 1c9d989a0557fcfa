//! The life of Breach's boards: when they are stored and counted.

use super::Player;
use crate::link::{BoardTarget, Link, NotOutYet};
use crate::play::arcade::{Arcade, Clock};
use crate::saves::ARCADE;

impl Player {
    /// All of Breach, with what other tabs have done to it.
    pub fn arcade(&mut self) -> &Arcade {
        if self.saves.is_overtaken(ARCADE.key) {
            self.arcade = self.saves.load(ARCADE.key, Arcade::load);
        }
        self.arcade.get_or_insert_default()
    }

    /// An embed keeps to its own board, whatever the others on its host's page put in front.
    pub fn keep_to_own_board(&mut self) {
        let shown = self.arcade.as_ref().and_then(Arcade::session).cloned();
        self.arcade();
        if let (Some(shown), Some(arcade)) = (shown, &mut self.arcade) {
            arcade.keep_in_front(shown);
        }
    }

    /// Acts on the arcade, and stores what comes of it.
    pub fn play_arcade<T>(&mut self, act: impl FnOnce(&mut Arcade) -> T) -> T {
        let mut arcade = self.arcade().clone();
        let outcome = act(&mut arcade);
        self.keep_arcade(arcade);
        outcome
    }

    /// `setting` is the clock that the player has asked for.
    pub fn open_board(
        &mut self,
        link: &Link<BoardTarget>,
        setting: Clock,
    ) -> Result<(), NotOutYet> {
        let (mut arcade, when) = (self.arcade().clone(), self.when());
        self.tell_flaws(link);
        self.record(|progress| link.follow(&mut arcade, progress, setting, when))?;
        self.keep_arcade(arcade);
        Ok(())
    }

    /// The result goes first, so that no tab sees a finished board without one.
    fn keep_arcade(&mut self, arcade: Arcade) {
        if self.arcade.as_ref() == Some(&arcade) {
            return;
        }
        if arcade.session().is_some_and(|session| session.game().outcome().is_some()) {
            self.record(|progress| progress.record_breach(&arcade));
        }
        self.saves.store(ARCADE.key, Some(arcade.save()));
        self.arcade = Some(arcade);
    }
}
