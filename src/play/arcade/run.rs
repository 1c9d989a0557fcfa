//! An endless run: up a tier for each win, and a fresh score after each loss.

use crate::breach::{Board, Game, Outcome, Tier};

/// After this many losses in a row, a lower tier is offered.
const LOSSES_BEFORE_OFFER: u32 = 3;

/// The standing of an endless run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) tier: u8,
    /// The points since the last loss. A lost board's own points are the last to count.
    pub score: u32,
    /// The wins since the last loss.
    pub streak: u32,
    /// All the wins of the run.
    pub cracked: u32,
    pub(crate) losses_in_a_row: u32,
    /// Each board that has ended. It tells a copy of this run on another device from another run.
    pub(crate) trail: Vec<Footprint>,
}

/// What a board leaves in a run's trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footprint {
    /// A checksum of its id.
    pub board: u16,
    pub points: u32,
}

impl Footprint {
    pub(super) fn is_of(self, board: &Board) -> bool {
        self.board == checksum(board)
    }
}

fn checksum(board: &Board) -> u16 {
    crc::Crc::<u16, crc::NoTable>::new(&crc::CRC_16_IBM_SDLC).checksum(board.id().as_bytes())
}

impl Run {
    /// A run that starts on `tier`.
    pub fn new(tier: Tier) -> Self {
        let (tier, trail) = (tier.number(), Vec::new());
        Self { tier, score: 0, streak: 0, cracked: 0, losses_in_a_row: 0, trail }
    }

    /// The tier of the next board.
    pub fn tier(&self) -> Tier {
        Tier::new(self.tier).unwrap_or(Tier::FIRST)
    }

    /// The lower tier on offer, if there is one.
    pub fn offer(&self) -> Option<Tier> {
        self.tier().down().filter(|_| self.losses_in_a_row >= LOSSES_BEFORE_OFFER)
    }

    pub(super) fn take_offer(&mut self) {
        if let Some(tier) = self.offer() {
            *self = Self { cracked: self.cracked, trail: self.trail.clone(), ..Self::new(tier) };
        }
    }

    pub(super) fn begin_board(&mut self) {
        if self.losses_in_a_row > 0 {
            self.score = 0;
        }
    }

    pub(super) fn end_board(&mut self, game: &Game) {
        let points = game.score().total();
        self.trail.push(Footprint { board: checksum(game.board()), points });
        self.score = self.score.saturating_add(points);
        if game.outcome() == Some(Outcome::Won) {
            self.tier = self.tier().up().number();
            (self.streak, self.cracked) =
                (self.streak.saturating_add(1), self.cracked.saturating_add(1));
            self.losses_in_a_row = 0;
        } else {
            self.streak = 0;
            self.losses_in_a_row = self.losses_in_a_row.saturating_add(1);
        }
    }
}
