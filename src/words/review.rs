//! Looking back on a live game.

use crate::common::message::Message;
use crate::lock::Lock;
use crate::lock::internal::{GameReview, Turn};
use crate::lock::wording::number;

/// A skill from here up is as good as makes no difference.
const NEARLY_BEST: u32 = 97;

/// "Par 5: one under par."
pub fn par(GameReview { turns, advised }: &GameReview) -> Message {
    let (par, is_won) = (advised.len(), turns.last().is_some_and(|turn| turn.left == 0));
    match turns.len() {
        _ if !is_won => message!("review-par-unfinished", par = par),
        tries if tries == par => message!("review-par-made", par = par),
        tries if tries < par => {
            message!("review-par-beaten", par = par, count_in_words = number(par - tries))
        }
        tries => message!("review-par-missed", par = par, count = tries - par),
    }
}

/// What par comes from, and the moment from which the code could be known.
pub fn hindsight(lock: &Lock, review: &GameReview) -> Vec<Message> {
    let mut advised: Vec<_> = review.advised.iter().map(|guess| lock.spell(guess)).collect();
    let known = match (review.known_after(), review.turns.last()) {
        (Some(tries), _) => message!("review-known-after", count = tries),
        (None, Some(last)) if last.left == 0 => {
            message!("review-lucky", count = last.advice.count())
        }
        (None, _) => message!("review-unsettled"),
    };
    let (count, last) = (advised.len(), advised.pop().unwrap_or_default());
    vec![
        known,
        message!("review-advised", count = count, last = last, earlier = Message::commas(advised)),
    ]
}

/// One guess beside the advice.
pub fn remark(lock: &Lock, turn: &Turn) -> Message {
    let (best, worst) = (lock.spell(&turn.advice.guess()), turn.advice.worst());
    let remark = match turn.advice.count() {
        1 if turn.left == 0 => return message!("review-only-code"),
        1 => return message!("review-missed-only-code", best = best),
        _ if turn.skill == 100 => return message!("review-best"),
        _ if turn.skill >= NEARLY_BEST => message!("review-nearly-best"),
        _ if turn.worst <= worst => message!("review-slower"),
        _ if turn.left == turn.worst => message!("review-risk-taken", left = turn.left),
        _ => message!("review-risk-escaped", left = turn.worst),
    };
    let own = (!turn.could_win).then(|| message!("review-ruled-out"));
    let of_best = (turn.could_win && !turn.could_advice_win)
        .then(|| message!("review-best-ruled-out", best = &best));
    let remark = remark.with("best", best).with("worst", worst);
    Message::paragraph(own.into_iter().chain([remark]).chain(of_best))
}
