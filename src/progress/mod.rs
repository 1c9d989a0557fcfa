//! What a player has achieved in both games.

mod backup;
mod bests;
mod daily;
mod feat;
mod friends;
mod ledger;
mod opening;
mod pack;

use serde::{Deserialize, Serialize};

pub use self::backup::Backup;
pub use self::bests::Bests;
pub use self::daily::{Attempt, Daily, Streak};
pub use self::feat::{Detail, Feat};
pub use self::friends::{Card, Circle, MAX_NAME};
use self::ledger::{Ledger, Record};
pub use self::opening::{Opening, Source, Tally};
pub use self::pack::{Catalogue, Chapter, Entry, Pack};
use crate::breach::arcade::{Arcade, Mode};
pub use crate::day::Day;
use crate::envelope::{self, Content, OpenError};
use crate::lock::play::Game;

/// Since 1970. It only settles which of two devices was first.
pub type Seconds = u32;

/// A hash of a puzzle's id, a fifth of its size.
fn key_of(id: &str) -> u64 {
    const KEY: crc::Crc<u64, crc::NoTable> = crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ);
    KEY.checksum(id.as_bytes())
}

/// Every result. Two of these merge to the same whatever the order and however often, so tabs and
/// devices can each keep their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Results from before a reset give way to those after it.
    resets: u32,
    openings: Ledger<Opening>,
    attempts: Ledger<Attempt>,
    bests: Bests,
}

impl Progress {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        envelope::seal(Content::Progress, self)
    }

    /// Opens a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let progress: Self = envelope::open(Content::Progress, text)?;
        let is_sound = progress.openings.is_in_order() && progress.attempts.is_in_order();
        if is_sound { Ok(progress) } else { Err(OpenError::Damaged) }
    }

    /// Takes in another tab's results, and its reset if it made one.
    pub fn merge(&mut self, other: &Self) {
        if other.resets > self.resets {
            *self = Self { resets: other.resets, ..Self::default() };
        }
        if other.resets == self.resets {
            self.import(other);
        }
    }

    /// Takes in all of another device's results, whatever was reset there or here.
    pub fn import(&mut self, other: &Self) {
        self.openings.merge(&other.openings);
        self.attempts.merge(&other.attempts);
        self.bests.merge(other.bests);
    }

    /// Forgets everything, in a way that [`merge`](Self::merge) does not undo.
    pub fn reset(&mut self) {
        *self = Self { resets: self.resets.saturating_add(1), ..Self::default() };
    }

    /// Records a finished lock, which may be that of a `day`. The first opening stands.
    pub fn record_lock(&mut self, game: &Game, source: Source, day: Option<Day>, now: Seconds) {
        let Some(feat) = Feat::of_lock(game, true) else { return };
        let mut opening = Opening::of(game, source, now);
        // Not left to the merge, which would believe a clock that has been set back.
        opening = self.openings.get(opening.key()).unwrap_or(opening);
        opening.source = source;
        self.openings.add(opening);
        if let Some(day) = day {
            self.end_daily(Daily::Lock(day), feat, now);
        }
    }

    /// Raises the bests to where the run stands, and records a daily board that has ended.
    pub fn record_breach(&mut self, arcade: &Arcade, now: Seconds) {
        self.bests.merge(Bests::of(arcade));
        if let Some(session) = arcade.session()
            && let Mode::Daily(day) = session.mode
            && let Some(feat) = Feat::of_board(session)
        {
            self.end_daily(Daily::Board(day), feat, now);
        }
    }

    /// Notes that a daily puzzle is opened, so that midnight cannot make it late.
    pub fn begin_daily(&mut self, daily: Daily, today: Day) {
        self.attempts.add(Attempt { daily, on_time: today <= daily.day(), ended: None });
    }

    fn end_daily(&mut self, daily: Daily, feat: Feat, now: Seconds) {
        if self.daily_feat(daily).is_none() {
            self.attempts.add(Attempt { daily, on_time: false, ended: Some((now, feat)) });
        }
    }

    /// How the first attempt at a daily puzzle ended, if it has.
    pub fn daily_feat(&self, daily: Daily) -> Option<Feat> {
        self.attempts.get(daily.key())?.feat()
    }

    /// Every daily puzzle that was begun, oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        self.attempts.all()
    }

    /// The days in a row with a daily puzzle solved.
    pub fn streak(&self, today: Day) -> Streak {
        Streak::of(self.attempts(), today)
    }

    /// The result for the lock with this id.
    pub fn opening(&self, id: &str) -> Option<Opening> {
        self.openings.get(key_of(id))
    }

    /// The locks opened from one source.
    pub fn tally(&self, source: Source) -> Tally {
        let own = self.openings.all().iter().filter(|opening| opening.source == source);
        own.fold(Tally::default(), |tally, opening| Tally {
            locks: tally.locks + 1,
            points: tally.points.saturating_add(opening.points),
        })
    }

    /// What friends compare: the points from packs and dailies, which are the same for everyone.
    pub fn score(&self) -> u32 {
        let boards = self.attempts().iter().filter(|it| matches!(it.daily, Daily::Board(_)));
        let locks = [Source::Pack, Source::Daily].map(|source| self.tally(source).points);
        boards.filter_map(|it| it.feat()?.points).chain(locks).fold(0, u32::saturating_add)
    }

    /// The easy, medium and hard locks opened, from any source.
    pub fn by_difficulty(&self) -> [u32; 3] {
        let mut counts = [0; 3];
        self.openings.all().iter().for_each(|opening| counts[opening.difficulty as usize] += 1);
        counts
    }

    /// The bests of Breach.
    pub fn bests(&self) -> Bests {
        self.bests
    }
}
