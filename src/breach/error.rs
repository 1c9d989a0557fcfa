//! What can be wrong with a board or a request.

use super::Edition;
use super::model::limits::{MAX_BUFFER, MAX_DAEMON_LENGTH, MAX_DAEMONS, MAX_SIDE};
use crate::common::text::quoted;

/// Why a board or request is refused. Indexes count from 0. The messages count from 1, are for
/// people, and may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Error {
    #[error("{} is not a code of two letters or digits", quoted(.0))]
    Code(String),
    #[error("a grid has 1 to {MAX_SIDE} rows and columns, not {rows}×{columns}")]
    GridSize { rows: usize, columns: usize },
    #[error("row {} has {found} codes, but the first row has {columns}", row + 1)]
    UnevenRow { row: usize, found: usize, columns: usize },
    #[error("a board has 1 to {MAX_DAEMONS} daemons, not {0}")]
    DaemonCount(usize),
    #[error("daemon {} has {found} codes; a daemon has 1 to {MAX_DAEMON_LENGTH}", daemon + 1)]
    DaemonLength { daemon: usize, found: usize },
    #[error("a buffer has 1 to {MAX_BUFFER} slots, not {0}")]
    BufferSize(usize),
    #[error("there are {found} rewards for {daemons} daemons")]
    RewardCount { found: usize, daemons: usize },
    #[error("the tiers are 1 to 6, not {0}")]
    Tier(u8),
    #[error("this deal code is mistyped: it has nine characters, such as 3-4B2M-9QXA")]
    DealCode,
    #[error("this deal code comes from a newer Picklock: update to open it")]
    DealVersion,
    #[error("{0}")]
    Unmeetable(String),
    #[error("there is no edition {0} of the board generator: the newest is {newest}", newest = Edition::LATEST.number())]
    Edition(u8),
}
