//! The short code that names a heist: an H, and then its level, seed and edition as in a deal code.

use std::fmt;
use std::str::FromStr;

use super::Level;
use crate::breach::Error;
use crate::breach::internal::ShortCode;
use crate::common::day::Day;

crate::common::edition::editions!(Error, 2);

/// Monday 18 January 2027. The weeks before it keep the heists that were played and shared.
const WEEKLY_IN_EDITION_2: Day = Day(20_836);

/// All that makes a heist again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub level: Level,
    pub seed: u32,
    pub edition: Edition,
}

impl Code {
    /// A heist of the newest edition.
    pub fn new(level: Level, seed: u32) -> Self {
        Self { level, seed, edition: Edition::LATEST }
    }

    /// Whether a text is meant as one.
    pub fn is_meant(text: &str) -> bool {
        matches!(text.as_bytes(), [b'H' | b'h', b'0'..=b'9', ..])
    }

    /// The heist of the week that has this day.
    pub fn of_week(day: Day) -> Self {
        let monday = day.week()[0];
        let edition = if monday < WEEKLY_IN_EDITION_2 { Edition::FIRST } else { Edition(2) };
        Self { level: Level::Museum, seed: monday.seed(), edition }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, edition) = (self.level.number(), self.edition.number());
        write!(f, "H{}", ShortCode { rank, seed: self.seed, edition })
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ShortCode { rank, seed, edition } =
            text.strip_prefix(['H', 'h']).ok_or(Error::DealCode)?.parse()?;
        let level = Level::new(rank).ok_or(Error::DealCode)?;
        Ok(Self { level, seed, edition: Edition::new(edition).map_err(|_| Error::DealVersion)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_from_a_later_edition_never_makes_a_heist() {
        let code = ShortCode { rank: 1, seed: 7, edition: Edition::LATEST.number() + 1 };
        assert_eq!(format!("H{code}").parse::<Code>(), Err(Error::DealVersion));
    }
}
