//! Score cards, which travel in links, and the table that they form. All of it is on trust.

use super::{Day, Progress, Seconds, Streak};

/// The most characters in a player's name.
pub const MAX_NAME: usize = 24;

/// A player's standing at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// A random number that tells apart two friends of one name.
    pub player: u32,
    /// As chosen.
    pub name: String,
    /// When it was made.
    pub when: Seconds,
    /// The points from packs.
    pub score: u32,
    /// The locks opened, from any source.
    pub locks: u32,
    /// The highest tier of Breach reached.
    pub best_tier: u8,
    /// The best score in Breach.
    pub best_run: u32,
    /// The days in a row with a daily puzzle solved.
    pub streak: Streak,
}

impl Card {
    /// False only for one that was read from a forged link.
    pub(crate) fn has_tidy_name(&self) -> bool {
        self.name == tidy(&self.name)
    }
}

/// Who plays on this device, and the cards that were opened on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friends {
    pub(crate) player: u32,
    pub(crate) name: String,
    pub(crate) cards: Vec<Card>,
}

impl Friends {
    /// For a player with no name or friends yet. `player` should be random.
    pub fn new(player: u32) -> Self {
        Self { player, name: String::new(), cards: Vec::new() }
    }

    /// The random number that the player is known by.
    pub fn player(&self) -> u32 {
        self.player
    }

    /// How many friends' cards there are.
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    /// Sets the name on the player's card.
    pub fn rename(&mut self, name: &str) {
        self.name = tidy(name);
    }

    /// The player's own card.
    pub fn card(&self, progress: &Progress, today: Day, now: Seconds) -> Card {
        Card {
            player: self.player,
            name: self.name.clone(),
            when: now,
            score: progress.score(),
            locks: progress.locks_opened(),
            best_tier: progress.bests().tier().number(),
            best_run: progress.bests().score,
            streak: progress.streak(today),
        }
    }

    /// Keeps the latest card of each friend.
    pub fn add(&mut self, card: Card) {
        match self.cards.iter_mut().find(|known| known.player == card.player) {
            Some(known) if known.when <= card.when => *known = card,
            None if card.player != self.player => self.cards.push(card),
            _ => {}
        }
    }

    /// Takes out a friend's card.
    pub fn remove(&mut self, player: u32) -> Option<Card> {
        let place = self.cards.iter().position(|card| card.player == player)?;
        Some(self.cards.remove(place))
    }

    /// Takes in another device's friends, and its player too unless this one has a name.
    pub fn import(&mut self, other: Self) {
        if self.name.is_empty() {
            (self.player, self.name) = (other.player, other.name);
            self.remove(self.player);
        }
        for card in other.cards {
            self.add(card);
        }
    }

    /// `own` and the friends' cards, from the highest score down.
    pub fn table<'a>(&'a self, own: &'a Card) -> Vec<&'a Card> {
        let mut table = vec![own];
        for card in &self.cards {
            table.insert(table.partition_point(|above| above.score >= card.score), card);
        }
        table
    }
}

/// A name that fits the table, without the characters that would reorder or break the text around it.
fn tidy(name: &str) -> String {
    let disturbs =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = name.chars().filter(|&c| !disturbs(c)).collect();
    kept.trim().chars().take(MAX_NAME).collect::<String>().trim_end().to_owned()
}
