//! Finished live games, and the bests that they add up to.

use serde::{Deserialize, Serialize};

use super::ledger::Record;
use super::{Progress, key_of};
use crate::lock::play::{Ending, Game, Move, Shape};

/// How a live game went. It has the tries, so that the game can be reviewed again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedLive {
    key: u64,
    shape: Shape,
    pub solved: bool,
    pub hints: u32,
    tries: Vec<Vec<u8>>,
}

/// The player's record at one kind of live game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveBests {
    pub shape: Shape,
    pub played: u32,
    /// The tries of each game that was won without a hint, the fewest first.
    pub unaided: Vec<u32>,
}

impl FinishedLive {
    /// The moves that bring a fresh game to the same end.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.tries.iter().cloned().map(Move::Try).chain((!self.solved).then_some(Move::Reveal))
    }
}

impl Record for FinishedLive {
    fn key(&self) -> u64 {
        self.key
    }

    fn merge(&mut self, other: Self) {
        let rank = |it: &Self| (!it.solved, it.hints, it.tries.len(), it.tries.clone());
        if rank(&other) < rank(self) {
            *self = other;
        }
    }
}

impl Progress {
    /// The first result stands.
    pub(super) fn record_live(&mut self, game: &Game) {
        let (Some(secret), Some((ending, _))) = (game.secret(), game.ending()) else { return };
        if self.live_result(game.id()).is_none() {
            self.live.add(FinishedLive {
                key: key_of(game.id()),
                shape: secret.shape().clone(),
                solved: ending == Ending::Opened,
                hints: game.hint_count() as u32,
                tries: game.tries().iter().map(|code| code.indexes()).collect(),
            });
        }
    }

    /// That of the live game with this id, if it was finished.
    pub fn live_result(&self, id: &str) -> Option<&FinishedLive> {
        self.live.get(key_of(id))
    }

    /// For each kind of live game that was played.
    pub fn live_bests(&self) -> Vec<LiveBests> {
        let mut all: Vec<LiveBests> = Vec::new();
        for game in self.live.all() {
            let place = all.binary_search_by(|it| it.shape.cmp(&game.shape)).unwrap_or_else(|at| {
                all.insert(
                    at,
                    LiveBests { shape: game.shape.clone(), played: 0, unaided: Vec::new() },
                );
                at
            });
            let LiveBests { played, unaided, .. } = &mut all[place];
            *played += 1;
            if game.solved && game.hints == 0 {
                let tries = game.tries.len() as u32;
                unaided.insert(unaided.partition_point(|&fewer| fewer < tries), tries);
            }
        }
        all
    }
}
