//! Looking back on a live game.

use super::english::{figure, grouped, list, number};
use crate::lock::Lock;
use crate::lock::internal::{GameReview, Turn};

/// A skill from here up is as good as makes no difference.
const NEARLY_BEST: u32 = 97;

/// "Par 5: one under par."
pub fn par(GameReview { turns, advised }: &GameReview) -> String {
    let (par, is_won) = (advised.len(), turns.last().is_some_and(|turn| turn.left == 0));
    match turns.len() {
        _ if !is_won => format!("Par was {par}."),
        tries if tries == par => format!("Par is {par}, and you made it."),
        tries if tries < par => format!("Par is {par}. You beat it by {}!", number(par - tries)),
        tries => format!("Par is {par}. You took {} more.", tries - par),
    }
}

/// What par comes from, and the moment from which the code could be known.
pub fn hindsight(lock: &Lock, review: &GameReview) -> Vec<String> {
    let advised: Vec<_> = review.advised.iter().map(|guess| lock.spell(guess)).collect();
    let known = match (review.known_after(), review.turns.last()) {
        (Some(tries), _) => {
            format!("The code could be known after {}.", figure(tries as u32, "try", "tries"))
        }
        (None, Some(last)) if last.left == 0 => format!(
            "You hit on the code before it could be known: it was one of {}.",
            grouped(last.advice.count())
        ),
        (None, _) => "The clues did not yet settle the code.".to_owned(),
    };
    vec![known, format!("Par is what our advice would have needed: {}.", list(&advised, "then"))]
}

/// One guess beside the advice.
pub fn remark(lock: &Lock, turn: &Turn) -> String {
    let (best, worst) = (lock.spell(&turn.advice.guess()), grouped(turn.advice.worst()));
    let ruled_out = if turn.could_win { "" } else { " It could not be the code itself." };
    match turn.advice.count() {
        1 if turn.left == 0 => "The only code left.".to_owned(),
        1 => format!("Only {best} still fitted the clues."),
        _ if turn.skill == 100 => "As good as the best guess.".to_owned(),
        _ if turn.skill >= NEARLY_BEST => format!("Close to the best guess, {best}."),
        _ if turn.worst > turn.advice.worst() => format!(
            "It might have left {}. The best guess, {best}, leaves {worst} at worst.{ruled_out}",
            grouped(turn.worst)
        ),
        _ => format!("{best} finds the code sooner on average.{ruled_out}"),
    }
}
