//! A finished puzzle, for a friend and beside a friend's. It is always the first result that counts.

use picklock::link::Share;
use picklock::progress::PuzzleResult;
use picklock::words::Comparison;

use super::{Page, breach, lock, profile};
use crate::boundary::{Answer, Failure};
use crate::view::MessageView;

crossing! { requests:
    pub struct Wishes {
        with_time: bool,
    }
}

crossing! { views:
    pub struct Sharing {
        message: MessageView,
        /// If a friend has sent a result.
        comparison: Option<ComparisonView>,
    }

    pub struct ComparisonView {
        verdict: &'static str,
        caveat: Option<&'static str>,
        /// What is compared, then the player's figure and the friend's.
        rows: Vec<[String; 3]>,
    }
}

pub fn of_lock(page: &mut Page, Wishes { with_time }: Wishes) -> Answer<Sharing> {
    let (game, progress) = (lock::on_show(page)?, page.saves.progress());
    let id = game.id().to_owned();
    if let Some(secret) = game.secret().filter(|_| !game.is_scored()) {
        let result = progress.live_result(&id).ok_or_else(unfinished)?;
        let message = Share::of_live(secret, &game.tries(), result).into();
        return Ok(Sharing { message, comparison: None });
    }
    let own = progress.lock_result(&id).or(PuzzleResult::of_lock(&game)).ok_or_else(unfinished)?;
    let message = Share::of_lock(&game, own, progress.account(&id), with_time);
    Ok(of(page, message, own, &id))
}

pub fn of_board(page: &mut Page, (): ()) -> Answer<Sharing> {
    let session = breach::arcade(page).session().cloned().ok_or_else(unfinished)?;
    let progress = page.saves.progress();
    let own = progress
        .board_result(&session)
        .or(PuzzleResult::of_board(&session))
        .ok_or_else(unfinished)?;
    Ok(of(page, Share::of_board(&session, own), own, &session.game().board().id()))
}

pub fn of(page: &mut Page, mut message: Share, own: PuzzleResult, id: &str) -> Sharing {
    message.link = message.link.signed_by(profile::change_friends(page, |_| {}).player());
    let compare = |rival| {
        let Comparison { verdict, caveat, rows } = Comparison::of(own, rival);
        ComparisonView { verdict, caveat, rows }
    };
    Sharing { message: message.into(), comparison: page.saves.progress().rival(id).map(compare) }
}

pub fn unfinished() -> Failure {
    Failure::refused("there is no result until the puzzle is finished")
}
