//! The module `play`: the games, the results and their saves. All of it answers within a frame.

mod backup;
mod breach;
mod breach_view;
mod ending_view;
mod heist;
mod heist_view;
mod home;
mod live;
mod lock;
mod lock_view;
mod map;
mod profile;
mod saves;
mod sharing;
mod stopwatch;
mod today;
mod typing;
mod under_way;
mod upgrade;

use picklock::link::Link;
use picklock::play::arcade::Arcade;
use picklock::play::lock::Game;
use picklock::progress::{Campaign, Day, Seconds};

pub use self::map::main_pack;
use self::saves::Saves;
pub use self::saves::Storage;
use self::stopwatch::Stopwatch;
use crate::boundary::{Answer, parse, reply};

crossing! { requests:
    /// The library has no clock and no randomness, so they come with each request.
    #[derive(Clone, Copy, Default)]
    pub struct Moment {
        /// On the player's own calendar.
        today: u16,
        /// Seconds since 1970.
        now: u32,
        seed: u32,
    }
}

requests! { PlayRequests (page: &mut Page) {
    add_packs: map::add_packs [String => ()],
    read_link: home::read_link [String => home::LinkView],

    open_lock: lock::open [lock::Wanted => lock_view::LockScreen],
    play_lock: lock::play [lock::LockMove => lock_view::LockScreen],
    next_lock: lock::next [() => Option<String>],
    lock_time: lock::time [() => String],
    typed_symbol: typing::symbol [typing::Keystroke => Option<usize>],
    lock_map: map::view [() => map::MapView],
    share_lock: sharing::of_lock [sharing::Wishes => sharing::Sharing],
    draw_secret: live::draw [crate::view::Shape => String],
    live_under_way: live::under_way [() => Option<String>],
    challenge: live::challenge [live::OwnSecret => crate::view::MessageView],

    play_breach: breach::play [breach::BreachRequest => breach_view::BreachScreen],
    breach_lobby: breach_view::lobby [() => breach_view::LobbyView],
    debrief: breach_view::debrief [Option<String> => breach_view::Debrief],
    share_board: sharing::of_board [() => sharing::Sharing],

    draw_heist: heist::draw [u8 => String],
    open_heist: heist::open [heist::WantedHeist => Option<String>],
    share_heist: heist::share [String => sharing::Sharing],

    home: home::view [() => home::HomeView],
    resume: under_way::resume [u32 => String],
    remove: under_way::remove [u32 => ()],
    undo_remove: under_way::undo_remove [() => ()],

    profile: profile::view [() => profile::ProfileView],
    record_techniques: profile::record_techniques [(String, u32) => ()],
    add_friend: profile::add_friend [String => ()],
    remove_friend: profile::remove_friend [u32 => Option<String>],
    share_card: profile::share_card [String => crate::view::MessageView],
    export_save: backup::export [() => String],
    import_save: backup::import [String => String],
    reset: backup::reset [() => ()],
}}

/// All that one open page holds. Storage has the last word, since other tabs write there too.
pub struct Page {
    saves: Saves,
    moment: Moment,
    campaign: Campaign,
    lock: Option<Game>,
    stopwatch: Stopwatch,
    arcade: Option<Arcade>,
    /// The game that was last taken off the home page.
    removed: Option<under_way::UnderWay>,
    is_upgraded: bool,
}

impl Page {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            saves: Saves::new(storage),
            moment: Moment::default(),
            campaign: Campaign { packs: map::built_in_packs() },
            lock: None,
            stopwatch: Stopwatch::default(),
            arcade: None,
            removed: None,
            is_upgraded: false,
        }
    }

    /// Takes the name of one of the `PlayRequests`, that request and a `Moment`. Gives a `Reply`.
    pub fn ask(&mut self, name: &str, request: &str, moment: &str) -> String {
        let outcome = parse(moment).and_then(|moment| {
            self.moment = moment;
            self.saves.now = self.moment.now;
            if !std::mem::replace(&mut self.is_upgraded, true) {
                upgrade::from_version_1(self);
            }
            answer(self, name, request)
        });
        reply(outcome, std::mem::take(&mut self.saves.notices))
    }

    /// The link in a text, as it is for this player.
    fn link(&mut self, text: &str) -> Answer<Link> {
        let player = profile::friends(self).player();
        Ok(Link::find(text)?.as_opened_by(player, self.saves.progress()))
    }

    fn today(&self) -> Day {
        Day(self.moment.today)
    }

    fn when(&self) -> (Day, Seconds) {
        (self.today(), self.moment.now)
    }
}
