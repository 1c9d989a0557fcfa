//! The packs, and the map of their locks.

use picklock::play::lock::Secret;
use picklock::progress::{Catalogue, Chapter, Entry, Pack, Source};
use picklock::saves::{LOCK_GAME, SEEN_PACKS};

use super::Page;
use crate::boundary::{Answer, Failure, json};
use crate::view::Difficulty;

crossing! { views:
    pub struct MapView {
        score: u32,
        /// The locks opened from each source.
        endless: u32,
        from_links: u32,
        packs: Vec<PackView>,
        /// The id of the lock on show if it is on the map, or else of the next one to play.
        here: Option<String>,
    }

    pub struct PackView {
        name: String,
        is_new: bool,
        opened: u32,
        count: usize,
        chapters: Vec<ChapterView>,
    }

    pub struct ChapterView {
        name: String,
        about: String,
        look: Option<String>,
        locks: Vec<LevelView>,
    }

    pub struct LevelView {
        name: String,
        id: String,
        /// A live game has none.
        difficulty: Option<Difficulty>,
        state: LevelState,
        stars: u32,
    }

    pub enum LevelState { New, Tried, Shown, Opened }
}

/// The campaign, and the locks of the first release. Bonus packs come from the host.
const BUILT_IN: [&str; 2] = [
    include_str!("../../../packs/campaign.json"),
    include_str!("../../../packs/first-collection.json"),
];
/// Its place among those. It is never news.
const FIRST_COLLECTION: usize = 1;
/// To someone with fewer locks opened, everything is new, so that is not worth saying.
const NEWCOMER_LOCKS: u32 = 4;

pub fn built_in_packs() -> Vec<Pack> {
    BUILT_IN.iter().map(|json| serde_json::from_str(json).expect("a test reads it")).collect()
}

pub fn main_pack() -> Pack {
    built_in_packs().swap_remove(0)
}

/// Takes the text of `catalogue.json`.
pub fn add_packs(page: &mut Page, catalogue: String) -> Answer<()> {
    let catalogue: Catalogue = serde_json::from_str(&catalogue).map_err(Failure::refused)?;
    page.campaign.packs.splice(BUILT_IN.len().., catalogue.packs);
    Ok(())
}

/// What the player has not seen on the map, in a word or two.
pub fn news(page: &mut Page) -> Option<&'static str> {
    unseen(page).first().map(|&place| if place == 0 { "New campaign" } else { "New pack" })
}

/// The places of the packs that have come since the player did.
fn unseen(page: &mut Page) -> Vec<usize> {
    let seen: Vec<String> = page.saves.list(SEEN_PACKS.key);
    let is_unseen = |&place: &usize| {
        place != FIRST_COLLECTION && !seen.contains(&mark_of(&page.campaign.packs[place]))
    };
    let unseen: Vec<_> = (0..page.campaign.packs.len()).filter(is_unseen).collect();
    if page.saves.progress().locks_opened() >= NEWCOMER_LOCKS {
        return unseen;
    } else if page.lock.is_some() {
        see(page, &unseen);
    }
    Vec::new()
}

fn see(page: &mut Page, places: &[usize]) {
    if !places.is_empty() {
        let mut seen: Vec<String> = page.saves.list(SEEN_PACKS.key);
        seen.extend(places.iter().map(|&place| mark_of(&page.campaign.packs[place])));
        page.saves.store(SEEN_PACKS.key, Some(json(&seen)));
    }
}

/// Looking at the map makes every pack seen.
pub fn view(page: &mut Page, (): ()) -> Answer<MapView> {
    let (unseen, begun) = (unseen(page), page.saves.keys());
    see(page, &unseen);
    let is_begun = |id: &str| begun.contains(&LOCK_GAME.named(id));
    let untouched =
        page.lock.as_ref().filter(|game| game.moves().is_empty()).map(|it| it.id().to_owned());
    let progress = page.saves.progress();
    let level = |entry: &Entry| {
        let result = progress.lock_result(&entry.id);
        LevelView {
            name: entry.name.clone(),
            id: entry.id.clone(),
            difficulty: (!Secret::is_id(&entry.id)).then(|| entry.difficulty.into()),
            state: match result {
                Some(result) if result.solved => LevelState::Opened,
                Some(_) => LevelState::Shown,
                None if is_begun(&entry.id) && untouched.as_ref() != Some(&entry.id) => {
                    LevelState::Tried
                }
                None => LevelState::New,
            },
            stars: result.filter(|it| it.solved).and_then(|it| it.stars()).unwrap_or(0),
        }
    };
    let chapter = |Chapter { name, about, look, locks }: &Chapter| ChapterView {
        name: name.clone(),
        about: about.clone(),
        look: look.clone(),
        locks: locks.iter().map(level).collect(),
    };
    let pack = |(place, pack): (usize, &Pack)| PackView {
        name: pack.name.clone(),
        is_new: unseen.contains(&place),
        opened: progress.opened_of(pack),
        count: pack.entries().count(),
        chapters: pack.chapters.iter().map(chapter).collect(),
    };
    let packs = page.campaign.packs.iter().enumerate().map(pack).collect();
    let [endless, from_links] = [Source::Endless, Source::Link].map(|it| progress.tally(it).locks);
    let score = progress.score();
    let shown = page.lock.as_ref().map_or("", |game| game.id());
    let here = page.campaign.find(shown).or_else(|| page.campaign.next_after(shown, progress));
    Ok(MapView { score, endless, from_links, packs, here: here.map(|it| it.entry.id.clone()) })
}

/// A pack that has grown is new again.
fn mark_of(pack: &Pack) -> String {
    format!("{} {}", pack.name, pack.entries().count())
}
