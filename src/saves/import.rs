//! Adding another device's saves to those here. It takes nothing away.

use super::{Backup, FATES, Fate, PROGRESS, Store, damaged_key};
use crate::common::envelope::OpenError;
use crate::heist::Level;
use crate::progress::{Friends, Progress};

/// Merges the save with this key, from among all of the other device's.
pub(super) type Merge = fn(&mut Import, key: &str, theirs: &Store) -> Result<(), OpenError>;

/// What an import can bring, in the order in which the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    OpenedLock,
    Daily,
    Point,
    Friend,
    LiveGame,
    Heist,
    GameUnderWay,
    Hunt,
    PrintedSet,
    Form,
}

/// This device's saves, with another's merged in.
#[derive(Default)]
pub struct Import {
    pub store: Store,
    /// Of both devices.
    pub(super) progress: Progress,
    counts: [u32; Arrival::Form as usize + 1],
    /// How many saves were left out, since they or this device's own do not open.
    pub unopened: u32,
}

impl Import {
    /// Fails if the results cannot be merged, since all else rests on them.
    pub fn new(own: Store, Backup(theirs): &Backup) -> Result<Self, OpenError> {
        let mut import = Self { store: own, ..Self::default() };
        import.progress = import.own(PROGRESS.key, Progress::load)?.unwrap_or_default();
        for (save, Fate { merge, .. }) in FATES {
            let Some(merge) = merge else { continue };
            for key in theirs.keys().filter(|key| save.owns(key)) {
                match merge(&mut import, key, theirs) {
                    Err(error) if PROGRESS.owns(key) => return Err(error),
                    Err(_) => import.unopened += 1,
                    Ok(()) => {}
                }
            }
        }
        Ok(import)
    }

    /// How many of a thing are new to this device.
    pub fn count(&self, arrival: Arrival) -> u32 {
        self.counts[arrival as usize]
    }

    pub(super) fn note(&mut self, arrival: Arrival, count: u32) {
        self.counts[arrival as usize] += count;
    }

    pub(super) fn put(&mut self, key: &str, text: String) {
        self.store.insert(key.to_owned(), text);
    }

    /// This device's save. A damaged one is set aside, and a newer one must be left as it is.
    pub(super) fn own<T>(
        &mut self,
        key: &str,
        load: fn(&str) -> Result<T, OpenError>,
    ) -> Result<Option<T>, OpenError> {
        match self.store.get(key).map(|text| load(text)).transpose() {
            Err(OpenError::Damaged) => {
                let text = self.store.remove(key).unwrap_or_default();
                self.put(&damaged_key(key, &text), text);
                Ok(None)
            }
            loaded => loaded,
        }
    }
}

pub(super) fn results(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    let before = totals(&import.progress);
    import.progress.import(&Progress::load(&theirs[key])?);
    for ((arrival, before), (_, after)) in before.into_iter().zip(totals(&import.progress)) {
        import.note(arrival, after.saturating_sub(before));
    }
    import.put(key, import.progress.save());
    Ok(())
}

fn totals(progress: &Progress) -> [(Arrival, u32); 5] {
    let dailies = progress.attempts().iter().filter(|it| it.result.is_some());
    [
        (Arrival::OpenedLock, progress.locks_opened()),
        (Arrival::Daily, dailies.count() as u32),
        (Arrival::Point, progress.score()),
        (Arrival::LiveGame, progress.live_bests().iter().map(|it| it.played).sum()),
        (Arrival::Heist, Level::ALL.map(|it| progress.heist_bests(it).played).iter().sum()),
    ]
}

pub(super) fn friends(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    let theirs = Friends::load(&theirs[key])?;
    let mut own = import.own(key, Friends::load)?.unwrap_or(Friends::new(theirs.player()));
    let before = own.count();
    own.import(theirs);
    import.note(Arrival::Friend, own.count().saturating_sub(before) as u32);
    import.put(key, own.save());
    Ok(())
}

/// A choice that was made on this device stands.
pub(super) fn unless_chosen(
    import: &mut Import,
    key: &str,
    theirs: &Store,
) -> Result<(), OpenError> {
    if !import.store.contains_key(key) {
        import.put(key, theirs[key].clone());
    }
    Ok(())
}
