//! All that a game can be played through again from.

use super::{Game, Move, Visit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub id: String,
    pub is_tutorial: bool,
    /// The symbols that the wheels show.
    pub dial: Vec<u8>,
    pub moves: Vec<Move>,
    pub visit: Visit,
    /// Whether the lock had been finished before this game, so that its points do not count.
    pub is_replay: bool,
    pub seconds: u32,
}

impl Game {
    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// `None` if any move does not apply.
    pub(crate) fn replay(history: History) -> Option<Self> {
        let mut game = Self::from_id(&history.id, history.is_tutorial).ok()?;
        history.moves.into_iter().try_for_each(|played| game.play(played))?;
        // After the moves, since hints may have been taken before a link forbade them.
        (game.history.visit, game.history.is_replay) = (history.visit, history.is_replay);
        game.history.seconds = history.seconds;
        game.turn_to(&history.dial).map(|()| game)
    }
}
