//! What can be wrong with a board or a request.

use super::Edition;
use super::model::limits::{MAX_BUFFER, MAX_DAEMON_LENGTH, MAX_DAEMONS, MAX_SIDE};
use crate::common::message::{Message, ToMessage};
use crate::common::text::excerpt;

/// Why a board or request is refused. Indexes count from 0. The messages count from 1, are for
/// people, and may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say enough")]
pub enum Error {
    Code(String),
    GridSize {
        rows: usize,
        columns: usize,
    },
    UnevenRow {
        row: usize,
        found: usize,
        columns: usize,
    },
    DaemonCount(usize),
    DaemonLength {
        daemon: usize,
        found: usize,
    },
    BufferSize(usize),
    RewardCount {
        found: usize,
        daemons: usize,
    },
    Tier(u8),
    DealCode,
    DealVersion,
    Unmeetable(String),
    Edition(u8),
    /// In place of a variant that holds English, with the feature `unworded`.
    #[doc(hidden)]
    Unworded(Message),
}

impl Error {
    pub(crate) fn unmeetable(reason: Message) -> Self {
        reason.into_english().map_or_else(Self::Unworded, Self::Unmeetable)
    }
}

impl ToMessage for Error {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Code(text) => message!("board-not-a-code", text = excerpt(&text)),
            Self::GridSize { rows, columns } => {
                message!("board-grid-size", most = MAX_SIDE, size = format!("{rows}×{columns}"))
            }
            Self::UnevenRow { row, found, columns } => {
                message!("board-uneven-row", row = row + 1, found = found, columns = columns)
            }
            Self::DaemonCount(found) => {
                message!("board-daemon-count", most = MAX_DAEMONS, found = found)
            }
            Self::DaemonLength { daemon, found } => message!(
                "board-daemon-length",
                daemon = daemon + 1,
                found = found,
                most = MAX_DAEMON_LENGTH
            ),
            Self::BufferSize(found) => {
                message!("board-buffer-size", most = MAX_BUFFER, found = found.to_string())
            }
            Self::RewardCount { found, daemons } => {
                message!("board-reward-count", found = found, daemons = daemons)
            }
            Self::Tier(found) => message!("board-no-tier", found = found),
            Self::DealCode => message!("deal-mistyped"),
            Self::DealVersion => message!("deal-newer"),
            Self::Edition(number) => {
                message!("board-edition", number = number, newest = Edition::LATEST.number())
            }
            Self::Unmeetable(reason) => Message::verbatim(reason),
            Self::Unworded(message) => message,
        }
    }
}
