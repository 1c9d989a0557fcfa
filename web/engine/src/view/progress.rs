//! Results, and the packs that they belong to.

use picklock::progress::{Day, Detail, Feat, Pack, Progress, Source};

use super::breach::Clock;

exported!(Brag, PackView, ProgressView);

views! {
    pub struct ProgressView {
        score: u32,
        packs: TallyView,
        endless: TallyView,
        links: TallyView,
        /// Of daily puzzles.
        streak: u32,
        best_score: u32,
        best_streak: u32,
        best_tier: u8,
        is_new_to_breach: bool,
    }

    pub struct TallyView {
        locks: u32,
        points: u32,
    }

    /// How a puzzle went, to show and to send.
    pub struct Brag {
        /// For a link.
        sealed: String,
        solved: bool,
        points: Option<u32>,
        lock: Option<LockFigures>,
        board: Option<BoardFigures>,
    }

    pub struct LockFigures {
        stars: u32,
        wrong_codes: u32,
        hints: u32,
    }

    pub struct BoardFigures {
        uploaded: u32,
        daemons: u32,
        picks: u32,
        elapsed_ms: u32,
        clock: Clock,
    }

    pub struct PackView {
        name: String,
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
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        tutorial: Option<bool>,
    }
}

impl ProgressView {
    pub fn of(progress: &Progress, today: Day) -> Self {
        let tally = |source| {
            let tally = progress.tally(source);
            TallyView { locks: tally.locks, points: tally.points }
        };
        let bests = progress.bests();
        Self {
            score: progress.score(),
            packs: tally(Source::Pack),
            endless: tally(Source::Endless),
            links: tally(Source::Link),
            streak: progress.streak(today).current,
            best_score: bests.score,
            best_streak: bests.streak,
            best_tier: bests.tier().number(),
            is_new_to_breach: bests.is_newcomer(),
        }
    }
}

impl Brag {
    pub fn of(feat: Feat, id: &str) -> Self {
        let (lock, board) = match feat.detail {
            Detail::Lock { stars, wrong_codes, hints } => {
                (Some(LockFigures { stars, wrong_codes, hints }), None)
            }
            Detail::Board { uploaded, daemons, picks, elapsed_ms, clock } => (
                None,
                Some(BoardFigures { uploaded, daemons, picks, elapsed_ms, clock: clock.into() }),
            ),
        };
        Self { sealed: feat.seal(id), solved: feat.solved, points: feat.points, lock, board }
    }
}

impl PackView {
    pub fn of(pack: Pack) -> Self {
        let chapters = pack.chapters.into_iter().map(|chapter| {
            let locks = chapter.locks.into_iter().map(|entry| EntryView {
                name: entry.name,
                id: entry.id,
                difficulty: entry.difficulty.to_string(),
                tutorial: entry.tutorial.then_some(true),
            });
            ChapterView { name: chapter.name, about: chapter.about, locks: locks.collect() }
        });
        Self { name: pack.name, chapters: chapters.collect() }
    }
}
