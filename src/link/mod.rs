//! Links: every address that opens a puzzle or a score card, read and written in one place.
//!
//! ```text
//! lock/#ID&title=Shed&daily=2031-04-09&result=…     a page, a target, then form-encoded terms
//! ```

mod chain;
mod find;
mod follow;
mod public_url;
mod shortcut;
mod target;

use std::fmt;

pub use self::chain::{Chain, Stage};
pub use self::follow::NotOutYet;
pub use self::public_url::PublicUrl;
pub use self::shortcut::Shortcut;
pub use self::target::{BoardTarget, LinkTarget, LockTarget, Target};
use self::target::{mended, names_a_daily};
use crate::breach::{self, Board};
use crate::common::day::Day;
use crate::common::envelope::OpenError;
use crate::common::id::IdError;
use crate::common::message::{Message, ToMessage};
use crate::common::terms::{self, Terms};
use crate::lock::Puzzle;
use crate::play::lock::Secret;
use crate::progress::PuzzleResult;

/// A page that links lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lock,
    Breach,
    Hunt,
    Progress,
}

/// A target, and all that travels with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link<T = Target> {
    pub target: T,
    pub terms: Terms,
    /// The day whose puzzle it claims to be.
    pub day: Option<Day>,
    /// How the sender did.
    pub result: Option<PuzzleResult>,
    /// A hash of the sender and the puzzle, so that opening one's own link adds no rival.
    pub signature: Option<u16>,
    /// What was wrong with a link that opens all the same.
    pub flaws: Vec<Flaw>,
}

/// A part of a link that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Result,
    NewerResult,
    Time,
}

impl ToMessage for Flaw {
    fn message(&self) -> Message {
        match self {
            Self::Result => message!("link-result-damaged"),
            Self::NewerResult => message!("link-result-newer"),
            Self::Time => message!("link-bad-time"),
        }
    }
}

/// Why a text opens nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    NoLink,
    Id(IdError),
    Deal(breach::Error),
    HeistCode,
    Date,
    DamagedCard,
    NewerCard,
    DamagedChain,
    NewerChain,
}

impl ToMessage for LinkError {
    fn message(&self) -> Message {
        match self {
            Self::NoLink => message!("link-is-none"),
            Self::Id(error) => error.message(),
            Self::Deal(error) => error.message(),
            Self::HeistCode => message!("link-bad-heist"),
            Self::Date => message!("link-bad-date"),
            Self::DamagedCard => message!("link-card-damaged"),
            Self::NewerCard => message!("link-card-newer"),
            Self::DamagedChain => message!("link-hunt-damaged"),
            Self::NewerChain => message!("link-hunt-newer"),
        }
    }
}

impl LinkError {
    /// Whether a later release wrote the link.
    pub fn is_newer(&self) -> bool {
        use breach::Error::DealVersion;
        matches!(
            self,
            Self::Id(IdError::Newer) | Self::Deal(DealVersion) | Self::NewerCard | Self::NewerChain
        )
    }
}

impl From<IdError> for LinkError {
    fn from(error: IdError) -> Self {
        Self::Id(error)
    }
}

impl From<breach::Error> for LinkError {
    fn from(error: breach::Error) -> Self {
        Self::Deal(error)
    }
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
        Self::read(text, None)
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Lock(_) => Page::Lock,
            Self::Board(_) | Self::Heist(_) => Page::Breach,
            Self::Card(_) => Page::Progress,
            Self::Chain(_) => Page::Hunt,
        }
    }

    /// What it is, for telling someone that it is the wrong thing.
    pub fn noun(&self) -> Message {
        match self {
            Self::Lock(LockTarget::Live(_)) => message!("link-to-live-game"),
            Self::Lock(_) => message!("link-to-lock"),
            Self::Board(_) => message!("link-to-board"),
            Self::Heist(_) => message!("link-to-heist"),
            Self::Card(_) => message!("link-to-card"),
            Self::Chain(_) => message!("link-to-hunt"),
        }
    }
}

impl<T: LinkTarget> Link<T> {
    /// A link with nothing but its target.
    pub fn to(target: T) -> Self {
        let (terms, flaws) = (Terms::default(), Vec::new());
        Self { target, terms, day: None, result: None, signature: None, flaws }
    }

    /// Reads what follows the `#`. Only a daily needs to know the `page` before it.
    fn parse(page: Option<Page>, fragment: &str) -> Result<Self, LinkError> {
        let first = fragment.split('&').next().unwrap_or_default();
        let value = |name| terms::pairs(fragment).find(|(key, _)| key == name).map(|pair| pair.1);
        let date = value("daily").filter(|date| !date.is_empty());
        let day = date.as_deref().and_then(Day::from_iso);
        if names_a_daily(first) && date.is_some() && day.is_none() {
            return Err(LinkError::Date);
        }
        let target = T::read(first, page)?;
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
}

impl Link {
    pub fn to_lock(puzzle: Puzzle) -> Self {
        Self::to(Target::Lock(LockTarget::Fixed(puzzle)))
    }

    pub fn to_live(secret: Secret) -> Self {
        Self::to(Target::Lock(LockTarget::Live(secret)))
    }

    pub fn to_board(board: Board) -> Self {
        Self::to(Target::Board(BoardTarget::Fixed(board)))
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        let daily = self.day.map(|day| format!("daily={}", day.iso()));
        let (first, daily) = match &self.target {
            Target::Board(BoardTarget::Deal(deal)) => (deal.to_string(), daily),
            Target::Lock(_) | Target::Board(_) => match self.target.id() {
                Some(id) => (id, daily),
                None => (daily.unwrap_or("daily".to_owned()), None),
            },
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
