//! What a link may lead to. Each game can read its own links without knowing of anything else.

use super::{Chain, LinkError, Page};
use crate::breach::{self, Board, Deal};
use crate::common::envelope::{Format, OpenError};
use crate::common::id;
use crate::daily::DailyLock;
use crate::heist;
use crate::lock::Puzzle;
use crate::play::lock::Secret;
use crate::progress::Card;

/// What stands first after a link's `#`.
pub trait Aim: Sized {
    /// [`LinkError::NoLink`] if it is not meant as one of these. Only a daily needs the `page`.
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError>;

    /// The id of the puzzle, if it names one outright.
    fn id(&self) -> Option<String>;

    fn is_daily(&self) -> bool;
}

/// What Padlock opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LockAim {
    Fixed(Puzzle),
    Live(Secret),
    /// The lock of the link's day, or else of today.
    Daily,
}

/// What Breach opens outside a heist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAim {
    Board(Board),
    Deal(Deal),
    /// The board of the link's day, or else of today.
    Daily,
}

/// Anything that a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Lock(Puzzle),
    Live(Secret),
    Board(Board),
    Deal(Deal),
    Heist(heist::Code),
    DailyLock,
    DailyBoard,
    Card(Card),
    Chain(Chain),
}

impl Aim for LockAim {
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError> {
        match id::split(first) {
            Some((Format::LOCK_ID, _)) => Ok(Self::Fixed(mended(first, Puzzle::from_id)?)),
            Some((Format::LIVE_ID, _)) => Ok(Self::Live(mended(first, Secret::from_id)?)),
            _ if key_of(first) == "daily" && page == Some(Page::Lock) => Ok(Self::Daily),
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

impl Aim for BoardAim {
    fn read(first: &str, page: Option<Page>) -> Result<Self, LinkError> {
        match id::split(first) {
            Some((Format::BOARD_ID, _)) => Ok(Self::Board(mended(first, Board::from_id)?)),
            _ if first.starts_with(|it: char| it.is_ascii_digit()) => {
                Ok(Self::Deal(first.parse()?))
            }
            _ if key_of(first) == "daily" && page == Some(Page::Breach) => Ok(Self::Daily),
            _ => Err(LinkError::NoLink),
        }
    }

    fn id(&self) -> Option<String> {
        match self {
            Self::Board(board) => Some(board.id()),
            Self::Deal(deal) => Some(deal.generate().ok()?.board().id()),
            Self::Daily => None,
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::Daily)
    }
}

impl Aim for Target {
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
            _ => match LockAim::read(first, page) {
                Err(LinkError::NoLink) => BoardAim::read(first, page).map(Self::from),
                read => read.map(Self::from),
            },
        }
    }

    fn id(&self) -> Option<String> {
        match self {
            Self::Lock(puzzle) => Some(puzzle.id()),
            Self::Live(secret) => Some(secret.id()),
            Self::Board(board) => Some(board.id()),
            Self::Deal(deal) => BoardAim::Deal(*deal).id(),
            Self::Heist(code) => Some(code.to_string()),
            Self::DailyLock | Self::DailyBoard | Self::Card(_) | Self::Chain(_) => None,
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self, Self::DailyLock | Self::DailyBoard)
    }
}

impl From<LockAim> for Target {
    fn from(aim: LockAim) -> Self {
        match aim {
            LockAim::Fixed(puzzle) => Self::Lock(puzzle),
            LockAim::Live(secret) => Self::Live(secret),
            LockAim::Daily => Self::DailyLock,
        }
    }
}

impl From<BoardAim> for Target {
    fn from(aim: BoardAim) -> Self {
        match aim {
            BoardAim::Board(board) => Self::Board(board),
            BoardAim::Deal(deal) => Self::Deal(deal),
            BoardAim::Daily => Self::DailyBoard,
        }
    }
}

impl From<DailyLock> for Target {
    fn from(lock: DailyLock) -> Self {
        match lock {
            DailyLock::Fixed(puzzle) => Self::Lock(puzzle),
            DailyLock::Live(secret) => Self::Live(secret),
        }
    }
}

/// What comes before any `=`.
pub(super) fn key_of(part: &str) -> &str {
    part.split('=').next().unwrap_or_default()
}

/// Chats take a link's last `-` or `_` for punctuation, and cut it off. The checksum tells which
/// it was.
pub(super) fn mended<T, E>(text: &str, open: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    const ENDINGS: [&str; 6] = ["-", "_", "--", "-_", "_-", "__"];
    let with = |ending: &&str| open(&format!("{text}{ending}")).ok();
    open(text).or_else(|error| ENDINGS.iter().find_map(with).ok_or(error))
}
