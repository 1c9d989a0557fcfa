//! The packs, and which of them are new to the player.

use super::Player;
use crate::progress::{Campaign, Pack};
use crate::saves::{LOCK_GAME, SEEN_PACKS};

/// The campaign, the locks that go pin by pin, and those of the first release. Bonus packs come
/// after them.
const BUILT_IN: usize = 3;
const PIN_BY_PIN: usize = 1;
/// The place of the first release's pack, which is never announced as new.
const FIRST_COLLECTION: usize = 2;
/// To someone with fewer locks opened, everything is new, so that is not worth saying.
const NEWCOMER_LOCKS: u32 = 4;

/// What the player has not seen on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Campaign,
    Pack,
}

impl Player {
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// In place of any earlier ones.
    pub fn set_bonus_packs(&mut self, packs: Vec<Pack>) {
        self.campaign.packs.truncate(BUILT_IN);
        self.campaign.packs.extend(packs);
    }

    /// The id of the first shipped lock that goes pin by pin and is not finished.
    pub fn next_with_pins(&self) -> Option<&str> {
        let mut ids = self.campaign.packs.get(PIN_BY_PIN)?.entries().map(|entry| entry.id.as_str());
        ids.find(|id| self.progress().lock_result(id).is_none())
    }

    pub fn news(&mut self) -> Option<News> {
        self.unseen().first().map(|&place| if place == 0 { News::Campaign } else { News::Pack })
    }

    /// Makes every pack seen, and gives the places of those that were not.
    pub fn see_packs(&mut self) -> Vec<usize> {
        let unseen = self.unseen();
        self.see(&unseen);
        unseen
    }

    /// Whether a lock was begun. Having it on show is not enough.
    pub fn has_begun(&self, id: &str) -> bool {
        let is_only_shown = self.lock().is_some_and(|it| it.id() == id && it.moves().is_empty());
        !is_only_shown && self.saves.read(&LOCK_GAME.named(id)).is_some()
    }

    /// The places of the packs that have come since the player did.
    fn unseen(&mut self) -> Vec<usize> {
        let (seen, packs) = (self.saves.list::<String>(SEEN_PACKS.key), &self.campaign.packs);
        let is_unseen =
            |&place: &usize| place != FIRST_COLLECTION && !seen.contains(&mark_of(&packs[place]));
        let unseen: Vec<_> = (0..packs.len()).filter(is_unseen).collect();
        if self.progress().locks_opened() >= NEWCOMER_LOCKS {
            return unseen;
        } else if self.lock.is_some() {
            self.see(&unseen);
        }
        Vec::new()
    }

    fn see(&mut self, places: &[usize]) {
        if !places.is_empty() {
            let mut seen: Vec<String> = self.saves.list(SEEN_PACKS.key);
            seen.extend(places.iter().map(|&place| mark_of(&self.campaign.packs[place])));
            self.saves.store(SEEN_PACKS.key, serde_json::to_string(&seen).ok());
        }
    }
}

/// A pack that has grown is new again.
fn mark_of(pack: &Pack) -> String {
    format!("{} {}", pack.name, pack.entries().count())
}
