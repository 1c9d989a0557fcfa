//! Packs: named locks in chapters, stored as JSON.

use serde::{Deserialize, Serialize};

use crate::lock::Difficulty;

/// A set of locks that ships with the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// What it is called.
    pub name: String,
    /// In the order of play.
    pub chapters: Vec<Chapter>,
}

/// Locks that bring one new thing, with ratings that rise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// What it is called.
    pub name: String,
    /// The new thing, in a sentence.
    pub about: String,
    /// In the order of play.
    pub locks: Vec<Entry>,
}

/// One lock of a pack. Results are kept by its id, so packs can grow and be reordered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What it is called.
    pub name: String,
    /// The puzzle.
    pub id: String,
    /// Its label on the map.
    pub difficulty: Difficulty,
    /// Whether it teaches, and so has no penalties.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tutorial: bool,
}
