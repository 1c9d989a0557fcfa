//! Finished live games, and the bests that they add up to.

use super::ledger::Record;
use super::{Progress, PuzzleResult, hash_of};
use crate::play::lock::{Game, Move, Shape};

/// How a live game went. It has the tries, so that the game can be reviewed again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedLive {
    pub(crate) key: u64,
    pub(crate) shape: Shape,
    /// With the points that it is worth as a daily or in a pack.
    pub(crate) result: PuzzleResult,
    pub hints: u32,
    pub(crate) tries: Vec<Vec<u8>>,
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
    pub fn is_solved(&self) -> bool {
        self.result.solved
    }

    /// The moves that bring a fresh game to the same end.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.tries.iter().cloned().map(Move::Try).chain((!self.is_solved()).then_some(Move::Reveal))
    }
}

impl Record for FinishedLive {
    fn key(&self) -> u64 {
        self.key
    }

    fn merge(&mut self, other: Self) {
        let rank =
            |it: &Self| (!it.is_solved(), it.hints, it.tries.len(), it.tries.clone(), it.result);
        if rank(&other) < rank(self) {
            *self = other;
        }
    }
}

impl Progress {
    /// Gives the first result, which stands. `None` if the game is not live.
    pub(super) fn record_live(
        &mut self,
        game: &Game,
        result: PuzzleResult,
    ) -> Option<PuzzleResult> {
        let secret = game.secret()?;
        if self.live_result(game.id()).is_none() {
            self.live.add(FinishedLive {
                key: hash_of(game.id()),
                shape: secret.shape().clone(),
                result,
                hints: game.hint_count() as u32,
                tries: game.tries().iter().map(|code| code.indexes()).collect(),
            });
        }
        self.live_result(game.id()).map(|first| first.result)
    }

    /// The result of the live game with this id, if it was finished.
    pub fn live_result(&self, id: &str) -> Option<&FinishedLive> {
        self.live.get(hash_of(id))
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
            if game.is_solved() && game.hints == 0 {
                let tries = game.tries.len() as u32;
                unaided.insert(unaided.partition_point(|&fewer| fewer < tries), tries);
            }
        }
        all
    }
}
