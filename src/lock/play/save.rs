//! A game as it is saved: its puzzle, how the player came to it, and its moves.

use serde::{Deserialize, Serialize};

use super::{Game, Move, Visit};
use crate::common::envelope::{Format, OpenError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Saved {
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
    /// The game as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::LOCK_GAME.seal(&self.saved)
    }

    /// The same without its time, so that it changes only when the player does something.
    pub fn untimed_save(&self) -> String {
        Format::LOCK_GAME.seal(&Saved { seconds: 0, ..self.saved.clone() })
    }

    /// Replays a save. One move that does not apply makes it damaged.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let saved: Saved = Format::LOCK_GAME.open_or_migrate::<_, version_1::Saved>(text)?;
        let replay = || {
            let mut game = Self::from_id(&saved.id, saved.is_tutorial).ok()?;
            saved.moves.into_iter().try_for_each(|played| game.play(played))?;
            // After the moves, since hints may have been taken before a link forbade them.
            (game.saved.visit, game.saved.is_replay) = (saved.visit, saved.is_replay);
            game.saved.seconds = saved.seconds;
            game.turn_to(&saved.dial).map(|()| game)
        };
        replay().ok_or(OpenError::Damaged)
    }
}

mod version_1 {
    use serde::Deserialize;

    use super::super::moves::{Hint, HintKind, Move, StoredFact};

    #[derive(Deserialize)]
    pub struct Saved {
        id: String,
        is_tutorial: bool,
        dial: Vec<u8>,
        moves: Vec<OldMove>,
    }

    #[derive(Deserialize)]
    enum OldMove {
        Try(Vec<u8>),
        Mark(Option<u8>, u8),
        Tick(u8),
        Undo,
        StartHint(OldHint),
        ContinueHint,
        SkipTo(OldHint),
        Reveal,
    }

    #[derive(Deserialize)]
    struct OldHint {
        clues: Vec<u8>,
        facts: Vec<StoredFact>,
        erases: bool,
        is_last: bool,
        _sentences: [String; 3],
    }

    impl From<Saved> for super::Saved {
        fn from(Saved { id, is_tutorial, dial, moves }: Saved) -> Self {
            let hint = |OldHint { clues, facts, erases, is_last, .. }| Hint {
                kind: if erases { HintKind::Erases } else { HintKind::Notes },
                clues,
                facts,
                technique: None,
                is_last,
            };
            let moves = moves.into_iter().map(|played| match played {
                OldMove::Try(symbols) => Move::Try(symbols),
                OldMove::Mark(wheel, symbol) => Move::Mark(wheel, symbol),
                OldMove::Tick(clue) => Move::Tick(clue),
                OldMove::Undo => Move::Undo,
                OldMove::StartHint(old) => Move::StartHint(hint(old)),
                OldMove::ContinueHint => Move::ContinueHint,
                OldMove::SkipTo(old) => Move::SkipTo(hint(old)),
                OldMove::Reveal => Move::Reveal,
            });
            let visit = Default::default();
            Self {
                id,
                is_tutorial,
                dial,
                moves: moves.collect(),
                visit,
                is_replay: false,
                seconds: 0,
            }
        }
    }
}
