//! Two devices that have gone their own ways, and an import between them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::support::as_board_link;
use picklock::breach::{Cell, Deal, Line, Tier};
use picklock::heist::{Code, Heist, Job, Level};
use picklock::link::{BoardTarget, Link, Target};
use picklock::play::arcade::{Arcade, Clock, Session, Unfinished};
use picklock::play::lock::{Game, Move};
use picklock::progress::{Day, Progress};
use picklock::saves::{
    ARCADE, Arrival, Backup, FORM, HEIST, Import, LOCK_GAME, OTHER_FORMS, PRINTED_SETS, PROGRESS,
    Store, home_of, is_erased_by_reset,
};
use picklock::support::OpenError;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::*;

static JOB: LazyLock<Job> = LazyLock::new(|| Job::make(Code::new(Level::Pawnshop, 1)));

#[derive(Clone)]
struct Device {
    progress: Progress,
    lock: Game,
    heist: Heist,
    arcade: Arcade,
    printed: Vec<u8>,
}

/// The next pick of a win, or else any cell of the live line, which may be refused.
fn pick_on(session: &mut Session, choice: u8) {
    let any = match session.game().line() {
        Line::Row(row) => Cell::new(row, choice.into()),
        Line::Column(column) => Cell::new(choice.into(), column),
    };
    _ = session.pick(session.winning_pick().filter(|_| choice > 0).unwrap_or(any), 1_000);
}

impl Device {
    fn new() -> Self {
        let (lock, heist) = (Game::new(puzzle(CLASSIC), false).unwrap(), Heist::new(JOB.clone()));
        let (progress, arcade, printed) = Default::default();
        Self { progress, lock, heist, arcade, printed }
    }

    fn after(mut self, steps: &[(u8, u8)]) -> Self {
        for &(kind, choice) in steps {
            self.step(kind, choice);
            self.progress.record_lock(&self.lock, 0);
            self.progress.record_breach(&self.arcade);
        }
        self
    }

    fn step(&mut self, kind: u8, choice: u8) {
        match kind {
            0 | 1 => _ = self.lock.play(Move::Mark(None, choice)),
            2 => _ = self.lock.play(Move::Try(vec![0, 4, choice])),
            3..6 => match self.heist.session_mut() {
                Some(session) if session.game().outcome().is_none() => pick_on(session, choice),
                Some(_) => _ = self.heist.leave(),
                None => _ = self.heist.enter(Clock::Normal),
            },
            6..12 => {
                let seed = 10 * self.arcade.run().cracked + u32::from(choice);
                self.arcade.continue_run(seed, Clock::Normal);
                (0..2).for_each(|_| _ = self.arcade.play(|session| pick_on(session, choice)));
            }
            12 | 13 => {
                let link = Link::to(Target::Board(BoardTarget::Deal(Deal::new(Tier::LAST, 999))));
                as_board_link(&link)
                    .follow(&mut self.arcade, &mut self.progress, Clock::Off, (Day(0), 0))
                    .unwrap();
                self.arcade.play(|session| pick_on(session, choice));
            }
            _ => self.printed.extend((!self.printed.contains(&choice)).then_some(choice)),
        }
    }

    fn store(&self) -> Store {
        Store::from([
            (PROGRESS.key.to_owned(), self.progress.save()),
            (LOCK_GAME.named(self.lock.id()), self.lock.save()),
            (HEIST.named(&JOB.code.to_string()), self.heist.save()),
            (ARCADE.key.to_owned(), self.arcade.save()),
            (PRINTED_SETS.key.to_owned(), format!("{:?}", self.printed)),
        ])
    }
}

fn imported(here: &Store, there: &Store) -> Import {
    let text = Backup::of(there.clone()).write().replace('\n', "\r\n ");
    Import::new(here.clone(), &Backup::read(&text).unwrap()).unwrap()
}

fn picks(session: &Session) -> impl Iterator<Item = String> {
    let (id, path) = (session.game().board().id(), session.game().path());
    (1..=path.len()).map(move |count| format!("{id} {:?}", &path[..count]))
}

/// Every move of each game that has no result among `results`, each with the moves before it.
fn moves(store: &Store, results: &Progress) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for (key, save) in store {
        if LOCK_GAME.owns(home_of(key)) {
            let game = Game::load(save).unwrap();
            let counts = (1..=game.moves().len()).filter(|_| !results.has_finished(&game));
            all.extend(counts.map(|count| format!("lock {:?}", &game.moves()[..count])));
        } else if HEIST.owns(home_of(key)) {
            let mut so_far = String::from("heist");
            for (board, way) in Heist::load(save).unwrap().ways().iter().enumerate() {
                for cell in &way.path {
                    so_far += &format!(" {board}:{cell:?}");
                    all.insert(so_far.clone());
                }
            }
        } else if PRINTED_SETS.owns(key) {
            let sets: Vec<u8> = serde_json::from_str(save).unwrap();
            all.extend(sets.iter().map(|set| format!("printed {set}")));
        }
    }
    for game in Arcade::load(&store[ARCADE.key]).unwrap().unfinished() {
        let board = match game {
            Unfinished::Run(run, board) => {
                all.extend((1..=run.cracked).map(|wins| format!("run of {wins}")));
                board
            }
            Unfinished::Board(board) => Some(board),
        };
        all.extend(board.iter().filter(|it| results.board_result(it).is_none()).flat_map(picks));
    }
    all
}

fn steps() -> impl Strategy<Value = Vec<(u8, u8)>> {
    vec((0..15_u8, 0..3_u8), 0..25)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn two_histories_merge_in_either_order_and_lose_no_move(
        past in steps(), own in steps(), other in steps(),
    ) {
        let past = Device::new().after(&past);
        let [here, there] = [own, other].map(|steps| past.clone().after(&steps).store());
        let [one_way, other_way] = [imported(&here, &there), imported(&there, &here)];
        prop_assert_eq!(&one_way.store[PROGRESS.key], &other_way.store[PROGRESS.key]);

        let results = Progress::load(&one_way.store[PROGRESS.key]).unwrap();
        let both = &moves(&here, &results) | &moves(&there, &results);
        for merged in [&one_way.store, &other_way.store] {
            prop_assert_eq!(&moves(merged, &results), &both);
            // A game that is finished on one device goes on where it was on the other.
            prop_assert!(merged.keys().any(|key| LOCK_GAME.owns(key)));
        }
        prop_assert_eq!(&imported(&one_way.store, &there).store, &one_way.store);
    }

    #[test]
    fn an_older_export_of_this_device_brings_nothing(past in steps(), since in steps()) {
        let past = Device::new().after(&past);
        let now = past.clone().after(&since).store();
        let import = imported(&now, &past.store());
        prop_assert_eq!((import.count(Arrival::GameUnderWay), import.store), (0, now));
    }

    #[test]
    fn a_newer_export_takes_the_place_of_each_game(past in steps(), since in steps()) {
        let past = Device::new().after(&past);
        let later = past.clone().after(&since);
        let merged = imported(&past.store(), &later.store()).store;
        prop_assert!(merged.keys().all(|key| home_of(key) == key), "{:?}", merged.keys());
        let is_run = |game: &&Unfinished| matches!(game, Unfinished::Run(..));
        let games = Arcade::load(&merged[ARCADE.key]).unwrap().unfinished();
        prop_assert!(games.iter().filter(is_run).count() <= 1);
    }
}

fn store<const N: usize>(saves: [(&str, &str); N]) -> Store {
    saves.into_iter().map(|(key, save)| (key.to_owned(), save.to_owned())).collect()
}

#[test]
fn this_devices_choices_and_form_stand_and_the_other_form_waits() {
    let here = store([("settings", "quiet"), ("make", r#"{"title":"Here"}"#)]);
    let theirs = [("settings", "loud"), ("lock.live", "six"), ("make", r#"{"title":"There"}"#)];
    let merged = imported(&here, &store(theirs)).store;
    assert_eq!([&merged["settings"], &merged["lock.live"]], ["quiet", "six"]);
    assert_eq!(merged[FORM.key], here[FORM.key]);
    assert_eq!(merged[OTHER_FORMS.key], r#"[{"title":"There"}]"#);
    assert_eq!(imported(&store(theirs), &merged).store[OTHER_FORMS.key], r#"[{"title":"Here"}]"#);
}

#[test]
fn a_hunt_goes_on_from_the_further_device_and_a_finished_one_stays_finished() {
    let begun = store([("hunt.x.codes", r#"{"a":"1"}"#), ("hunt.x.place", "part 2")]);
    let over = store([("hunt.x.codes", r#"{"a":"1","b":"2"}"#)]);
    assert_eq!(imported(&Store::new(), &begun).store, begun);
    assert_eq!(imported(&begun, &over).store, over);
    assert_eq!(imported(&over, &begun).store, over);
}

#[test]
fn what_does_not_open_is_left_out_or_set_aside_and_never_written_over() {
    let there = Device::new().after(&[(6, 1)]).store();
    let merged = imported(&store([("breach", "cut")]), &there).store;
    assert!(merged.iter().any(|(key, save)| key.starts_with("damaged.breach.") && save == "cut"));

    let import = imported(&there, &store([("breach", "cut"), ("lock.game.L", "cut")]));
    assert_eq!((import.unopened, &import.store), (2, &there));
    let damaged = Backup(store([("progress", "cut")]));
    assert_eq!(Import::new(there, &damaged).err(), Some(OpenError::Damaged));
}

#[test]
fn a_reset_erases_games_and_keeps_what_was_made() {
    let games = ["breach", "lock.game.L", "second.1.heist.game.H", "hunt.x.codes", "lock.current"];
    assert!(games.into_iter().all(is_erased_by_reset));
    let kept = ["friends", "settings", "make", "make.printed", "breach.lobby", "damaged.breach.1"];
    assert!(!kept.into_iter().any(is_erased_by_reset));
}
