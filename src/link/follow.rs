//! What following a link does to a player's games and results.

use super::{BoardTarget, Link, LinkTarget, LockTarget};
use crate::common::day::Day;
use crate::common::message::{Message, ToMessage};
use crate::play::arcade::{Arcade, Clock, Mode, Session, Start, Timing};
use crate::play::lock::{Source, Visit};
use crate::progress::{Daily, Progress, Seconds, hash_of};

/// A link names a day that is still to come, and no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotOutYet;

impl ToMessage for NotOutYet {
    fn message(&self) -> Message {
        message!("link-not-out-yet")
    }
}

impl<T: LinkTarget> Link<T> {
    /// The same link, as this player sends it.
    pub fn signed_by(self, player: u32) -> Self {
        Self { signature: Some(self.signature_of(player)), ..self }
    }

    /// The same link, without its result if that is this player's own.
    pub fn as_opened_by(self, player: u32, progress: &Progress) -> Self {
        let Some(result) = self.result else { return self };
        let is_own = match self.signature {
            Some(signature) => signature == self.signature_of(player),
            // An unsigned result that equals the player's may be their own, or a friend's tie. It
            // is dropped only if it would replace another friend's result.
            None => self.target.id().is_some_and(|id| {
                progress.result_of(&id) == Some(result) && progress.rival(&id).is_some()
            }),
        };
        Self { result: self.result.filter(|_| !is_own), ..self }
    }

    fn signature_of(&self, player: u32) -> u16 {
        hash_of(&format!("{player} {}", self.target.id().unwrap_or_default())) as u16
    }

    /// The day whose puzzle must be made before the link can be followed, if that is out.
    pub fn day_out(&self, today: Day) -> Option<Day> {
        self.day.or(self.target.is_daily().then_some(today)).filter(|day| day.is_out(today))
    }

    fn note(
        &self,
        id: &str,
        daily: Option<Daily>,
        progress: &mut Progress,
        (today, now): (Day, Seconds),
    ) {
        if let Some(result) = self.result {
            let result = if daily.is_some() { result.as_daily() } else { result };
            progress.keep_rival(id, result, now);
        }
        if let Some(daily) = daily {
            progress.begin_daily(daily, id, today);
        }
    }
}

impl Link<LockTarget> {
    /// The id of the lock to open, and how the player comes to it. `daily` is the id for
    /// [`day_out`](Self::day_out): a link counts as that day's only if its own lock agrees.
    pub fn follow(
        &self,
        daily: Option<&str>,
        progress: &mut Progress,
        (today, now): (Day, Seconds),
    ) -> Result<(String, Visit), NotOutYet> {
        let id = self.target.id().or(daily.map(str::to_owned)).ok_or(NotOutYet)?;
        let day = self.day_out(today).filter(|_| daily == Some(&id));
        self.note(&id, day.map(Daily::Lock), progress, (today, now));
        let source = if day.is_some() { Source::Daily } else { Source::Link };
        Ok((id, Visit { source, day, terms: self.terms.clone() }))
    }
}

impl Link<BoardTarget> {
    /// Brings the board to the front: where it was left, or as it ended if it was played before.
    /// `setting` is the clock that the player has asked for.
    pub fn follow(
        &self,
        arcade: &mut Arcade,
        progress: &mut Progress,
        setting: Clock,
        (today, now): (Day, Seconds),
    ) -> Result<(), NotOutYet> {
        let daily = self.day_out(today).map(|day| (day, day.deal().board()));
        let (board, deal) = match (&self.target, &daily) {
            (BoardTarget::Fixed(board), _) => (board.clone(), None),
            (BoardTarget::Deal(deal), _) => (deal.board(), Some(*deal)),
            (_, Some((_, board))) => (board.clone(), None),
            (_, None) => return Err(NotOutYet),
        };
        let (id, day) = (board.id(), daily.filter(|(_, own)| *own == board).map(|(day, _)| day));
        self.note(&id, day.map(Daily::Board), progress, (today, now));

        // A daily is the same for everyone, whatever its link lays down.
        let terms = if day.is_some() { Default::default() } else { self.terms.clone() };
        let rival = progress.rival(&id).and_then(|result| result.timing());
        let clock = match rival {
            // More time is a need, so the player's own setting stands if it gives more.
            Some((theirs, _)) => theirs.max(setting),
            // A newcomer is spared the clock, but not where the result is compared with others'.
            None if terms.seconds.is_some() || day.is_some() => setting,
            None => progress.bests().clock(setting),
        };
        let (mode, start) = match (day, rival) {
            (Some(_), _) => (Mode::Daily, Start::Deal),
            (None, Some((_, Some(start)))) => (Mode::Linked, start),
            (None, _) => (Mode::Linked, Start::FirstPick),
        };
        let mut fresh =
            Session::new(mode, Timing { clock, start }, terms, board, day.map(Day::deal).or(deal));
        fresh.day = day;
        match (
            progress.first_play(&id),
            day.and_then(|day| progress.daily_result(Daily::Board(day))),
        ) {
            (Some(play), _) => arcade.review(fresh.replayed(play)),
            (None, Some(_)) => arcade.review(fresh.forgotten()),
            (None, None) => arcade.open(fresh),
        }
        Ok(())
    }
}
