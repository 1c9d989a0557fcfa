//! The order in which the shipped locks are played.

use super::{Chapter, Entry, Pack, Progress, Seconds};

/// The main pack, and then the others. A lock that is in several belongs to the first.
pub struct Campaign {
    pub packs: Vec<Pack>,
}

/// A lock of a pack, with its chapter and its place there.
#[derive(Clone, Copy)]
pub struct PackLock<'a> {
    pub pack: &'a Pack,
    pub chapter: &'a Chapter,
    /// Its place in the chapter, from 0.
    pub place: usize,
    pub entry: &'a Entry,
    is_in_campaign: bool,
}

impl Campaign {
    /// In the order of play.
    pub fn locks(&self) -> impl Iterator<Item = PackLock<'_>> + Clone {
        self.packs.iter().enumerate().flat_map(|(index, pack)| {
            let is_in_campaign = index == 0;
            pack.chapters.iter().flat_map(move |chapter| {
                let lock =
                    move |(place, entry)| PackLock { pack, chapter, place, entry, is_in_campaign };
                chapter.locks.iter().enumerate().map(lock)
            })
        })
    }

    pub fn find(&self, id: &str) -> Option<PackLock<'_>> {
        self.locks().find(|lock| lock.entry.id == id)
    }

    /// The next lock that is not finished yet. Its own pack comes first, going round to the start if
    /// need be.
    pub fn next_after(&self, id: &str, progress: &Progress) -> Option<PackLock<'_>> {
        let after = self.locks().position(|lock| lock.entry.id == id).map_or(0, |at| at + 1);
        let in_turn = self.locks().skip(after).chain(self.locks().take(after));
        let mut left = in_turn.filter(|lock| progress.lock_result(&lock.entry.id).is_none());
        let own = self.find(id).map(|lock| lock.pack);
        let is_own = |lock: &PackLock<'_>| own.is_some_and(|own| std::ptr::eq(own, lock.pack));
        left.clone().find(is_own).or_else(|| left.next())
    }
}

impl PackLock<'_> {
    /// Whether it ends a chapter of the campaign.
    pub fn is_master(&self) -> bool {
        self.is_in_campaign && self.place + 1 == self.chapter.locks.len()
    }

    /// Whether it ends the campaign's last chapter.
    pub fn is_finale(&self) -> bool {
        self.is_master()
            && self.pack.chapters.last().is_some_and(|it| std::ptr::eq(it, self.chapter))
    }

    /// Whether it is the first with penalties after locks that have none.
    pub fn ends_tutorials(&self) -> bool {
        let before = self.place.checked_sub(1).map(|place| &self.chapter.locks[place]);
        !self.entry.tutorial && before.is_some_and(|before| before.tutorial)
    }
}

/// How a player has done at some locks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Showing<'a> {
    pub opened: u32,
    pub stars: u32,
    pub points: u32,
    /// Those opened with all three stars.
    pub flawless: u32,
    /// The time spent, on the locks whose time was kept.
    pub seconds: Seconds,
    /// The one that took longest to open.
    pub longest: Option<(Seconds, &'a str)>,
}

impl Progress {
    pub fn showing<'a>(&self, locks: impl Iterator<Item = &'a Entry>) -> Showing<'a> {
        let mut all = Showing::default();
        for entry in locks {
            let Some(result) = self.lock_result(&entry.id).filter(|it| it.solved) else { continue };
            all.opened += 1;
            all.stars = all.stars.saturating_add(result.stars().unwrap_or(0));
            all.points = all.points.saturating_add(result.points.unwrap_or(0));
            all.flawless += u32::from(result.stars() == Some(3));
            if let Some(account) = self.account(&entry.id) {
                all.seconds = all.seconds.saturating_add(account.seconds);
                all.longest = all.longest.max(Some((account.seconds, &entry.name)));
            }
        }
        all
    }
}
