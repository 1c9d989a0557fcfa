//! Every save that a browser holds, each declared once: its key, whether a reset erases it, and how
//! it merges with another device's. Export, import and reset walk this list, and the pages get
//! their keys from it. The sealed forms are in `wire`.

mod games;
mod hunts;
mod import;
mod lists;
mod wire;

use std::collections::BTreeMap;

pub use self::games::{attempts_at, home_of, stamp};
pub use self::hunts::hunt_name;
use self::import::Merge;
pub use self::import::{Arrival, Import};

/// Saves by their keys.
pub type Store = BTreeMap<String, String>;

/// One kind of save.
pub struct Save {
    /// One that ends in a full stop is followed by a name, and there can be many.
    pub key: &'static str,
}

/// What a reset and an import do to a save. It is not in [`Save`], or a door that only needs a key
/// would carry the code of every merge.
struct Fate {
    is_erased_by_reset: bool,
    /// `None` for what means nothing on another device.
    merge: Option<Merge>,
}

/// Declares each save as a constant. They are imported in this order.
macro_rules! saves {
    ($($(#[$doc:meta])* $name:ident = $key:literal $(, $fate:ident $(($with:path))?)*;)*) => {
        $($(#[$doc])* pub const $name: Save = Save { key: $key };)*

        /// Each with its name.
        pub const ALL: &[(&str, Save)] = &[$((stringify!($name), $name)),*];

        const FATES: &[(Save, Fate)] = &[$(($name, Fate::STAYS$(.$fate($($with)?))*)),*];
    };
}

saves! {
    /// Every result. It comes first, since it tells which games are over. A reset is one of its own
    /// changes, so that a tab that is left open cannot undo it.
    PROGRESS = "progress", merged_by(import::results);
    FRIENDS = "friends", merged_by(import::friends);

    /// All of Breach that is under way.
    ARCADE = "breach", merged_by(games::arcade), erased_by_reset;
    /// By the lock's id.
    LOCK_GAME = "lock.game.", merged_by(games::lock), erased_by_reset;
    /// By the heist's code. It stays for the debrief.
    HEIST = "heist.game.", merged_by(games::heist), erased_by_reset;
    /// By a number and a game's own key: an attempt at it that went another way on another device.
    SECOND_ATTEMPT = "second.", merged_by(games::second_attempt), erased_by_reset;
    /// The [`stamp`] of each game that was taken off the home page, but not forgotten.
    PUT_AWAY = "home.away", merged_by(lists::union), erased_by_reset;
    /// The lock that was last on show.
    CURRENT_LOCK = "lock.current", merged_by(import::unless_chosen), erased_by_reset;
    /// The codes that were tried on the first lock before the engine arrived.
    EARLY_TRIES = "lock.early", erased_by_reset;
    /// The terms of a linked board, as version 1 kept them. They go into Breach's save on first use.
    LAST_BOARD_LINK = "breach.link", erased_by_reset;

    /// By the hunt's name and then any key here, since its games are apart from the player's own.
    HUNT = "hunt.", merged_by(hunts::merge), erased_by_reset;
    /// Within a hunt: what has opened each puzzle, by its id.
    HUNT_CODES = "codes";
    /// Within a hunt: when it began, and when it ended.
    HUNT_CLOCK = "clock";
    /// Within a hunt: how the home page lists it, until it is over.
    HUNT_PLACE = "place";

    /// The maker's form.
    FORM = "make", merged_by(lists::form);
    /// The forms of other devices, which wait to be opened.
    OTHER_FORMS = "make.others", merged_by(lists::other_forms);
    /// Every set that was printed, so that its key can be had again.
    PRINTED_SETS = "make.printed", merged_by(lists::printed_sets);

    SEEN_PACKS = "packs.seen", merged_by(lists::union);
    SETTINGS = "settings", merged_by(import::unless_chosen);
    ENDLESS_CHOICE = "lock.endless", merged_by(import::unless_chosen);
    LIVE_CHOICE = "lock.live", merged_by(import::unless_chosen);
    LOBBY_CHOICE = "breach.lobby", merged_by(import::unless_chosen);
    BUFFER_CHOICE = "solve.buffer", merged_by(import::unless_chosen);
    /// Where links for other people lead, by the path of this copy of the site.
    PUBLIC_ADDRESS = "address.", merged_by(import::unless_chosen);
    /// The same for every copy, as version 1 kept it. It goes to the first copy that asks.
    SHARED_ADDRESS = "address", merged_by(import::unless_chosen);

    /// That the browser was asked not to clear its storage.
    ASKED_TO_PERSIST = "persist";
    /// By its own key and a number: a save that did not open.
    DAMAGED = "damaged.";
}

impl Fate {
    const STAYS: Self = Self { is_erased_by_reset: false, merge: None };

    const fn merged_by(self, merge: Merge) -> Self {
        Self { merge: Some(merge), ..self }
    }

    const fn erased_by_reset(self) -> Self {
        Self { is_erased_by_reset: true, ..self }
    }

    fn of(key: &str) -> Option<&'static Self> {
        FATES.iter().find(|(save, _)| save.owns(key)).map(|(_, fate)| fate)
    }
}

impl Save {
    /// The key of one of many.
    pub fn named(&self, name: &str) -> String {
        format!("{}{name}", self.key)
    }

    /// Whether a key is that of a save of this kind.
    pub fn owns(&self, key: &str) -> bool {
        if self.key.ends_with('.') { key.starts_with(self.key) } else { key == self.key }
    }
}

/// Where a damaged save is set aside. Different texts from one key get different places.
pub fn damaged_key(key: &str, text: &str) -> String {
    DAMAGED.named(&format!("{key}.{}", stamp(text)))
}

/// Whether a reset erases the save with this key.
pub fn is_erased_by_reset(key: &str) -> bool {
    Fate::of(key).is_some_and(|fate| fate.is_erased_by_reset)
}

/// All that goes with a player to another device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup(pub Store);

impl Backup {
    pub fn of(mut store: Store) -> Self {
        store.retain(|key, _| Fate::of(key).is_some_and(|fate| fate.merge.is_some()));
        Self(store)
    }
}
