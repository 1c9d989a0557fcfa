//! Packs: named locks in chapters, stored as JSON.

use serde::{Deserialize, Serialize};

use crate::common::message::ToMessage;
use crate::common::sort::Arrange;
use crate::common::text::{self, ReadError, excerpt};
use crate::lock::formats::stored;
use crate::lock::{Difficulty, Generated, Puzzle};
use crate::play::lock::{Game, Secret, Unplayable};

/// Rises only with a change that an earlier release would misread.
const FORMAT: u32 = 1;
const MAX_NAME: usize = 60;
const MAX_LOCKS: usize = 1_000;

/// A set of locks that ships with the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    format: u32,
    /// What it is called.
    pub name: String,
    /// In the order of play.
    pub chapters: Vec<Chapter>,
}

/// Locks that bring one new thing, from the easiest up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// What it is called.
    pub name: String,
    /// The new thing, in a sentence.
    #[serde(default)]
    pub about: String,
    /// The name of the picture that its locks are set in. Without one, they are plain padlocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<String>,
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
    #[serde(with = "stored::Difficulty")]
    pub difficulty: Difficulty,
    /// Whether it teaches, and so has no penalties.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tutorial: bool,
}

/// What a host adds to the site. It is a file of its own, so that it can change without a release.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    /// Where links for friends should lead.
    pub public_url: Option<String>,
    /// The bonus packs.
    pub packs: Vec<Pack>,
}

impl Catalogue {
    /// Its name in the site.
    pub const FILE: &str = "catalogue.json";
}

impl Pack {
    /// A pack in this release's format.
    pub fn new(name: &str, chapters: Vec<Chapter>) -> Self {
        Self { format: FORMAT, name: name.to_owned(), chapters }
    }

    /// One chapter of numbered locks, from the easiest up.
    pub fn of(name: &str, mut locks: Vec<Generated>) -> Self {
        locks.arrange_by_key(|made| made.grade().rating());
        let entry = |(number, made): (usize, Generated)| Entry {
            name: format!("{name} {number}"),
            id: made.puzzle().id(),
            difficulty: made.grade().difficulty(),
            tutorial: false,
        };
        let locks = (1..).zip(locks).map(entry).collect();
        let chapter = Chapter { name: name.to_owned(), about: String::new(), look: None, locks };
        Self::new(name, vec![chapter])
    }

    /// Holds a pack's name and its number of locks to their limits.
    pub fn check(name: &str, count: usize) -> Result<(), ReadError> {
        if !(1..=MAX_LOCKS).contains(&count) {
            Err(ReadError::new(message!("pack-size", most = MAX_LOCKS, found = count)))
        } else if !(1..=MAX_NAME).contains(&name.trim().chars().count()) {
            Err(ReadError::new(message!("pack-name-length", most = MAX_NAME)))
        } else {
            Ok(())
        }
    }

    /// Reads a pack's JSON, and proves that every lock can be played. It grades each afresh.
    pub fn read(json: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        if text::json::<Header>(json)?.format > FORMAT {
            return Err(ReadError::new(message!("pack-newer")));
        }
        let mut pack: Self = text::json(json)?;
        Self::check(&pack.name, pack.entries().count())?;
        let entries = pack.chapters.iter_mut().flat_map(|chapter| &mut chapter.locks);
        for (number, entry) in (1_usize..).zip(entries) {
            entry.prove().map_err(|cause| {
                let (name, cause) = (excerpt(&entry.name), cause.message());
                ReadError::new(message!(
                    "pack-bad-lock",
                    number = number,
                    name = name,
                    cause = cause
                ))
            })?;
        }
        Ok(pack)
    }

    /// Its locks, in the order of play.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.locks)
    }
}

impl Entry {
    fn prove(&mut self) -> Result<(), Unplayable> {
        let game = match Secret::is_id(&self.id) {
            true => Game::live(Secret::from_id(&self.id)?),
            false => Game::new(Puzzle::from_id(&self.id)?, self.tutorial)?,
        };
        self.id = game.id().to_owned();
        self.difficulty = game.grade().map_or(self.difficulty, |grade| grade.difficulty());
        Ok(())
    }
}
