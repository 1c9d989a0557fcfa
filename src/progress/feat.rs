//! How one puzzle went, with nothing that would spoil it.

use serde::{Deserialize, Serialize};

use super::key_of;
use crate::breach::arcade::{Clock, Session};
use crate::breach::{Outcome, Progress};
use crate::envelope::{self, Content, OpenError};
use crate::lock::play::{Ending, Game};

/// The result of one finished puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feat {
    /// Whether the lock was opened without being shown, or the board won.
    pub solved: bool,
    /// `None` for practice, and for a puzzle that was played before.
    pub points: Option<u32>,
    /// What the points came from.
    pub detail: Detail,
}

/// The figures that belong to one of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "counts, named for what they count")]
pub enum Detail {
    Lock { stars: u32, wrong_codes: u32, hints: u32 },
    Board { uploaded: u32, daemons: u32, picks: u32, elapsed_ms: u32, clock: Clock },
}

impl Feat {
    /// `None` until the lock is finished.
    pub fn of_lock(game: &Game, is_scored: bool) -> Option<Self> {
        Some(Self {
            solved: game.ending()?.0 == Ending::Opened,
            points: is_scored.then_some(game.points().left()),
            detail: Detail::Lock {
                stars: game.points().stars().into(),
                wrong_codes: game.wrong_code_count() as u32,
                hints: game.hint_count() as u32,
            },
        })
    }

    /// `None` until the board has ended.
    pub fn of_board(session: &Session) -> Option<Self> {
        let game = session.game();
        let daemons = game.progress();
        let uploaded = daemons.iter().filter(|daemon| matches!(daemon, Progress::Uploaded(_)));
        Some(Self {
            solved: game.outcome()? == Outcome::Won,
            points: session.is_scored().then(|| game.score().total()),
            detail: Detail::Board {
                uploaded: uploaded.count() as u32,
                daemons: daemons.len() as u32,
                picks: game.path().len() as u32,
                elapsed_ms: game.elapsed_ms(),
                clock: session.clock,
            },
        })
    }

    /// As a part of a link to the puzzle with this id.
    pub fn seal(self, id: &str) -> String {
        envelope::seal(Content::Feat, &(key_of(id) as u8, self))
    }

    /// Opens what [`seal`](Self::seal) wrote for the same puzzle.
    pub fn open(text: &str, id: &str) -> Result<Self, OpenError> {
        let (puzzle, feat): (u8, Self) = envelope::open(Content::Feat, text)?;
        if puzzle == key_of(id) as u8 { Ok(feat) } else { Err(OpenError::Damaged) }
    }
}
