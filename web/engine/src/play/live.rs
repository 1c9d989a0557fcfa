//! Starting a live game, for oneself or for a friend.

use picklock::link::{Link, Message, Target};
use picklock::lock::play::Secret;

use super::saves::LOCK_GAME;
use super::sharing::MessageView;
use super::{Page, lock};
use crate::boundary::Answer;
use crate::view::Shape;

crossing! { requests:
    pub struct OwnSecret {
        shape: Shape,
        code: Vec<u8>,
    }
}

/// Gives the address of a new game, from its `#`.
pub fn draw(page: &mut Page, shape: Shape) -> Answer<String> {
    Ok(Link::to(Target::Live(Secret::draw(shape.into(), page.moment.seed)?)).fragment())
}

/// The same for a game that is under way, if there is one.
pub fn under_way(page: &mut Page, (): ()) -> Answer<Option<String>> {
    let ids =
        page.saves.keys_of(LOCK_GAME).into_iter().map(|key| key[LOCK_GAME.len()..].to_owned());
    Ok(ids
        .filter(|id| Secret::is_id(id))
        .find(|id| lock::stored(page, id).is_some_and(|game| !game.is_scored())))
}

pub fn challenge(page: &mut Page, OwnSecret { shape, code }: OwnSecret) -> Answer<MessageView> {
    Ok(Message::of_secret(Secret::new(shape.into(), &code, page.moment.seed)?).into())
}
