//! Results, and the packs that they belong to.

use picklock::progress::{Pack, Progress, Source};

exported!(PackView, ProgressView);

views! {
    pub struct ProgressView {
        packs: TallyView,
        endless: TallyView,
        links: TallyView,
        best_score: u32,
        best_streak: u32,
        best_tier: u8,
        is_new_to_breach: bool,
    }

    pub struct TallyView {
        locks: u32,
        points: u32,
    }

    pub struct PackView {
        chapters: Vec<ChapterView>,
    }

    pub struct ChapterView {
        name: String,
        about: String,
        locks: Vec<EntryView>,
    }

    pub struct EntryView {
        name: String,
        id: String,
        difficulty: String,
        tutorial: bool,
    }
}

impl ProgressView {
    pub fn of(progress: &Progress) -> Self {
        let tally = |source| {
            let tally = progress.tally(source);
            TallyView { locks: tally.locks, points: tally.points }
        };
        let bests = progress.bests();
        Self {
            packs: tally(Source::Pack),
            endless: tally(Source::Endless),
            links: tally(Source::Link),
            best_score: bests.score,
            best_streak: bests.streak,
            best_tier: bests.tier().number(),
            is_new_to_breach: bests.is_newcomer(),
        }
    }
}

impl PackView {
    pub fn of(pack: Pack) -> Self {
        let chapters = pack.chapters.into_iter().map(|chapter| {
            let locks = chapter.locks.into_iter().map(|entry| EntryView {
                name: entry.name,
                id: entry.id,
                difficulty: entry.difficulty.to_string(),
                tutorial: entry.tutorial,
            });
            ChapterView { name: chapter.name, about: chapter.about, locks: locks.collect() }
        });
        Self { chapters: chapters.collect() }
    }
}
