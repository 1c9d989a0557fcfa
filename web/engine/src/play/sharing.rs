//! Sharing a finished puzzle, and comparing with a friend. Both use the player's first result.

use picklock::message;
use picklock::player::Player;
use picklock::progress::PuzzleResult;
use picklock::words::{Comparison, Share};

use crate::Text;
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
        verdict: Text,
        caveat: Option<Text>,
        /// What is compared, then the player's figure and the friend's.
        rows: Vec<[Text; 3]>,
    }
}

pub fn of_lock(player: &mut Player, Wishes { with_time }: Wishes) -> Answer<Sharing> {
    player.catch_up_with_lock();
    let (game, progress) = (player.lock().cloned().ok_or_else(unfinished)?, player.progress());
    let id = game.id().to_owned();
    if let Some(secret) = game.secret().filter(|_| !game.is_scored()) {
        let result = progress.live_result(&id).ok_or_else(unfinished)?;
        let message = Share::of_live(secret, &game.tries(), result).into();
        return Ok(Sharing { message, comparison: None });
    }
    let own = progress.lock_result(&id).or(PuzzleResult::of_lock(&game)).ok_or_else(unfinished)?;
    let message = Share::of_lock(&game, own, progress.account(&id), with_time);
    Ok(of(player, message, own, &id))
}

pub fn of_board(player: &mut Player, (): ()) -> Answer<Sharing> {
    let session = player.arcade().session().cloned().ok_or_else(unfinished)?;
    let progress = player.progress();
    let own = progress
        .board_result(&session)
        .or(PuzzleResult::of_board(&session))
        .ok_or_else(unfinished)?;
    Ok(of(player, Share::of_board(&session, own), own, &session.game().board().id()))
}

pub fn of(player: &mut Player, mut message: Share, own: PuzzleResult, id: &str) -> Sharing {
    message.link = message.link.signed_by(player.change_friends(|friends| friends.player()));
    let compare = |rival| {
        let Comparison { verdict, caveat, rows } = Comparison::of(own, rival, &message.link.target);
        let rows = rows.into_iter().map(|row| row.map(Text::from)).collect();
        ComparisonView { verdict: verdict.into(), caveat: caveat.map(Text::from), rows }
    };
    let comparison = player.progress().rival(id).map(compare);
    Sharing { message: message.into(), comparison }
}

pub fn unfinished() -> Failure {
    Failure::refused(message!("share-too-early"))
}
