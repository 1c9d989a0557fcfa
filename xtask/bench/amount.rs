//! A number with its unit, as the docs write it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, bail};

#[derive(Clone, Copy)]
pub enum Amount {
    Seconds(f64),
    Bytes(f64),
    /// How many times as fast. Unlike the others, more is better.
    Times(f64),
}

impl Amount {
    pub fn value(self) -> f64 {
        let (Self::Seconds(value) | Self::Bytes(value) | Self::Times(value)) = self;
        value
    }

    pub fn meets(self, aim: Self) -> bool {
        match self {
            Self::Times(times) => times >= aim.value(),
            Self::Seconds(_) | Self::Bytes(_) => self.value() <= aim.value(),
        }
    }
}

impl FromStr for Amount {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (number, unit) = text.split_once(' ').with_context(|| format!("{text} has no unit"))?;
        let number: f64 = number.parse().with_context(|| format!("{text} has no number"))?;
        Ok(match unit {
            "ns" => Self::Seconds(number * 1e-9),
            "µs" => Self::Seconds(number * 1e-6),
            "ms" => Self::Seconds(number * 1e-3),
            "s" => Self::Seconds(number),
            "kB" => Self::Bytes(number * 1e3),
            "times" => Self::Times(number),
            _ => bail!("{text} has an unknown unit"),
        })
    }
}

impl fmt::Display for Amount {
    /// To two significant figures, or a whole number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, unit) = match *self {
            Self::Seconds(seconds) if seconds < 1e-4 => (seconds * 1e6, "µs"),
            Self::Seconds(seconds) if seconds < 1e-1 => (seconds * 1e3, "ms"),
            Self::Seconds(seconds) => (seconds, "s"),
            Self::Bytes(bytes) => (bytes / 1e3, "kB"),
            Self::Times(times) => (times, "times"),
        };
        let decimals = usize::from(number < 10.0) + usize::from(number < 1.0);
        write!(f, "{number:.decimals$} {unit}")
    }
}
