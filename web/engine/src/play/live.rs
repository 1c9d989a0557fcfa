//! Starting a live game, for oneself or for a friend.

use picklock::link::Link;
use picklock::play::lock::Secret;
use picklock::player::{Player, UnderWay};
use picklock::words::Share;

use crate::boundary::Answer;
use crate::view::{MessageView, Shape};

crossing! { requests:
    pub struct OwnSecret {
        shape: Shape,
        code: Vec<u8>,
    }
}

/// Draws a new game, and gives what follows the `#` in its address.
pub fn draw(player: &mut Player, shape: Shape) -> Answer<String> {
    Ok(Link::to_live(Secret::draw(shape.into(), player.moment().seed)?).fragment())
}

/// The id of a live game that is under way outside the packs and dailies, if there is one.
pub fn under_way(player: &mut Player, (): ()) -> Answer<Option<String>> {
    Ok(player.under_way().iter().find_map(|listed| match listed {
        UnderWay::Lock(_, game) if !listed.is_second_attempt() && !game.is_scored() => {
            Some(game.id().to_owned())
        }
        _ => None,
    }))
}

pub fn challenge(player: &mut Player, OwnSecret { shape, code }: OwnSecret) -> Answer<MessageView> {
    Ok(Share::of_secret(Secret::new(shape.into(), &code, player.moment().seed)?).into())
}
