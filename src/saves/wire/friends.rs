//! Score cards, and the player's table of them.

use super::{Wire, wire};
use crate::common::envelope::{Format, OpenError, versions};
use crate::progress;

wire! {
    struct Friends for progress::Friends { player: u32, name: String, cards: Vec<Card> }
    struct Card for progress::Card {
        player: u32,
        name: String,
        when: u32,
        score: u32,
        locks: u32,
        best_tier: u8,
        best_run: u32,
        streak: Streak,
    }
    struct Streak for progress::Streak { current: u32, best: u32 }
}

versions!(Friends);
versions!(Card);

impl progress::Card {
    /// As a part of a link.
    pub fn seal(&self) -> String {
        Format::CARD.seal(&Card::pack(self))
    }

    /// Opens what [`seal`](Self::seal) wrote.
    pub fn open(text: &str) -> Result<Self, OpenError> {
        let card = Format::CARD.open::<Card>(text)?.unpack();
        if card.has_tidy_name() { Ok(card) } else { Err(OpenError::Damaged) }
    }
}

impl progress::Friends {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::FRIENDS.seal(&Friends::pack(self))
    }

    /// Opens a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        Format::FRIENDS.open(text).map(Friends::unpack)
    }
}
