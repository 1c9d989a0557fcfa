//! One player at one open page: which games are in front, and when each is stored, taken up again
//! and counted. Storage has the last word, since other tabs write there too.

mod backup;
mod boards;
mod error;
mod friends;
mod heists;
mod locks;
mod packs;
mod saves;
mod stopwatch;
mod under_way;
mod upgrade;

use serde::{Deserialize, Serialize};

pub use self::error::Error;
pub use self::packs::News;
pub use self::saves::Storage;
use self::saves::{Held, Saves};
use self::stopwatch::Stopwatch;
pub use self::under_way::UnderWay;
use crate::common::day::Day;
use crate::common::envelope::{Format, OpenError, versions};
use crate::common::message::{Message, ToMessage};
use crate::link::{Link, LinkError, LinkTarget};
use crate::play::arcade::Arcade;
use crate::play::lock::Game;
use crate::progress::{Campaign, Progress, Seconds};

/// The library has no clock and no randomness, so the page tells it both before each request.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub today: Day,
    pub now: Seconds,
    pub seed: u32,
}

pub struct Player {
    saves: Saves,
    moment: Moment,
    campaign: Campaign,
    lock: Option<Game>,
    /// Called with each change to the lock on show. It is a pointer, set only when a vault is opened,
    /// so that the lock's door does not carry the code of the heist.
    on_lock_change: Option<fn(&mut Self, &Game)>,
    stopwatch: Stopwatch,
    arcade: Option<Arcade>,
    /// The game that was last taken off the list of those under way.
    removed: Option<UnderWay>,
}

/// All that a page holds and storage does not.
#[derive(Serialize, Deserialize)]
struct Handover {
    saves: Held,
    lock: Option<String>,
    stopwatch: Stopwatch,
    arcade: Option<String>,
}

versions!(Handover);

impl Player {
    pub fn new(storage: Box<dyn Storage>, campaign: Campaign) -> Self {
        Self {
            saves: Saves::new(storage),
            moment: Moment { today: Day(0), now: 0, seed: 0 },
            campaign,
            lock: None,
            on_lock_change: None,
            stopwatch: Stopwatch::default(),
            arcade: None,
            removed: None,
        }
    }

    pub fn set_moment(&mut self, moment: Moment) {
        self.moment = moment;
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// What the player should be told, since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.saves.notices)
    }

    /// Takes in the results that other tabs have stored.
    pub fn refresh(&mut self) {
        self.saves.refresh();
    }

    /// The results, as of the last [`refresh`](Self::refresh).
    pub fn progress(&self) -> &Progress {
        self.saves.progress()
    }

    /// Changes the results.
    pub fn record<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.saves.record(change)
    }

    /// The link at an address, as it is for this player.
    pub fn link<T: LinkTarget>(&mut self, address: &str) -> Result<Link<T>, LinkError> {
        Ok(self.as_own(Link::read(address)?))
    }

    /// A link anywhere in a text, as it is for this player.
    pub fn find_link(&mut self, text: &str) -> Result<Link, LinkError> {
        Ok(self.as_own(Link::find(text)?))
    }

    fn as_own<T: LinkTarget>(&mut self, link: Link<T>) -> Link<T> {
        link.as_opened_by(self.friends().player(), self.progress())
    }

    /// What the lock's door gives to the whole engine's [`take_over`](Self::take_over).
    pub fn hand_over_lock(&self) -> String {
        self.hand_over(self.lock.as_ref().map(Game::save), None)
    }

    /// What the board's door gives to it.
    pub fn hand_over_board(&self) -> String {
        self.hand_over(None, self.arcade.as_ref().map(Arcade::save))
    }

    fn hand_over(&self, lock: Option<String>, arcade: Option<String>) -> String {
        let (saves, stopwatch) = (self.saves.held(), self.stopwatch);
        Format::HANDOVER.seal(&Handover { saves, lock, stopwatch, arcade })
    }

    pub fn take_over(&mut self, handover: &str) -> Result<(), OpenError> {
        let Handover { saves, lock, stopwatch, arcade } = Format::HANDOVER.open(handover)?;
        self.saves.adopt(saves);
        self.stopwatch = stopwatch;
        self.arcade = arcade.as_deref().map(Arcade::load).transpose()?;
        if let Some(save) = lock {
            self.go_on_with(Game::load(&save)?);
        }
        Ok(())
    }

    fn when(&self) -> (Day, Seconds) {
        (self.moment.today, self.moment.now)
    }

    fn tell_flaws<T>(&mut self, link: &Link<T>) {
        self.saves.notices.extend(link.flaws.iter().map(ToMessage::message));
    }
}
