//! The six tiers of difficulty.

use super::code::USUAL;
use super::matching::are_independent;
use crate::breach::{Board, Error};
use crate::common::message::Message;

pub(crate) struct Shape {
    pub side: usize,
    pub buffer: usize,
    /// The length of the carved path. The low tiers keep a spare slot, or most first picks lose.
    pub path: usize,
    /// How many different codes there are.
    pub codes: usize,
    pub daemons: &'static [usize],
    /// At least [`seconds_for`] the tier's median par.
    seconds: u32,
}

/// Edition 1 of the generator deals from these, so they never change.
#[rustfmt::skip]
const TIERS: [Shape; 6] = [
    Shape { side: 4, buffer:  5, path:  4, codes: 4, daemons: &[2, 2],          seconds: 40 },
    Shape { side: 5, buffer:  6, path:  5, codes: 5, daemons: &[2, 3],          seconds: 45 },
    Shape { side: 6, buffer:  7, path:  6, codes: 5, daemons: &[2, 3, 3],       seconds: 55 },
    Shape { side: 6, buffer:  8, path:  7, codes: 6, daemons: &[2, 3, 3, 3],    seconds: 60 },
    Shape { side: 7, buffer: 10, path: 10, codes: 6, daemons: &[3, 3, 4, 4],    seconds: 75 },
    Shape { side: 8, buffer: 12, path: 12, codes: 6, daemons: &[3, 4, 4, 5, 5], seconds: 90 },
];

/// "6×6, 3 daemons, buffer 7".
pub fn tier_summary(tier: Tier) -> Message {
    let Shape { side, daemons, buffer, .. } = *tier.shape();
    message!("puzzle-tier", side = side, daemons = daemons.len(), buffer = buffer)
}

/// A level of difficulty from 1 to 6. Size, buffer and the number of daemons are fixed within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tier(u8);

impl Tier {
    /// The lowest tier.
    pub const FIRST: Self = Self(1);
    /// The highest tier.
    pub const LAST: Self = Self(TIERS.len() as u8);

    /// The tier with this number.
    pub fn new(number: u8) -> Result<Self, Error> {
        if (1..=Self::LAST.0).contains(&number) {
            Ok(Self(number))
        } else {
            Err(Error::Tier(number))
        }
    }

    /// From the lowest to the highest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    /// The tier that deals boards like this one: fair, with just its size, buffer, codes and lengths
    /// of daemon. A board that only has a tier's size belongs to none.
    pub fn of(board: &Board) -> Option<Self> {
        Self::sized_like(board).filter(|tier| {
            let mut lengths: Vec<_> = board.daemons().iter().map(Vec::len).collect();
            lengths.sort_unstable();
            let mut codes = board.grid().iter().flatten();
            lengths == tier.shape().daemons
                && codes.all(|code| USUAL[..tier.shape().codes].contains(code))
                && are_independent(board.daemons())
                && board.par().is_some()
        })
    }

    fn sized_like(board: &Board) -> Option<Self> {
        Self::all().find(|tier| {
            let shape = tier.shape();
            (shape.side, shape.side, shape.buffer, shape.daemons.len())
                == (board.rows(), board.columns(), board.buffer(), board.daemons().len())
        })
    }

    /// From 1 to 6.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The normal time for a board of this tier.
    pub fn time_limit_ms(self) -> u32 {
        self.shape().seconds * 1000
    }

    /// The tier above, or the last.
    pub(crate) fn up(self) -> Self {
        Self(self.0 + 1).min(Self::LAST)
    }

    pub(crate) fn down(self) -> Option<Self> {
        Self::new(self.0 - 1).ok()
    }

    pub(crate) fn shape(self) -> &'static Shape {
        &TIERS[usize::from(self.0) - 1]
    }
}

fn seconds_for(picks: usize) -> u32 {
    15 + 6 * picks as u32
}

impl Board {
    /// The normal time: that of the tier with its size, buffer and number of daemons, or else
    /// 15 seconds and 6 for each buffer slot.
    pub fn time_limit_ms(&self) -> u32 {
        Tier::sized_like(self).map_or(seconds_for(self.buffer()) * 1000, Tier::time_limit_ms)
    }
}
