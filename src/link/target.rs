//! What a link may lead to. Each game has a type for its own links, so that its door can read them
//! without carrying the code for any other kind.

use super::{Chain, LinkError, Page};
use crate::breach::{self, Board, Deal};
use crate::common::envelope::{Format, OpenError};
use crate::common::id;
use crate::heist;
use crate::lock::Puzzle;
use crate::play::lock::Secret;
use crate::progress::Card;

/// The part of a link between its `#` and its first `&`.
pub trait LinkTarget: Sized {
    /// [`LinkError::NoLink`] if it is not meant as one of these. Only a daily needs the `page`.
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError>;

    /// The id of the puzzle, if it names one outright.
    fn id(&self) -> Option<String>;

    fn is_daily(&self) -> bool;
}

/// What Padlock opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LockTarget {
    Fixed(Puzzle),
    Live(Secret),
    /// The lock of the link's day, or else of today.
    Daily,
}

/// What Breach opens outside a heist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardTarget {
    Fixed(Board),
    Deal(Deal),
    /// The board of the link's day, or else of today.
    Daily,
}

/// Anything that a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Lock(LockTarget),
    Board(BoardTarget),
    Heist(heist::Code),
    Card(Card),
    Chain(Chain),
}

impl LinkTarget for LockTarget {
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError> {
        match id::split(first) {
            Some((Format::LOCK_ID, _)) => Ok(Self::Fixed(mended(first, Puzzle::from_id)?)),
            Some((Format::LIVE_ID, _)) => Ok(Self::Live(mended(first, Secret::from_id)?)),
            _ if names_a_daily(first) && page == Some(Page::Lock) => Ok(Self::Daily),
            _ => Err(LinkError::NoLink),
        }
    }

    fn id(&self) -> Option<String> {
        match self {
            Self::Fixed(puzzle) => Some(puzzle.id()),
            Self::Live(secret) => Some(secret.id()),
            Self::Daily => None,
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::Daily)
    }
}

impl LinkTarget for BoardTarget {
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError> {
        match id::split(first) {
            Some((Format::BOARD_ID, _)) => Ok(Self::Fixed(mended(first, Board::from_id)?)),
            _ if first.starts_with(|it: char| it.is_ascii_digit()) => {
                Ok(Self::Deal(first.parse()?))
            }
            _ if names_a_daily(first) && page == Some(Page::Breach) => Ok(Self::Daily),
            _ => Err(LinkError::NoLink),
        }
    }

    fn id(&self) -> Option<String> {
        match self {
            Self::Fixed(board) => Some(board.id()),
            Self::Deal(deal) => Some(deal.generate().ok()?.board().id()),
            Self::Daily => None,
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::Daily)
    }
}

impl LinkTarget for Target {
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError> {
        match first.split_once('=').unwrap_or((first, "")) {
            ("card", sealed) => match mended(sealed, Card::open) {
                Ok(card) => Ok(Self::Card(card)),
                Err(OpenError::Damaged) => Err(LinkError::DamagedCard),
                Err(OpenError::Newer) => Err(LinkError::NewerCard),
            },
            ("chain", sealed) => match mended(sealed, Chain::open) {
                Ok(chain) => Ok(Self::Chain(chain)),
                Err(OpenError::Damaged) => Err(LinkError::DamagedChain),
                Err(OpenError::Newer) => Err(LinkError::NewerChain),
            },
            _ if heist::Code::is_meant(first) => match first.parse() {
                Ok(code) => Ok(Self::Heist(code)),
                Err(breach::Error::DealCode) => Err(LinkError::HeistCode),
                Err(error) => Err(error.into()),
            },
            _ => match LockTarget::read(first, page) {
                Err(LinkError::NoLink) => BoardTarget::read(first, page).map(Self::Board),
                read => read.map(Self::Lock),
            },
        }
    }

    fn id(&self) -> Option<String> {
        match self {
            Self::Lock(lock) => lock.id(),
            Self::Board(board) => board.id(),
            Self::Heist(code) => Some(code.to_string()),
            Self::Card(_) | Self::Chain(_) => None,
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::Lock(LockTarget::Daily) | Self::Board(BoardTarget::Daily))
    }
}

/// Whether a link's first part is `daily` or `daily=…`.
pub(super) fn names_a_daily(first: &str) -> bool {
    first.split('=').next() == Some("daily")
}

/// Chats take a link's last `-` or `_` for punctuation, and cut it off. The checksum tells which
/// it was.
pub(super) fn mended<T, E>(text: &str, open: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    const ENDINGS: [&str; 6] = ["-", "_", "--", "-_", "_-", "__"];
    let with = |ending: &&str| open(&format!("{text}{ending}")).ok();
    open(text).or_else(|error| ENDINGS.iter().find_map(with).ok_or(error))
}
