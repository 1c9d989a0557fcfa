//! What goes with one puzzle of a set or a chain.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::canvas::Canvas;
use crate::common::message::Message;
use crate::common::text::printable;
use crate::lock::Difficulty;

/// In characters.
const MAX_STORY: usize = 300;
const MAX_MESSAGE: usize = 200;

/// A difficulty, or gentler than any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hardness {
    Gentle,
    #[default]
    Easy,
    Medium,
    Hard,
}

/// The default adds nothing to its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// In a mixed set. Sheets have its sign, and only the key has its name.
    pub level: Option<Hardness>,
    /// Told before the puzzle.
    pub story: String,
    /// Told once it is open.
    pub message: String,
    /// In a hunt, whose puzzle it is, from 0.
    pub team: usize,
    /// In a hunt, which of the host's locks it opens, from 0. Every team has each lock once.
    pub lock: usize,
}

impl Hardness {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Easy, Self::Medium, Self::Hard];

    /// `None` for gentle.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Gentle => None,
            Self::Easy => Some(Difficulty::Easy),
            Self::Medium => Some(Difficulty::Medium),
            Self::Hard => Some(Difficulty::Hard),
        }
    }

    /// Draws its sign, which suggests no rank: a moon, a leaf, a drop or a kite.
    pub(super) fn draw(self, canvas: &mut Canvas, x: usize, middle: usize) {
        let shape = match self {
            Self::Gentle => "m2-5a5 5 0 1 0 2 8a5 5 0 0 1-2-8z",
            Self::Easy => "m-4 4q-1-9 9-9q0 10-9 9zl5-5",
            Self::Medium => "m0-5q-8 10 0 10t0-10z",
            Self::Hard => "m0-5l4 3-4 8-4-8zv11m-4-8h8",
        };
        canvas
            .draw(format_args!(r##"<path d="M{x} {middle}{shape}" fill="none" stroke="#000"/>"##));
    }
}

impl fmt::Display for Hardness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.difficulty() {
            Some(difficulty) => difficulty.fmt(f),
            None => f.write_str("gentle"),
        }
    }
}

impl FromStr for Hardness {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| message!("handout-unknown-level"))
    }
}

impl Part {
    /// With each text tidied and its line breaks kept, unless it is too long.
    pub fn checked(&self) -> Result<Self, Message> {
        let tidy = |text: &str, too_long: Message, most: usize| {
            let spaced = |line: &str| printable(&Vec::from_iter(line.split_whitespace()).join(" "));
            let mut lines = Vec::from_iter(text.trim().lines().map(spaced));
            lines.dedup_by(|line, last| line.is_empty() && last.is_empty());
            let text = lines.join("\n");
            match text.chars().count() {
                length if length <= most => Ok(text),
                length => Err(too_long.with("most", most).with("found", length)),
            }
        };
        Ok(Self {
            story: tidy(&self.story, message!("handout-long-story"), MAX_STORY)?,
            message: tidy(&self.message, message!("handout-long-message"), MAX_MESSAGE)?,
            ..*self
        })
    }
}
