//! Ids: a letter for the game, then the puzzle in an [envelope](super::envelope).

use serde::Serialize;

use super::envelope::{Format, OpenError, Version};
use crate::common::message::{Message, ToMessage};

/// More than the id of the largest puzzle, which is a hundred of the longest formulas.
const MAX_LENGTH: usize = 400_000;

/// Why an id does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IdError {
    /// It is cut off, mistyped or no id at all.
    Damaged,
    /// It belongs to the other game.
    OtherGame,
    /// A later release wrote it.
    Newer,
}

impl ToMessage for IdError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged => message!("id-damaged"),
            Self::OtherGame => message!("id-other-game"),
            Self::Newer => message!("id-newer"),
        }
    }
}

impl From<OpenError> for IdError {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Damaged => Self::Damaged,
            OpenError::Newer => Self::Newer,
        }
    }
}

pub(crate) fn encode(game: Format, payload: &(impl Version + Serialize)) -> String {
    format!("{}{}", char::from(game.tag), game.seal(payload))
}

pub(crate) fn decode<T: Version>(wanted: Format, id: &str) -> Result<T, IdError> {
    let (game, sealed) = split(id).ok_or(IdError::Damaged)?;
    if game != wanted {
        game.unseal(sealed)?;
        return Err(IdError::OtherGame);
    }
    Ok(game.open(sealed)?)
}

/// The game that the first letter names, and the rest.
pub(crate) fn split(id: &str) -> Option<(Format, &str)> {
    let mut games = [Format::LOCK_ID, Format::BOARD_ID, Format::LIVE_ID]
        .into_iter()
        .filter(|_| id.len() <= MAX_LENGTH);
    games.find_map(|game| Some((game, id.trim().strip_prefix(char::from(game.tag))?)))
}
