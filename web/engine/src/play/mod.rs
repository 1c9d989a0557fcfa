//! The engine on the page itself: the games, the results and their saves. All of it answers within
//! a frame. Each game also has a door: a far smaller module with only what a first move needs.

mod breach;
mod breach_view;
mod closing;
mod debrief;
mod ending_view;
mod heist;
mod heist_view;
mod home;
mod links;
mod live;
mod lobby;
mod lock;
mod lock_view;
mod map;
mod profile;
mod sharing;
mod today;
mod under_way;

pub use picklock::player::Storage;
use picklock::player::{self, Player};
use picklock::progress::{Campaign, Day, Pack};
use picklock::support::OpenError;

pub use self::map::main_pack;
use crate::Text;
use crate::boundary::{Answer, parse, reply};

crossing! { requests:
    /// The library has no clock and no randomness, so they come with each request.
    pub struct Moment {
        /// Days since 1970, on the player's own calendar.
        today: u16,
        /// Seconds since 1970.
        now: u32,
        seed: u32,
    }
}

pub(crate) mod lock_door {
    use super::*;

    requests! { LockRequests (player: &mut Player) {
        shortcut: links::shortcut [String => Option<links::Shortcut>],
        lock_link: links::to_lock [String => Option<links::GameLink>],
        open_lock: lock::open [lock::Wanted => lock_view::LockScreen],
        play_lock: lock::play [lock::LockMove => lock_view::LockScreen],
        lock_time: lock::time [() => String],
        typed_symbol: lock::typed_symbol [lock::Keystroke => Option<usize>],
        leave_lock_door: lock::hand_over [() => String],
    }}
}

pub(crate) mod board_door {
    use super::*;

    requests! { BoardRequests (player: &mut Player) {
        shortcut: links::shortcut [String => Option<links::Shortcut>],
        board_link: links::to_board [String => Option<links::GameLink>],
        play_breach: breach::play [breach::BreachRequest => breach_view::BreachScreen],
        debrief: debrief::view [Option<String> => debrief::Debrief],
        leave_board_door: breach::hand_over [() => String],
    }}
}

requests! { WholeRequests (player: &mut Player) {
    add_packs: map::add_packs [String => ()],
    read_link: links::read [String => links::LinkView],

    next_lock: lock::next [() => Option<String>],
    next_with_pins: lock::next_with_pins [() => Option<String>],
    lock_map: map::view [() => map::MapView],
    closing: closing::view [() => Option<closing::ClosingView>],
    share_lock: sharing::of_lock [sharing::Wishes => sharing::Sharing],
    draw_secret: live::draw [crate::view::Shape => String],
    live_under_way: live::under_way [() => Option<String>],
    challenge: live::challenge [live::OwnSecret => crate::view::MessageView],

    breach_lobby: lobby::view [() => lobby::LobbyView],
    share_board: sharing::of_board [() => sharing::Sharing],

    draw_heist: heist::draw [u8 => String],
    open_heist: heist::open [heist::WantedHeist => Option<String>],
    play_heist: heist::play [(String, breach::BreachRequest) => breach_view::BreachScreen],
    open_vault: heist::open_vault [String => lock_view::LockScreen],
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
    export_save: profile::export [() => String],
    import_save: profile::import [String => Text],
    reset: profile::reset [() => ()],
}}

type Answerer = fn(&mut Player, &str, &str) -> Answer<String>;

/// One open page.
pub struct Page {
    player: Player,
    answer: Answerer,
    /// Brings old saves up to date. It runs at the first request, which tells the time.
    upgrade: Option<fn(&mut Player)>,
}

impl Page {
    /// The whole engine, which answers the doors' requests too.
    pub fn whole(storage: Box<dyn Storage>) -> Self {
        let answer: Answerer = |player, name, request| match name {
            _ if lock_door::takes(name) => lock_door::answer(player, name, request),
            _ if board_door::takes(name) => board_door::answer(player, name, request),
            _ => answer(player, name, request),
        };
        Self::new(storage, map::built_in_packs(), answer, |player| {
            player.upgrade_locks();
            player.upgrade_boards();
        })
    }

    pub fn lock_door(storage: Box<dyn Storage>) -> Self {
        Self::new(storage, vec![main_pack()], lock_door::answer, Player::upgrade_locks)
    }

    pub fn board_door(storage: Box<dyn Storage>) -> Self {
        Self::new(storage, Vec::new(), board_door::answer, Player::upgrade_boards)
    }

    fn new(
        storage: Box<dyn Storage>,
        packs: Vec<Pack>,
        answer: Answerer,
        upgrade: fn(&mut Player),
    ) -> Self {
        Self { player: Player::new(storage, Campaign { packs }), answer, upgrade: Some(upgrade) }
    }

    /// Goes on from what a door's `leave…Door` request gave. Call it before any request.
    pub fn take_over(&mut self, handover: &str) -> Result<(), OpenError> {
        self.player.take_over(handover)
    }

    /// Takes the name of a request, that request and a `Moment`. Gives a `Reply`.
    pub fn ask(&mut self, name: &str, request: &str, moment: &str) -> String {
        let outcome = parse(moment).and_then(|Moment { today, now, seed }| {
            self.player.set_moment(player::Moment { today: Day(today), now, seed });
            if let Some(upgrade) = self.upgrade.take() {
                self.player.refresh();
                upgrade(&mut self.player);
            }
            (self.answer)(&mut self.player, name, request)
        });
        reply(outcome, Text::all(self.player.take_notices()))
    }
}
