//! The packs, and the map of their locks.

use picklock::progress::{Catalogue, Chapter, Entry, Pack, Source};

use super::{Page, lock};
use crate::boundary::{Answer, Failure, json};
use crate::view::Difficulty;

/// The packs that the player has seen on the map.
const SEEN: &str = "packs.seen";

crossing! { views:
    pub struct MapView {
        score: u32,
        /// The locks opened from each source.
        endless: u32,
        from_links: u32,
        packs: Vec<PackView>,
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
        locks: Vec<LevelView>,
    }

    pub struct LevelView {
        name: String,
        id: String,
        difficulty: Difficulty,
        state: LevelState,
        stars: u32,
    }

    pub enum LevelState { New, Tried, Shown, Opened }
}

/// The campaign, which is built in. Bonus packs come from the host.
pub fn main_pack() -> Pack {
    serde_json::from_str(include_str!("../../../packs/campaign.json")).expect("a test reads it")
}

/// Takes the text of `catalogue.json`.
pub fn add_packs(page: &mut Page, catalogue: String) -> Answer<()> {
    let catalogue: Catalogue = serde_json::from_str(&catalogue).map_err(Failure::refused)?;
    page.campaign.packs.splice(1.., catalogue.packs);
    Ok(())
}

/// To someone who has just come, everything is new, so that is not worth saying.
pub fn has_new_pack(page: &mut Page) -> bool {
    let seen = seen(page);
    page.campaign.packs[1..].iter().any(|pack| !seen.contains(&mark_of(pack)))
        && page.saves.progress().opened_of(&page.campaign.packs[0]) > 0
}

/// Looking at the map makes every pack seen.
pub fn view(page: &mut Page, (): ()) -> Answer<MapView> {
    let (mut seen, begun) = (seen(page), page.saves.lock_keys());
    let is_begun = |id: &str| begun.contains(&lock::key_of(id));
    let untouched =
        page.lock.as_ref().filter(|game| game.moves().is_empty()).map(|it| it.id().to_owned());
    let progress = page.saves.progress();
    let level = |entry: &Entry| {
        let result = progress.lock_result(&entry.id);
        LevelView {
            name: entry.name.clone(),
            id: entry.id.clone(),
            difficulty: entry.difficulty.into(),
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
    let chapter = |Chapter { name, about, locks }: &Chapter| ChapterView {
        name: name.clone(),
        about: about.clone(),
        locks: locks.iter().map(level).collect(),
    };
    let mut packs = Vec::new();
    for (index, pack) in page.campaign.packs.iter().enumerate() {
        let is_new = index > 0 && !seen.contains(&mark_of(pack));
        seen.extend(is_new.then(|| mark_of(pack)));
        packs.push(PackView {
            name: pack.name.clone(),
            is_new,
            opened: progress.opened_of(pack),
            count: pack.entries().count(),
            chapters: pack.chapters.iter().map(chapter).collect(),
        });
    }
    let [endless, from_links] = [Source::Endless, Source::Link].map(|it| progress.tally(it).locks);
    let score = progress.score();
    page.saves.store(SEEN, Some(json(&seen)));
    Ok(MapView { score, endless, from_links, packs })
}

fn seen(page: &Page) -> Vec<String> {
    page.saves.read(SEEN).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

/// A pack that has grown is new again.
fn mark_of(pack: &Pack) -> String {
    format!("{} {}", pack.name, pack.entries().count())
}
