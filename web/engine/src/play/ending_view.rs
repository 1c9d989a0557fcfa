//! What is said when a lock is finished.

use picklock::play::lock::{Ending, Game, Source};
use picklock::progress::{Day, Level, Progress, PuzzleResult};
use picklock::words::{bests_summary, duration, figure, grouped, heist, live_headline};

use super::today::TodayView;
use crate::view::indexes;

crossing! { views:
    pub struct EndingView {
        answer: Vec<usize>,
        /// A game that is not scored has none, and nor has a replay.
        stars: Option<u32>,
        is_opened: bool,
        headline: String,
        /// Where it leaves the player.
        standing: String,
        /// How long it took, if that is known.
        time: Option<String>,
        /// After a daily lock.
        today: Option<TodayView>,
    }
}

impl EndingView {
    /// `None` until the game has ended.
    pub fn of(
        game: &Game,
        level: Option<Level<'_>>,
        progress: &Progress,
        today: Day,
    ) -> Option<Self> {
        let (ending, answer) = game.ending()?;
        let (answer, is_opened) = (indexes(&answer), ending == Ending::Opened);
        if let Some(code) = game.heist() {
            let result = progress.heist_result(code)?;
            let (stars, time, today) = (None, None, None);
            let headline = heist::headline(result).to_owned();
            let standing = format!("Haul {}", grouped(result.points.unwrap_or(0).into()));
            return Some(Self { answer, stars, is_opened, headline, standing, time, today });
        }
        if let Some(secret) = game.secret().filter(|_| !game.is_scored()) {
            let bests = progress.live_bests().into_iter().find(|it| it.shape == *secret.shape());
            return Some(Self {
                answer,
                stars: None,
                is_opened,
                headline: live_headline(game.tries().len(), progress.live_result(game.id())?),
                standing: bests.as_ref().map(bests_summary).unwrap_or_default(),
                time: None,
                today: None,
            });
        }
        let recalled = recalled(game, progress);
        let result = recalled.or(PuzzleResult::of_lock(game))?;
        let seconds = match recalled {
            Some(_) => progress.account(game.id()).map(|account| account.seconds),
            None => Some(game.seconds()),
        };
        Some(Self {
            answer,
            stars: result.points.map(|_| result.stars().filter(|_| result.solved).unwrap_or(0)),
            is_opened,
            headline: headline(ending, result.points, recalled.is_some()),
            standing: standing(game.visit().source, level, progress),
            time: seconds.map(duration),
            today: game.visit().day.map(|_| TodayView::of(progress, today)),
        })
    }
}

/// The result that a game shows, if the player has only come back to look at it.
pub fn recalled(game: &Game, progress: &Progress) -> Option<PuzzleResult> {
    let is_untouched =
        if game.secret().is_some() { game.is_replay() } else { game.moves().is_empty() };
    progress.lock_result(game.id()).filter(|_| game.ending().is_some() && is_untouched)
}

fn headline(ending: Ending, points: Option<u32>, is_recalled: bool) -> String {
    match (ending, points) {
        (Ending::Opened, None) => "Opened! First result stands".to_owned(),
        (Ending::Shown, None) => "Solution shown. First result stands".to_owned(),
        (Ending::Opened, Some(points)) if is_recalled => format!("Opened, for {points} points"),
        (Ending::Opened, Some(points)) => format!("Opened! +{points} points"),
        (Ending::Shown, Some(_)) => "Solution shown. No points".to_owned(),
    }
}

fn standing(source: Source, level: Option<Level<'_>>, progress: &Progress) -> String {
    let (score, tally) = (grouped(progress.score().into()), progress.tally(source));
    let (opened, points) = (tally.locks, figure(tally.points, "point", "points"));
    match (source, level) {
        // Its own pack, since that is known whenever the lock is, and the others may come later.
        (_, Some(Level { pack, .. })) => {
            let all = figure(pack.entries().count() as u32, "lock", "locks");
            format!("Score {score} · {} of {all}", progress.opened_of(pack))
        }
        (Source::Pack | Source::Daily, None) => format!("Score {score}"),
        (Source::Endless, None) => format!("Endless: {opened} opened, {points}"),
        (Source::Link, None) => format!("From links: {opened} opened, {points}"),
    }
}
