//! Starting a live game, for oneself or for a friend.

use picklock::link::{Link, Share, Target};
use picklock::play::lock::Secret;
use picklock::saves::LOCK_GAME;

use super::Page;
use super::under_way::{self, UnderWay};
use crate::boundary::Answer;
use crate::view::{MessageView, Shape};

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
    Ok(under_way::listed(page).iter().find_map(|game| match game {
        UnderWay::Lock(key, game) if LOCK_GAME.owns(key) && !game.is_scored() => {
            Some(game.id().to_owned())
        }
        _ => None,
    }))
}

pub fn challenge(page: &mut Page, OwnSecret { shape, code }: OwnSecret) -> Answer<MessageView> {
    Ok(Share::of_secret(Secret::new(shape.into(), &code, page.moment.seed)?).into())
}
