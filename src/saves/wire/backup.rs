//! The text that carries a player to another device.

use serde::{Deserialize, Serialize};

use crate::common::envelope::{Format, OpenError, versions};
use crate::saves::{Backup, FRIENDS, PROGRESS};

/// The first line, for whoever comes across the file.
const HEADING: &str = "Picklock save. Import it on the Progress page.";

/// Each save after its key, as it was stored, so that it is migrated by its own loader.
#[derive(Serialize, Deserialize)]
struct Saved(Vec<(String, String)>);

#[derive(Deserialize)]
struct Version1 {
    progress: String,
    friends: String,
    games: Vec<(String, String)>,
}

versions!(Version1 => Saved);

impl From<Version1> for Saved {
    fn from(Version1 { progress, friends, mut games }: Version1) -> Self {
        games.extend([(PROGRESS.key.to_owned(), progress), (FRIENDS.key.to_owned(), friends)]);
        Self(games)
    }
}

impl Backup {
    /// The text to copy, or to keep as a file.
    pub fn write(self) -> String {
        format!("{HEADING}\n{}\n", Format::BACKUP.seal(&Saved(self.0.into_iter().collect())))
    }

    /// Reads that text, even if a mail program has wrapped its lines.
    pub fn read(text: &str) -> Result<Self, OpenError> {
        // The heading ends in a full stop, and base64 has none.
        let sealed = text.rsplit('.').next().unwrap_or_default();
        let Saved(saves) = Format::BACKUP.open(&String::from_iter(sealed.split_whitespace()))?;
        let mut backup = Self::default();
        backup.0.extend(saves);
        Ok(backup)
    }
}
