//! How a player came to a lock.

use crate::common::day::Day;
use crate::common::terms::Terms;

/// Where a lock came from. Each source has its own tally.
/// A lock that came from several counts for the first of them in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// Shipped with the site.
    Pack,
    /// The lock of some day.
    Daily,
    /// Made on the device.
    Endless,
    /// Opened from a link.
    #[default]
    Link,
}

/// It is saved with the game, so that the game can be gone back to as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub source: Source,
    /// The day whose lock it is.
    pub day: Option<Day>,
    pub terms: Terms,
}

impl Visit {
    /// With no terms, and of no day.
    pub fn from(source: Source) -> Self {
        Self { source, ..Self::default() }
    }
}
