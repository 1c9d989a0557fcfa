//! What a player has achieved in both games.

mod bests;
mod campaign;
mod daily;
mod friends;
mod heists;
pub(crate) mod ledger;
mod live;
mod pack;
pub(crate) mod records;
mod result;
mod skill;

pub use self::bests::Bests;
pub use self::campaign::{Campaign, PackLock, Showing};
pub use self::daily::{Attempt, Daily, Streak};
pub use self::friends::{Card, Friends, MAX_NAME};
pub use self::heists::HeistBests;
use self::ledger::Ledger;
pub use self::live::{FinishedLive, LiveBests};
pub use self::pack::{Catalogue, Chapter, Entry, Pack};
pub use self::records::{Account, Tally};
use self::records::{FinishedBoard, FinishedHeist, FinishedLock, Rival};
pub use self::result::{Detail, Incomparable, PuzzleResult, Slips};
pub use self::skill::{Form, Techniques};
pub use crate::common::day::Day;
use crate::lock::Difficulty;
use crate::play::arcade::{Arcade, Mode, Play, Session};
use crate::play::lock::Game;
pub use crate::play::lock::Source;

/// A length of time, or a moment as the time since 1970.
pub type Seconds = u32;

/// Results are kept under this hash of their puzzle's id, which is a fifth of the id's size.
pub(crate) fn hash_of(id: &str) -> u64 {
    const KEY: crc::Crc<u64, crc::NoTable> = crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ);
    KEY.checksum(id.as_bytes())
}

/// Every result. Two of these merge to the same whatever the order and however often, so tabs and
/// devices can each keep their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Results from before a reset give way to those after it.
    pub(crate) resets: u32,
    pub(crate) locks: Ledger<FinishedLock>,
    pub(crate) boards: Ledger<FinishedBoard>,
    pub(crate) rivals: Ledger<Rival>,
    pub(crate) attempts: Ledger<Attempt>,
    pub(crate) bests: Bests,
    pub(crate) live: Ledger<FinishedLive>,
    pub(crate) heists: Ledger<FinishedHeist>,
}

impl Progress {
    /// False only for results that were read from a forged save.
    pub(crate) fn is_in_order(&self) -> bool {
        self.locks.is_in_order()
            && self.boards.is_in_order()
            && self.live.is_in_order()
            && self.heists.is_in_order()
            && self.rivals.is_in_order()
            && self.attempts.is_in_order()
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
        self.locks.merge(&other.locks);
        self.boards.merge(&other.boards);
        self.rivals.merge(&other.rivals);
        self.attempts.merge(&other.attempts);
        self.live.merge(&other.live);
        self.heists.merge(&other.heists);
        self.bests.merge(other.bests);
    }

    /// Forgets everything, in a way that [`merge`](Self::merge) does not undo.
    pub fn reset(&mut self) {
        *self = Self { resets: self.resets.saturating_add(1), ..Self::default() };
    }

    /// Records a finished lock, for the best source that it has come from. The first result stands.
    pub fn record_lock(&mut self, game: &Game, now: Seconds) {
        // A vault's result is its heist's.
        let Some(result) = PuzzleResult::of_lock(game).filter(|_| !game.is_vault()) else {
            return;
        };
        let result = self.record_live(game, result).unwrap_or(result);
        if !game.is_scored() {
            return;
        }
        let (key, source) = (hash_of(game.id()), game.visit().source);
        let is_own_work = !game.is_tutorial() && !game.is_replay();
        let fresh = FinishedLock {
            key,
            source,
            when: now,
            result,
            difficulty: game.grade().map_or(Difficulty::Medium, |grade| grade.difficulty()),
            account: is_own_work.then(|| Account { seconds: game.seconds(), story: game.story() }),
            techniques: Techniques::default(),
        };
        let first = self.locks.get(key).cloned().or(result.points.map(|_| fresh));
        let Some(first) = first else { return };
        if let Some(day) = game.visit().day {
            self.end_daily(Daily::Lock(day), first.result);
        }
        self.locks.add(FinishedLock { source, ..first });
    }

    /// Raises the bests to where the run stands, and records a board that has ended for points.
    pub fn record_breach(&mut self, arcade: &Arcade) {
        self.bests.merge(Bests::of(arcade));
        let Some(session) = arcade.session().filter(|session| session.is_scored()) else { return };
        let Some(result) = PuzzleResult::of_board(session) else { return };
        let key = hash_of(&session.game().board().id());
        if self.boards.get(key).is_none() {
            self.boards.add(FinishedBoard { key, result, play: session.play() });
        }
        if let (Mode::Daily, Some(day)) = (session.mode, session.day) {
            self.end_daily(Daily::Board(day), result);
        }
    }

    /// Notes that a daily puzzle is opened, so that midnight cannot make it late. If the puzzle with
    /// this id was finished before, that is the day's result.
    pub fn begin_daily(&mut self, daily: Daily, id: &str, today: Day) {
        self.attempts.add(Attempt { daily, on_time: today <= daily.day(), result: None });
        if let Some(result) = self.result_of(id) {
            self.end_daily(daily, result);
        }
    }

    fn end_daily(&mut self, daily: Daily, result: PuzzleResult) {
        if self.daily_result(daily).is_none() {
            self.attempts.add(Attempt { daily, on_time: false, result: Some(result) });
        }
    }

    /// Keeps what a friend has sent for the puzzle with this id, in place of any earlier.
    pub fn keep_rival(&mut self, id: &str, result: PuzzleResult, now: Seconds) {
        let (key, earlier) = (hash_of(id), self.rivals.get(hash_of(id)));
        if earlier.is_none_or(|earlier| earlier.result != result) {
            let when = earlier.map_or(now, |earlier| now.max(earlier.when.saturating_add(1)));
            self.rivals.add(Rival { key, when, result });
        }
    }

    /// A friend's result for the puzzle with this id.
    pub fn rival(&self, id: &str) -> Option<PuzzleResult> {
        self.rivals.get(hash_of(id)).map(|rival| rival.result)
    }

    /// How the first attempt at a daily puzzle ended, if it has.
    pub fn daily_result(&self, daily: Daily) -> Option<PuzzleResult> {
        self.attempts.get(daily.key())?.result
    }

    /// Every daily puzzle that was begun, oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        self.attempts.all()
    }

    /// The days in a row with a daily puzzle solved.
    pub fn streak(&self, today: Day) -> Streak {
        Streak::of(self.attempts(), today)
    }

    /// The result that stands for the lock with this id.
    pub fn lock_result(&self, id: &str) -> Option<PuzzleResult> {
        self.locks.get(hash_of(id)).map(|lock| lock.result)
    }

    /// Whether a game's lock has a result, from that game or another.
    pub fn has_finished(&self, game: &Game) -> bool {
        match game.heist() {
            Some(code) => self.heist_result(code).is_some(),
            None => self.lock_result(game.id()).is_some() || self.live_result(game.id()).is_some(),
        }
    }

    /// The result that stands for the lock, the board or the heist with this id.
    pub fn result_of(&self, id: &str) -> Option<PuzzleResult> {
        let board = self.boards.get(hash_of(id)).map(|board| board.result);
        let heist = self.heists.get(hash_of(id)).map(|heist| heist.result);
        self.lock_result(id).or(board).or(heist)
    }

    /// Whether the puzzle with this id has both the player's result and a friend's.
    pub fn can_compare(&self, id: &str) -> bool {
        self.rival(id).is_some() && self.result_of(id).is_some()
    }

    /// How a lock's result came about, if that was kept.
    pub fn account(&self, id: &str) -> Option<&Account> {
        self.locks.get(hash_of(id))?.account.as_ref()
    }

    /// The result that stands for a session's board.
    pub fn board_result(&self, session: &Session) -> Option<PuzzleResult> {
        let daily = session.day.and_then(|day| self.daily_result(Daily::Board(day)));
        daily.max(self.boards.get(hash_of(&session.game().board().id())).map(|board| board.result))
    }

    /// How the board with this id was played for that result.
    pub(crate) fn first_play(&self, id: &str) -> Option<&Play> {
        self.boards.get(hash_of(id)).map(|board| &board.play)
    }

    /// The locks opened from one source.
    pub fn tally(&self, source: Source) -> Tally {
        let own = self.locks.all().iter().filter(|lock| lock.source == source);
        own.fold(Tally::default(), |tally, lock| Tally {
            locks: tally.locks + u32::from(lock.result.solved),
            points: tally.points.saturating_add(lock.result.points.unwrap_or(0)),
        })
    }

    /// How many of a pack's locks are opened.
    pub fn opened_of(&self, pack: &Pack) -> u32 {
        let results = pack.entries().filter_map(|entry| self.lock_result(&entry.id));
        results.filter(|result| result.solved).count() as u32
    }

    /// What friends compare: the points from packs and dailies, which are the same for everyone.
    pub fn score(&self) -> u32 {
        let boards = self.attempts().iter().filter(|it| matches!(it.daily, Daily::Board(_)));
        let locks = [Source::Pack, Source::Daily].map(|source| self.tally(source).points);
        boards.filter_map(|it| it.result?.points).chain(locks).fold(0, u32::saturating_add)
    }

    /// How many locks were opened, from any source.
    pub fn locks_opened(&self) -> u32 {
        self.locks.all().iter().filter(|lock| lock.result.solved).count() as u32
    }

    /// How many locks were opened at the first try. Version 1 kept no tries, so all of its count.
    pub fn opened_cleanly(&self) -> usize {
        let is_clean = |result: PuzzleResult| match result.detail {
            Detail::Lock { slips: Some(slips), .. } => slips.wrong_codes == 0,
            _ => true,
        };
        self.locks.all().iter().filter(|it| it.result.solved && is_clean(it.result)).count()
    }

    /// The bests of Breach.
    pub fn bests(&self) -> Bests {
        self.bests
    }
}
