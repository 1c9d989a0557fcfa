//! Version 1 kept how a player came to a game beside its save. It now goes into the save.

use picklock::link::Link;
use picklock::play::lock::{Source, Visit};
use picklock::progress::Day;
use picklock::saves::{ARCADE, CURRENT_LOCK, LAST_BOARD_LINK};
use picklock::support::Terms;
use serde::Deserialize;

use super::{Page, breach, lock};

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

pub fn from_version_1(page: &mut Page) {
    if let Some(note) = read(page, CURRENT_LOCK.key)
        && let Some(source) = &note.source
    {
        let source = match source {
            NotedSource::Pack => Source::Pack,
            NotedSource::Daily => Source::Daily,
            NotedSource::Endless => Source::Endless,
            NotedSource::Link => Source::Link,
        };
        let visit = Visit { source, day: note.day.map(Day), terms: terms_of(page, &note) };
        // A lock that does not open is dealt with when the player goes to it.
        let _ = lock::visit(page, &note.id, visit);
        page.lock = None;
    }
    if let Some(note) = read(page, LAST_BOARD_LINK.key) {
        let terms = terms_of(page, &note);
        let mut arcade = breach::arcade(page).clone();
        arcade.adopt_wording(&note.id, terms);
        if page.saves.try_store(ARCADE.key, Some(&arcade.save())) {
            page.arcade = Some(arcade);
            page.saves.store(LAST_BOARD_LINK.key, None);
        }
    }
}

fn read(page: &Page, key: &str) -> Option<Note> {
    serde_json::from_str(&page.saves.read(key)?).ok()
}

/// A friend's result was among the terms then.
fn terms_of(page: &mut Page, Note { id, terms, .. }: &Note) -> Terms {
    if let Ok(Link { result: Some(result), .. }) = Link::find(&format!("{id}&{terms}")) {
        page.saves.record(|progress| progress.keep_rival(id, result, page.moment.now));
    }
    terms.clone().into()
}
