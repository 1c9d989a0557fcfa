//! The packs, and the map of their locks.

use picklock::play::lock::Secret;
use picklock::player::Player;
use picklock::progress::{Catalogue, Chapter, Entry, Pack, Source};
use picklock::support::own_json;
use picklock::words::pack_phrase;

use crate::Text;
use crate::boundary::{Answer, Failure};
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
        name: Text,
        is_new: bool,
        opened: u32,
        count: usize,
        chapters: Vec<ChapterView>,
    }

    pub struct ChapterView {
        name: Text,
        about: Text,
        look: Option<String>,
        locks: Vec<LevelView>,
    }

    pub struct LevelView {
        name: Text,
        id: String,
        /// `null` for a live game.
        difficulty: Option<Difficulty>,
        state: LevelState,
        stars: u32,
    }

    pub enum LevelState { New, Tried, Shown, Opened }
}

pub fn main_pack() -> Pack {
    built_in(include_str!("../../../packs/campaign.json"))
}

/// The packs that are compiled in. A host's bonus packs come later, by `addPacks`.
pub fn built_in_packs() -> Vec<Pack> {
    vec![
        main_pack(),
        built_in(include_str!("../../../packs/pins.json")),
        built_in(include_str!("../../../packs/first-collection.json")),
    ]
}

fn built_in(json: &str) -> Pack {
    own_json(json).expect("a test reads it")
}

/// Takes the text of `catalogue.json`.
pub fn add_packs(player: &mut Player, catalogue: String) -> Answer<()> {
    let catalogue: Catalogue = serde_json::from_str(&catalogue).map_err(Failure::bug)?;
    player.set_bonus_packs(catalogue.packs);
    Ok(())
}

/// Looking at the map makes every pack seen.
pub fn view(player: &mut Player, (): ()) -> Answer<MapView> {
    let unseen = player.see_packs();
    let (campaign, progress) = (player.campaign(), player.progress());
    let level = |entry: &Entry| {
        let result = progress.lock_result(&entry.id);
        LevelView {
            name: pack_phrase(&entry.name).into(),
            id: entry.id.clone(),
            difficulty: (!Secret::is_id(&entry.id)).then(|| entry.difficulty.into()),
            state: match result {
                Some(result) if result.solved => LevelState::Opened,
                Some(_) => LevelState::Shown,
                None if player.has_begun(&entry.id) => LevelState::Tried,
                None => LevelState::New,
            },
            stars: result.map_or(0, |result| result.stars_won()),
        }
    };
    let chapter = |Chapter { name, about, look, locks }: &Chapter| ChapterView {
        name: pack_phrase(name).into(),
        about: pack_phrase(about).into(),
        look: look.clone(),
        locks: locks.iter().map(level).collect(),
    };
    let pack = |(place, pack): (usize, &Pack)| PackView {
        name: pack_phrase(&pack.name).into(),
        is_new: unseen.contains(&place),
        opened: progress.opened_of(pack),
        count: pack.entries().count(),
        chapters: pack.chapters.iter().map(chapter).collect(),
    };
    let packs = campaign.packs.iter().enumerate().map(pack).collect();
    let [endless, from_links] = [Source::Endless, Source::Link].map(|it| progress.tally(it).locks);
    let score = progress.score();
    let shown = player.lock().map_or("", |game| game.id());
    let here = campaign.find(shown).or_else(|| campaign.next_after(shown, progress));
    Ok(MapView { score, endless, from_links, packs, here: here.map(|it| it.entry.id.clone()) })
}
