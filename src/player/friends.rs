//! The player's own card, and the table of friends.

use super::Player;
use crate::progress::{Card, Friends};
use crate::saves::FRIENDS;

impl Player {
    pub fn friends(&mut self) -> Friends {
        self.saves
            .load(FRIENDS.key, Friends::load)
            .unwrap_or_else(|| Friends::new(self.moment.seed))
    }

    /// The table is stored even if nothing changes, so that the player keeps their number.
    pub fn change_friends<T>(&mut self, change: impl FnOnce(&mut Friends) -> T) -> T {
        let mut friends = self.friends();
        let outcome = change(&mut friends);
        self.saves.store(FRIENDS.key, Some(friends.save()));
        outcome
    }

    pub fn card(&mut self) -> Card {
        self.friends().card(self.progress(), self.moment.today, self.moment.now)
    }
}
