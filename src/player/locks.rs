//! The life of a lock's game: how it comes on show, and when it is stored, counted and dropped.

use serde::{Deserialize, Serialize};

use super::{Error, Player};
use crate::common::text::own_json;
use crate::link::LockTarget;
use crate::play::lock::{Ending, Game, Source, Visit};
use crate::progress::{PackLock, Seconds};
use crate::saves::{CURRENT_LOCK, EARLY_TRIES, LOCK_GAME};

#[derive(Serialize, Deserialize)]
struct Current {
    id: String,
}

impl Player {
    /// The game on show, as this page last saw it.
    pub fn lock(&self) -> Option<&Game> {
        self.lock.as_ref()
    }

    /// `daily` is the id of the lock of the day that the link names, if it names one.
    pub fn open_linked_lock(&mut self, address: &str, daily: Option<&str>) -> Result<(), Error> {
        self.turn_from_lock();
        let (link, when) = (self.link::<LockTarget>(address)?, self.when());
        let (id, arrival) = self.record(|progress| link.follow(daily, progress, when))?;
        self.visit(&id, arrival)?;
        self.tell_flaws(&link);
        Ok(())
    }

    pub fn open_lock(&mut self, id: &str, source: Source) -> Result<(), Error> {
        self.turn_from_lock();
        self.visit(id, Visit::from(source))
    }

    /// The lock that was last on show, or else the first.
    pub fn open_last_lock(&mut self) -> Result<(), Error> {
        let early: Vec<Vec<u8>> = self.saves.list(EARLY_TRIES.key);
        let last = self.current_id();
        if !early.is_empty() || last.is_none() {
            self.open_first_lock(early)?;
        }
        let Some(id) = last else { return Ok(()) };
        self.turn_from_lock();
        self.return_to(&id).or_else(|_| self.open_first_lock(Vec::new()))
    }

    /// Opens the first lock, and replays the codes that were tried on it before the engine arrived.
    pub fn open_first_lock(&mut self, tries: Vec<Vec<u8>>) -> Result<(), Error> {
        let first = self.campaign.locks().next().map(|it| it.entry.id.clone());
        self.open_lock(&first.unwrap_or_default(), Source::Pack)?;
        for dial in tries {
            self.play_lock(|game| game.attempt(dial, false));
        }
        if self.saves.read(EARLY_TRIES.key).is_some() {
            self.saves.store(EARLY_TRIES.key, None);
        }
        Ok(())
    }

    /// Acts on the game on show, if there is one, and stores what comes of it.
    pub fn play_lock<T>(&mut self, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let before = self.timed_lock()?;
        let mut game = before.clone();
        let outcome = act(&mut game);
        // Time alone is stored only on leaving, or two open tabs would keep waking each other.
        if game != before {
            self.keep_lock(game);
            self.stopwatch.reset(self.moment.now);
        }
        Some(outcome)
    }

    /// Replaces the game with `hinted`, which the worker made by adding a hint to the save
    /// `before`. It is dropped if the player has made a move since.
    pub fn take_hint(&mut self, before: &str, mut hinted: Game) {
        self.play_lock(|game| {
            if game.untimed_save() == before {
                hinted.spend(game.seconds());
                *game = hinted;
            }
        });
    }

    /// Starts the lock on show afresh, once it has ended.
    pub fn play_lock_again(&mut self) {
        self.play_lock(|game| game.ending().map(|_| *game = game.again()));
    }

    /// The page goes out of sight, and the lock's time stops.
    pub fn leave_lock(&mut self) {
        if let Some(game) = self.timed_lock().filter(|game| Some(game) != self.lock.as_ref()) {
            self.keep_lock(game);
        }
        self.stopwatch.stop();
    }

    pub fn return_to_lock(&mut self) {
        self.stopwatch.start(self.moment.now);
    }

    /// How long the lock on show has taken so far.
    pub fn lock_seconds(&self) -> Seconds {
        let stored = self.lock.as_ref().map_or(0, Game::seconds);
        stored.saturating_add(self.stopwatch.read(self.moment.now))
    }

    /// The next lock of the packs. `None` if an endless one should follow.
    pub fn next_in_packs(&mut self) -> Option<PackLock<'_>> {
        self.catch_up_with_lock();
        let game = self.lock.as_ref().filter(|game| game.visit().source != Source::Endless)?;
        self.campaign.next_after(game.id(), self.progress())
    }

    /// Takes in what other tabs and late packs have done to the game on show.
    pub fn catch_up_with_lock(&mut self) {
        let Some(shown) = &self.lock else { return };
        let (id, visit) = (shown.id().to_owned(), shown.visit().clone());
        let has_joined_a_pack = visit.source != Source::Pack && self.campaign.find(&id).is_some();
        if !has_joined_a_pack && !self.saves.is_overtaken(&LOCK_GAME.named(&id)) {
            return;
        }
        self.refresh();
        let Ok(mut game) = self.stored_or_fresh(&id, visit) else { return };
        self.settle(&mut game);
        if has_joined_a_pack {
            self.keep_lock(game);
        } else {
            // The other tab has counted this time too. It may also have removed the save, and
            // storing that again would only be undone.
            self.stopwatch.reset(self.moment.now);
            self.lock = Some(game);
        }
    }

    /// Takes up a game that another engine of this page had on show.
    pub(super) fn go_on_with(&mut self, mut game: Game) {
        // Another tab may be ahead, so a stored game comes before the one that was handed over.
        game = self.stored_lock(game.id()).unwrap_or(game);
        let source = game.visit().source;
        self.settle(&mut game);
        // A door knows only the campaign, so the lock may now have joined a pack.
        if game.visit().source != source {
            self.keep_lock(game);
        } else {
            self.lock = Some(game);
        }
    }

    /// The game on show, with the time that is still on the stopwatch.
    fn timed_lock(&mut self) -> Option<Game> {
        self.catch_up_with_lock();
        let mut game = self.lock.clone()?;
        game.spend(self.stopwatch.read(self.moment.now));
        Some(game)
    }

    /// Stores the time of the lock on show and restarts the stopwatch, before another comes on
    /// show.
    pub(super) fn turn_from_lock(&mut self) {
        self.refresh();
        self.leave_lock();
        self.return_to_lock();
    }

    pub(super) fn current_id(&self) -> Option<String> {
        Some(own_json::<Current>(&self.saves.read(CURRENT_LOCK.key)?)?.id)
    }

    fn stored_lock(&mut self, id: &str) -> Option<Game> {
        self.saves.load(&LOCK_GAME.named(id), Game::load)
    }

    fn stored_or_fresh(&mut self, id: &str, arrival: Visit) -> Result<Game, Error> {
        if let Some(game) = self.stored_lock(id) {
            return Ok(game);
        }
        let is_tutorial = self.campaign.find(id).is_some_and(|it| it.entry.tutorial);
        let mut game = Game::from_id(id, is_tutorial)?;
        game.revisit(arrival);
        Ok(game)
    }

    /// Puts a lock on show. The last one's save goes if nothing in it is left to go back to.
    pub(super) fn visit(&mut self, id: &str, arrival: Visit) -> Result<(), Error> {
        let mut game = self.stored_or_fresh(id, arrival.clone())?;
        game.revisit(arrival);
        self.settle(&mut game);
        // An unscored live game has its own address, so it does not become the lock to come back
        // to.
        if !game.is_scored() {
            self.keep_lock(game);
            return Ok(());
        }
        let shown = self.lock.as_ref().filter(|shown| shown.is_scored());
        let last = shown.map(|shown| shown.id().to_owned()).or_else(|| self.current_id());
        if let Some(last) = last.filter(|last| last != id)
            && self.stored_lock(&last).is_some_and(|left| !is_worth_keeping(&left))
        {
            self.saves.store(&LOCK_GAME.named(&last), None);
        }
        self.keep_lock(game);
        let current = serde_json::to_string(&Current { id: id.to_owned() });
        self.saves.store(CURRENT_LOCK.key, current.ok());
        Ok(())
    }

    /// Puts a lock on show again, on the terms that its game was left on.
    pub(super) fn return_to(&mut self, id: &str) -> Result<(), Error> {
        let arrival = self.stored_lock(id).map(|game| game.visit().clone());
        self.visit(id, arrival.unwrap_or_default())
    }

    /// Tells a game what the packs and the results know of its lock.
    pub(super) fn settle(&self, game: &mut Game) {
        let id = game.id().to_owned();
        if let Some(in_pack) = self.campaign.find(&id) {
            game.revisit(Visit { source: Source::Pack, ..game.visit().clone() });
            if in_pack.entry.tutorial {
                game.make_tutorial();
            }
        }
        if let Some(result) = self.progress().live_result(&id) {
            *game = game.again();
            result.moves().for_each(|played| _ = game.play(played));
        }
        if let Some(result) = self.progress().lock_result(&id) {
            game.recall(if result.solved { Ending::Opened } else { Ending::Shown });
        }
    }

    /// The result goes first, so that no tab sees a finished game without one.
    pub(super) fn keep_lock(&mut self, game: Game) {
        if game.ending().is_some() {
            self.saves.record(|progress| progress.record_lock(&game, self.moment.now));
        }
        if let Some(on_change) = self.on_lock_change {
            on_change(self, &game);
        }
        // A live game that is untouched or over needs no save: its link and its result hold it all.
        let save =
            (game.is_scored() || game.is_vault() || game.is_under_way()).then(|| game.save());
        self.saves.store(&LOCK_GAME.named(game.id()), save);
        self.lock = Some(game);
    }
}

/// Looking at a daily and coming back later does not set its time back.
fn is_worth_keeping(game: &Game) -> bool {
    let is_timed_daily = game.visit().day.is_some() && game.seconds() > 0;
    game.is_under_way() || is_timed_daily && game.ending().is_none()
}
