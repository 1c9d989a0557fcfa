//! Links: every address that opens a puzzle or a score card, read and written in one place.
//!
//! ```text
//! lock/#ID&title=Shed&daily=2031-04-09&result=…     a page, a target, then form-encoded terms
//! ```

mod chain;
mod find;
mod follow;
mod public_url;
mod share;

use std::fmt;

pub use self::chain::{Chain, Stage};
pub use self::follow::NotOutYet;
pub use self::public_url::PublicUrl;
pub use self::share::Share;
use crate::breach::{self, Board, Deal};
use crate::common::day::Day;
use crate::common::envelope::{Format, OpenError};
use crate::common::id::{self, IdError};
use crate::common::terms::{self, Terms};
use crate::daily::DailyLock;
use crate::heist;
use crate::lock::Puzzle;
use crate::play::lock::Secret;
use crate::progress::{Card, PuzzleResult};

/// A page that links lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lock,
    Breach,
    Hunt,
    Progress,
}

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Lock(Puzzle),
    Live(Secret),
    Board(Board),
    Deal(Deal),
    Heist(heist::Code),
    /// The lock of the link's day, or else of today.
    DailyLock,
    /// The same for the board.
    DailyBoard,
    Card(Card),
    Chain(Chain),
}

/// A target, and all that travels with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub target: Target,
    pub terms: Terms,
    /// The day whose puzzle it claims to be.
    pub day: Option<Day>,
    /// How the sender did.
    pub result: Option<PuzzleResult>,
    /// A number by which the sender knows the link for their own. It differs with each puzzle.
    pub signature: Option<u16>,
    /// What was wrong with a link that opens all the same.
    pub flaws: Vec<Flaw>,
}

/// A part of a link that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("your friend’s result is cut off or altered in this link. The puzzle itself is whole")]
    Result,
    #[error("your friend’s result comes from a newer Picklock. Update to compare yours with it")]
    NewerResult,
    #[error("the time in this link is no number of seconds, so the board has its normal time")]
    Time,
}

/// Why a text opens nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("that is not an id or a link. A lock’s id starts with L, a board’s with B or its tier")]
    NoLink,
    #[error(transparent)]
    Id(#[from] IdError),
    #[error(transparent)]
    Deal(#[from] breach::Error),
    #[error("this heist’s code is mistyped: it has ten characters, such as H2-4000-7812")]
    HeistCode,
    #[error("the date in this link is cut off or mistyped")]
    Date,
    #[error("the card in this link is cut off or altered. Ask your friend to send it again")]
    DamagedCard,
    #[error("this card comes from a newer Picklock. Update, then open the link again")]
    NewerCard,
    #[error("this hunt’s link is cut off or altered. Ask for it again, and copy it whole")]
    DamagedChain,
    #[error("this hunt comes from a newer Picklock. Update, then open the link again")]
    NewerChain,
}

impl Page {
    /// In a game's folder, the name of the view that other sites may frame.
    pub const FRAMED: &str = "embed.html";

    /// Its address from the site's root.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Lock => "lock/",
            Self::Breach => "breach/",
            Self::Hunt => "hunt/",
            Self::Progress => "progress/",
        }
    }
}

impl Target {
    /// Opens the id of either game, a deal code, or a heist's.
    pub fn from_id(text: &str) -> Result<Self, LinkError> {
        match id::split(text) {
            Some((Format::LOCK_ID, _)) => Ok(Self::Lock(mended(text, Puzzle::from_id)?)),
            Some((Format::LIVE_ID, _)) => Ok(Self::Live(mended(text, Secret::from_id)?)),
            Some(_) => Ok(Self::Board(mended(text, Board::from_id)?)),
            None if text.starts_with(|first: char| first.is_ascii_digit()) => {
                Ok(Self::Deal(text.parse()?))
            }
            None if heist::Code::is_meant(text) => match text.parse() {
                Ok(code) => Ok(Self::Heist(code)),
                Err(breach::Error::DealCode) => Err(LinkError::HeistCode),
                Err(error) => Err(error.into()),
            },
            None => Err(LinkError::NoLink),
        }
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Lock(_) | Self::Live(_) | Self::DailyLock => Page::Lock,
            Self::Board(_) | Self::Deal(_) | Self::Heist(_) | Self::DailyBoard => Page::Breach,
            Self::Card(_) => Page::Progress,
            Self::Chain(_) => Page::Hunt,
        }
    }

    /// What it is, for telling someone that it is the wrong thing.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Lock(_) | Self::DailyLock => "a lock",
            Self::Live(_) => "a live game",
            Self::Board(_) | Self::Deal(_) | Self::DailyBoard => "a Breach board",
            Self::Heist(_) => "a heist",
            Self::Card(_) => "a score card",
            Self::Chain(_) => "a hunt",
        }
    }

    /// The id of the puzzle, if it names one outright.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Lock(puzzle) => Some(puzzle.id()),
            Self::Live(secret) => Some(secret.id()),
            Self::Board(board) => Some(board.id()),
            Self::Deal(deal) => Some(deal.generate().ok()?.board().id()),
            Self::Heist(code) => Some(code.to_string()),
            Self::DailyLock | Self::DailyBoard | Self::Card(_) | Self::Chain(_) => None,
        }
    }
}

impl Link {
    /// A link with nothing but its target.
    pub fn to(target: Target) -> Self {
        let (terms, flaws) = (Terms::default(), Vec::new());
        Self { target, terms, day: None, result: None, signature: None, flaws }
    }

    /// Reads what follows the `#`. Only a daily needs to know the `page` before it.
    fn parse(page: Option<Page>, fragment: &str) -> Result<Self, LinkError> {
        let first = fragment.split('&').next().unwrap_or_default();
        let value = |name| terms::pairs(fragment).find(|(key, _)| key == name).map(|pair| pair.1);
        let date = value("daily").filter(|date| !date.is_empty());
        let day = date.as_deref().and_then(Day::from_iso);
        let target = match (first.split_once('=').unwrap_or((first, "")), page) {
            (("daily", _), _) if date.is_some() && day.is_none() => return Err(LinkError::Date),
            (("daily", _), Some(Page::Lock)) => Target::DailyLock,
            (("daily", _), Some(Page::Breach)) => Target::DailyBoard,
            (("card", sealed), _) => match mended(sealed, Card::open) {
                Ok(card) => Target::Card(card),
                Err(OpenError::Damaged) => return Err(LinkError::DamagedCard),
                Err(OpenError::Newer) => return Err(LinkError::NewerCard),
            },
            (("chain", sealed), _) => match mended(sealed, Chain::open) {
                Ok(chain) => Target::Chain(chain),
                Err(OpenError::Damaged) => return Err(LinkError::DamagedChain),
                Err(OpenError::Newer) => return Err(LinkError::NewerChain),
            },
            _ => Target::from_id(first)?,
        };
        let (terms, mut flaws) = (Terms::from(fragment.to_owned()), Vec::new());
        if value("time").is_some() && terms.seconds.is_none() {
            flaws.push(Flaw::Time);
        }
        let result = value("result").and_then(|sealed| {
            let id = target.id().unwrap_or_default();
            let opened = mended(&sealed, |text| PuzzleResult::open(text, &id));
            let flaw =
                |error| if error == OpenError::Newer { Flaw::NewerResult } else { Flaw::Result };
            opened.map_err(|error| flaws.push(flaw(error))).ok()
        });
        let signature = value("by").and_then(|digits| u16::from_str_radix(&digits, 16).ok());
        Ok(Self { target, terms, day, result, signature, flaws })
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let daily = self.day.map(|day| format!("daily={}", day.iso()));
        let (first, daily) = match &self.target {
            Target::Lock(puzzle) => (puzzle.id(), daily),
            Target::Live(secret) => (secret.id(), daily),
            Target::Board(board) => (board.id(), daily),
            Target::Deal(deal) => (deal.to_string(), daily),
            Target::DailyLock | Target::DailyBoard => (daily.unwrap_or("daily".to_owned()), None),
            Target::Heist(code) => (code.to_string(), None),
            Target::Card(card) => (format!("card={}", card.seal()), None),
            Target::Chain(chain) => (format!("chain={}", chain.seal()), None),
        };
        let result = self.result.and_then(|result| Some(result.seal(&self.target.id()?)));
        let signature = self.signature.map(|signature| format!("by={signature:x}"));
        let parts = [first].into_iter().chain(self.terms.parts()).chain(daily).chain(signature);
        parts.chain(result.map(|sealed| format!("result={sealed}"))).collect::<Vec<_>>().join("&")
    }
}

impl fmt::Display for Link {
    /// Its address from the site's root.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.target.page().folder(), self.fragment())
    }
}

/// Chats take a link's last `-` or `_` for punctuation, and cut it off. The checksum tells which
/// it was.
fn mended<T, E>(text: &str, open: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    const ENDINGS: [&str; 6] = ["-", "_", "--", "-_", "_-", "__"];
    let with = |ending: &&str| open(&format!("{text}{ending}")).ok();
    open(text).or_else(|error| ENDINGS.iter().find_map(with).ok_or(error))
}

impl From<DailyLock> for Target {
    fn from(lock: DailyLock) -> Self {
        match lock {
            DailyLock::Fixed(puzzle) => Self::Lock(puzzle),
            DailyLock::Live(secret) => Self::Live(secret),
        }
    }
}
