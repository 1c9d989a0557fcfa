//! Version 1 kept how a player came to a game beside its save. It now goes into the save.

use serde::Deserialize;

use super::Player;
use crate::common::day::Day;
use crate::common::terms::Terms;
use crate::common::text::own_json;
use crate::link::{BoardTarget, Link, LinkTarget, LockTarget};
use crate::play::lock::{Source, Visit};
use crate::saves::{ARCADE, CURRENT_LOCK, LAST_BOARD_LINK};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum NotedSource {
    Pack,
    Daily,
    Endless,
    Link,
}

#[derive(Deserialize)]
struct Note {
    id: String,
    source: Option<NotedSource>,
    day: Option<u16>,
    #[serde(default)]
    terms: String,
}

impl Player {
    /// Comes before any other use of the locks.
    pub fn upgrade_locks(&mut self) {
        let Some(note) = self.note(CURRENT_LOCK.key) else { return };
        let source = match note.source {
            Some(NotedSource::Pack) => Source::Pack,
            Some(NotedSource::Daily) => Source::Daily,
            Some(NotedSource::Endless) => Source::Endless,
            Some(NotedSource::Link) => Source::Link,
            None => return,
        };
        let terms = self.terms_of::<LockTarget>(&note);
        // A lock that does not open is dealt with when the player goes to it.
        let _ = self.visit(&note.id, Visit { source, day: note.day.map(Day), terms });
        self.lock = None;
    }

    /// Comes before any other use of the boards.
    pub fn upgrade_boards(&mut self) {
        let Some(note) = self.note(LAST_BOARD_LINK.key) else { return };
        let (terms, mut arcade) = (self.terms_of::<BoardTarget>(&note), self.arcade().clone());
        arcade.adopt_wording(&note.id, terms);
        if self.saves.try_store(ARCADE.key, Some(&arcade.save())) {
            self.arcade = Some(arcade);
            self.saves.store(LAST_BOARD_LINK.key, None);
        }
    }

    fn note(&self, key: &str) -> Option<Note> {
        own_json(&self.saves.read(key)?)
    }

    /// A friend's result was among the terms then.
    fn terms_of<T: LinkTarget>(&mut self, Note { id, terms, .. }: &Note) -> Terms {
        if let Ok(Link { result: Some(result), .. }) = Link::<T>::read(&format!("{id}&{terms}")) {
            self.saves.record(|progress| progress.keep_rival(id, result, self.moment.now));
        }
        terms.clone().into()
    }
}
