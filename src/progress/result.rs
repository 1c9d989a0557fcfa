//! How one puzzle went, with nothing that would spoil it.

use std::cmp::Ordering;

use crate::breach::Outcome;
use crate::play::arcade::{Clock, Session, Start};
use crate::play::lock::{Ending, Game};

/// The result of one finished puzzle. Of two for the same puzzle, the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleResult {
    /// Whether the lock was opened without being shown, or the board won.
    pub solved: bool,
    /// `None` for practice, and for a puzzle that was played before.
    pub points: Option<u32>,
    /// What the points came from.
    pub detail: Detail,
}

/// The figures that belong to one of the games. What version 1 did not keep is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Lock {
        stars: u32,
        slips: Option<Slips>,
    },
    Board {
        uploaded: u32,
        daemons: u32,
        picks: u32,
        elapsed_ms: u32,
        clock: Clock,
        start: Option<Start>,
    },
    Heist {
        tries: u32,
        /// How many fitted the clues that were won.
        codes: u32,
        daemons: u32,
        /// The most generous clock that any of its boards had.
        clock: Clock,
    },
}

/// What cost a lock its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slips {
    pub wrong_codes: u32,
    pub hints: u32,
}

/// Why two results name no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incomparable {
    Unscored,
    /// They were played on different clocks, or one does not tell its own.
    Clocks,
}

impl PuzzleResult {
    /// `None` until the lock is finished.
    pub fn of_lock(game: &Game) -> Option<Self> {
        let slips = Slips { wrong_codes: game.mistakes() as u32, hints: game.hint_count() as u32 };
        Some(Self {
            solved: game.ending()?.0 == Ending::Opened,
            points: (!game.is_replay()).then_some(game.points().left()),
            detail: Detail::Lock { stars: game.points().stars().into(), slips: Some(slips) },
        })
    }

    /// `None` until the board has ended.
    pub fn of_board(session: &Session) -> Option<Self> {
        let game = session.game();
        Some(Self {
            solved: game.outcome().filter(|_| !session.is_forgotten)? == Outcome::Won,
            points: session.is_scored().then(|| game.score().total()),
            detail: Detail::Board {
                uploaded: game.uploaded().len() as u32,
                daemons: game.board().daemons().len() as u32,
                picks: game.path().len() as u32,
                elapsed_ms: game.elapsed_ms(),
                clock: session.timing.clock,
                start: Some(session.timing.start),
            },
        })
    }

    /// A lock's stars.
    pub fn stars(self) -> Option<u32> {
        if let Detail::Lock { stars, .. } = self.detail { Some(stars) } else { None }
    }

    /// The same, but none for a lock whose solution was shown.
    pub fn stars_won(self) -> u32 {
        self.stars().filter(|_| self.solved).unwrap_or(0)
    }

    /// A board's clock, and when it started.
    pub fn timing(self) -> Option<(Clock, Option<Start>)> {
        match self.detail {
            Detail::Lock { .. } => None,
            Detail::Board { clock, start, .. } => Some((clock, start)),
            Detail::Heist { clock, .. } => Some((clock, Some(Start::Deal))),
        }
    }

    /// Whether it beats a friend's, if that can fairly be said.
    pub fn against(self, rival: Self) -> Result<Ordering, Incomparable> {
        let (own, theirs) = self.points.zip(rival.points).ok_or(Incomparable::Unscored)?;
        match self.timing().zip(rival.timing()) {
            // A hint's question costs no points, but it does cost a star.
            None => Ok((own, self.stars()).cmp(&(theirs, rival.stars()))),
            Some(((Clock::Off, _), (Clock::Off, _))) => Ok(own.cmp(&theirs)),
            Some((timing @ (_, Some(_)), other)) if timing == other => Ok(own.cmp(&theirs)),
            Some(_) => Err(Incomparable::Clocks),
        }
    }

    /// Fills in when the clock started, which version 1 did not keep. A daily's always ran from the
    /// deal.
    pub(crate) fn as_daily(mut self) -> Self {
        if let Detail::Board { start, .. } = &mut self.detail {
            start.get_or_insert(Start::Deal);
        }
        self
    }
}
