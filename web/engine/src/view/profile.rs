//! The progress page.

use picklock::progress::{Attempt, Card, Circle, Daily, Day, MAX_NAME, Progress, Seconds};

exported!(Imported, ProfileView);

views! {
    pub struct ProfileView {
        own: CardView,
        /// The player's card, for a link.
        sealed: String,
        max_name: u32,
        /// Easy, medium and hard.
        by_difficulty: Vec<u32>,
        attempts: Vec<AttemptView>,
        /// The player and the friends, from the highest score down.
        table: Vec<CardView>,
    }

    pub struct CardView {
        player: u32,
        name: String,
        when: u32,
        score: u32,
        locks: u32,
        best_tier: u32,
        best_run: u32,
        streak: u32,
        best_streak: u32,
    }

    pub struct AttemptView {
        day: u32,
        is_board: bool,
        has_ended: bool,
        solved: bool,
        points: u32,
        keeps_day: bool,
    }

    /// The saves after an import.
    pub struct Imported {
        pub progress: String,
        pub circle: String,
        /// Games under way, each with its key.
        pub games: Vec<(String, String)>,
        pub new_locks: u32,
    }
}

impl ProfileView {
    pub fn of(progress: &Progress, circle: &Circle, today: Day, now: Seconds) -> Self {
        let own = circle.card(progress, today, now);
        Self {
            own: CardView::of(&own),
            sealed: own.seal(),
            max_name: MAX_NAME as u32,
            by_difficulty: progress.by_difficulty().to_vec(),
            attempts: progress.attempts().iter().map(AttemptView::of).collect(),
            table: circle.table(&own).into_iter().map(CardView::of).collect(),
        }
    }
}

impl CardView {
    fn of(card: &Card) -> Self {
        Self {
            player: card.player,
            name: card.name.clone(),
            when: card.when,
            score: card.score,
            locks: card.locks,
            best_tier: card.best_tier.into(),
            best_run: card.best_run,
            streak: card.streak.current,
            best_streak: card.streak.best,
        }
    }
}

impl AttemptView {
    fn of(attempt: &Attempt) -> Self {
        let feat = attempt.feat();
        Self {
            day: attempt.daily.day().0.into(),
            is_board: matches!(attempt.daily, Daily::Board(_)),
            has_ended: feat.is_some(),
            solved: feat.is_some_and(|feat| feat.solved),
            points: feat.and_then(|feat| feat.points).unwrap_or(0),
            keeps_day: attempt.keeps_day(),
        }
    }
}
