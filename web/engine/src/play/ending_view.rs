//! What is said when a lock is finished.

use picklock::message;
use picklock::play::lock::{Ending, Game, Source};
use picklock::progress::{Day, PackLock, Progress, PuzzleResult};
use picklock::support::Message;
use picklock::words::{bests_summary, duration, heist, live_headline};

use super::today::TodayView;
use crate::Text;
use crate::view::indexes;

crossing! { views:
    #[derive(Default)]
    pub struct EndingView {
        answer: Vec<usize>,
        /// A game that is not scored has none, and nor has a replay.
        stars: Option<u32>,
        is_opened: bool,
        headline: Text,
        /// The player's score or record after this lock.
        standing: Text,
        /// How long it took, if that is known.
        time: Option<String>,
        /// After a daily lock.
        today: Option<TodayView>,
        /// After a master lock: the label of the button that leads to the closing scene.
        closing: Option<Text>,
    }
}

impl EndingView {
    /// `None` until the game has ended.
    pub fn of(
        game: &Game,
        in_pack: Option<PackLock<'_>>,
        progress: &Progress,
        today: Day,
    ) -> Option<Self> {
        let (ending, answer) = game.ending()?;
        let is_opened = ending == Ending::Opened;
        let bare = Self { answer: indexes(&answer), is_opened, ..Self::default() };
        if let Some(code) = game.heist() {
            let result = progress.heist_result(code)?;
            let standing = message!("vault-haul", haul = result.points.unwrap_or(0)).into();
            return Some(Self { headline: heist::headline(result).into(), standing, ..bare });
        }
        if let Some(secret) = game.secret().filter(|_| !game.is_scored()) {
            let bests = progress.live_bests().into_iter().find(|it| it.shape == *secret.shape());
            let headline = live_headline(game.tries().len(), progress.live_result(game.id())?);
            let standing = bests.as_ref().map(bests_summary).into();
            return Some(Self { headline: headline.into(), standing, ..bare });
        }
        let recalled = recalled(game, progress);
        let result = recalled.or(PuzzleResult::of_lock(game))?;
        let seconds = match recalled {
            Some(_) => progress.account(game.id()).map(|account| account.seconds),
            None => Some(game.seconds()),
        };
        Some(Self {
            stars: result.points.map(|_| result.stars_won()),
            headline: headline(ending, result.points, recalled.is_some()).into(),
            standing: standing(game.visit().source, in_pack, progress).into(),
            time: seconds.map(duration),
            today: game.visit().day.map(|_| TodayView::of(progress, today)),
            closing: in_pack.filter(PackLock::is_master).map(|in_pack| match in_pack.is_finale() {
                true => message!("closing-go-in").into(),
                false => message!("closing-look-back").into(),
            }),
            ..bare
        })
    }
}

/// The stored result, if that is to be shown in place of the game's own. It is when the player has
/// only come back to look, and when the moves now earn other points, since hints once cost more.
pub fn recalled(game: &Game, progress: &Progress) -> Option<PuzzleResult> {
    let is_untouched =
        if game.secret().is_some() { game.is_replay() } else { game.moves().is_empty() };
    let replayed = PuzzleResult::of_lock(game)?.points;
    let is_repriced = |first: &PuzzleResult| replayed.is_some() && first.points != replayed;
    progress.lock_result(game.id()).filter(|first| is_untouched || is_repriced(first))
}

fn headline(ending: Ending, points: Option<u32>, is_recalled: bool) -> Message {
    match (ending, points) {
        (Ending::Opened, None) => message!("ending-opened-again"),
        (Ending::Shown, None) => message!("ending-shown-again"),
        (Ending::Opened, Some(points)) if is_recalled => {
            message!("ending-opened-before", count = points)
        }
        (Ending::Opened, Some(points)) => message!("ending-opened", count = points),
        (Ending::Shown, Some(_)) => message!("ending-shown"),
    }
}

fn standing(source: Source, in_pack: Option<PackLock<'_>>, progress: &Progress) -> Message {
    let (score, tally) = (progress.score(), progress.tally(source));
    let tallied =
        |message: Message| message.with("opened", tally.locks).with("count", tally.points);
    match (source, in_pack) {
        // Only the lock's own pack is counted, since the other packs may not have loaded yet.
        (_, Some(PackLock { pack, .. })) => message!(
            "standing-pack",
            score = score,
            opened = progress.opened_of(pack),
            count = pack.entries().count(),
        ),
        (Source::Pack | Source::Daily, None) => message!("standing-score", score = score),
        (Source::Endless, None) => tallied(message!("standing-endless")),
        (Source::Link, None) => tallied(message!("standing-links")),
    }
}
