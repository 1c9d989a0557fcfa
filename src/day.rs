//! A date on the player's own calendar.

use serde::{Deserialize, Serialize};

use crate::random::nth_seed;

/// The days since 1 January 1970. The caller works it out from local time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// From 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        (usize::from(self.0) + 3) % 7
    }

    pub(crate) fn seed(self) -> u32 {
        nth_seed(u32::from_be_bytes(*b"days"), self.0.into())
    }

    /// Whether its puzzles may be played. Tomorrow's may, since it is today for a friend to the east.
    pub fn is_out(self, today: Self) -> bool {
        self.0.saturating_sub(today.0) <= 1
    }
}
