//! The order in which the shipped locks are played.

use super::{Chapter, Entry, Pack, Progress};

/// The main pack, and then the bonus packs.
pub struct Campaign {
    pub packs: Vec<Pack>,
}

/// A lock, and where it stands.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub pack: &'a Pack,
    pub chapter: &'a Chapter,
    /// Its place in the chapter, from 0.
    pub place: usize,
    pub entry: &'a Entry,
}

impl Campaign {
    /// In the order of play.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> + Clone {
        self.packs.iter().flat_map(|pack| {
            pack.chapters.iter().flat_map(move |chapter| {
                let level = move |(place, entry)| Level { pack, chapter, place, entry };
                chapter.locks.iter().enumerate().map(level)
            })
        })
    }

    pub fn find(&self, id: &str) -> Option<Level<'_>> {
        self.levels().find(|level| level.entry.id == id)
    }

    /// The next lock that is not finished yet, going round to the start if need be.
    pub fn next_after(&self, id: &str, progress: &Progress) -> Option<Level<'_>> {
        let after = self.levels().position(|level| level.entry.id == id).map_or(0, |at| at + 1);
        let mut in_turn = self.levels().skip(after).chain(self.levels().take(after));
        in_turn.find(|level| progress.lock_result(&level.entry.id).is_none())
    }
}

impl Level<'_> {
    /// Whether it is the first with penalties after locks that have none.
    pub fn ends_tutorials(&self) -> bool {
        let before = self.place.checked_sub(1).map(|place| &self.chapter.locks[place]);
        !self.entry.tutorial && before.is_some_and(|before| before.tutorial)
    }
}
