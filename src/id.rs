//! Ids: a letter for the game, then the puzzle in an [envelope].

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::envelope::{self, Content, OpenError};

/// Several times the id of the largest puzzle.
const MAX_LENGTH: usize = 10_000;

/// Why an id does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IdError {
    /// It is cut off, mistyped or no id at all.
    #[error("this id is cut off or mistyped: copy it again, whole")]
    Damaged,
    /// It belongs to the other game.
    #[error("this id belongs to the other game: a lock's starts with L, a Breach board's with B")]
    OtherGame,
    /// A later release wrote it.
    #[error("this id comes from a newer Picklock: update to open it")]
    Newer,
}

impl From<OpenError> for IdError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Damaged => Self::Damaged,
            OpenError::Newer => Self::Newer,
        }
    }
}

pub(crate) fn encode(game: Content, payload: &impl Serialize) -> String {
    format!("{}{}", char::from(game as u8), envelope::seal(game, payload))
}

pub(crate) fn decode<T: DeserializeOwned>(wanted: Content, id: &str) -> Result<T, IdError> {
    let (game, sealed) = match id.trim().split_at_checked(1) {
        _ if id.len() > MAX_LENGTH => return Err(IdError::Damaged),
        Some(("L", sealed)) => (Content::LockId, sealed),
        Some(("B", sealed)) => (Content::BoardId, sealed),
        _ => return Err(IdError::Damaged),
    };
    if game != wanted {
        envelope::unwrap(game, sealed)?;
        return Err(IdError::OtherGame);
    }
    Ok(envelope::open(game, sealed)?)
}
