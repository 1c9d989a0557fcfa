//! How one puzzle went, with nothing that would spoil it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{key_of, version_1};
use crate::breach::arcade::{Clock, Session, Start};
use crate::breach::{Outcome, Progress};
use crate::common::envelope::{Format, OpenError};
use crate::lock::play::{Ending, Game};

/// The result of one finished puzzle. Of two for the same puzzle, the greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleResult {
    /// Whether the lock was opened without being shown, or the board won.
    pub solved: bool,
    /// `None` for practice, and for a puzzle that was played before.
    pub points: Option<u32>,
    /// What the points came from.
    pub detail: Detail,
}

/// The figures that belong to one of the games. What version 1 did not keep is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        /// The most generous of its boards'.
        clock: Clock,
    },
}

/// What cost a lock its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        let slips =
            Slips { wrong_codes: game.wrong_codes().len() as u32, hints: game.hint_count() as u32 };
        Some(Self {
            solved: game.ending()?.0 == Ending::Opened,
            points: (!game.is_replay()).then_some(game.points().left()),
            detail: Detail::Lock { stars: game.points().stars().into(), slips: Some(slips) },
        })
    }

    /// `None` until the board has ended.
    pub fn of_board(session: &Session) -> Option<Self> {
        let game = session.game();
        let daemons = game.progress();
        let uploaded = daemons.iter().filter(|daemon| matches!(daemon, Progress::Uploaded(_)));
        Some(Self {
            solved: game.outcome().filter(|_| !session.is_forgotten)? == Outcome::Won,
            points: session.is_scored().then(|| game.score().total()),
            detail: Detail::Board {
                uploaded: uploaded.count() as u32,
                daemons: daemons.len() as u32,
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
            None | Some(((Clock::Off, _), (Clock::Off, _))) => Ok(own.cmp(&theirs)),
            Some((timing @ (_, Some(_)), other)) if timing == other => Ok(own.cmp(&theirs)),
            Some(_) => Err(Incomparable::Clocks),
        }
    }

    /// The same, for a board that is known to be a daily. Those have always run from the deal.
    pub(crate) fn as_daily(mut self) -> Self {
        if let Detail::Board { start, .. } = &mut self.detail {
            start.get_or_insert(Start::Deal);
        }
        self
    }

    /// As a part of a link to the puzzle with this id.
    pub fn seal(self, id: &str) -> String {
        Format::RESULT.seal(&Sealed(key_of(id) as u8, self))
    }

    /// Opens what [`seal`](Self::seal) wrote for the same puzzle.
    pub fn open(text: &str, id: &str) -> Result<Self, OpenError> {
        let Sealed(puzzle, result) =
            Format::RESULT.open_or_migrate::<_, version_1::Sealed>(text)?;
        if puzzle == key_of(id) as u8 { Ok(result) } else { Err(OpenError::Damaged) }
    }
}

/// A byte of the puzzle's key, and the result.
#[derive(Serialize, Deserialize)]
pub(super) struct Sealed(pub u8, pub PuzzleResult);
