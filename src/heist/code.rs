//! The short code that names a heist: an H, and then a deal code with the level for its tier.

use std::fmt;
use std::str::FromStr;

use super::Level;
use crate::breach::{Deal, Error, Tier};
use crate::common::day::Day;

/// A level and a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub level: Level,
    pub seed: u32,
}

impl Code {
    /// Whether a text is meant as one.
    pub fn is_meant(text: &str) -> bool {
        matches!(text.as_bytes(), [b'H' | b'h', b'0'..=b'9', ..])
    }

    /// The heist of the week that has this day.
    pub fn of_week(day: Day) -> Self {
        Self { level: Level::Museum, seed: day.week()[0].seed() }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tier = Tier::new(self.level.number()).map_err(|_| fmt::Error)?;
        write!(f, "H{}", Deal::new(tier, self.seed))
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let deal: Deal = text.strip_prefix(['H', 'h']).ok_or(Error::DealCode)?.parse()?;
        let level = Level::new(deal.tier().number()).ok_or(Error::DealCode)?;
        Ok(Self { level, seed: deal.seed() })
    }
}
