//! The file that carries a player to another device.

use serde::{Deserialize, Serialize};

use super::{Friends, Progress};
use crate::common::envelope::{Format, OpenError};

/// The first line, for whoever comes across the file.
const HEADING: &str = "Picklock save. Import it on the Progress page.";

/// All that one device holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The save of the results.
    progress: String,
    /// The save of the friends.
    friends: String,
    /// The saves of games under way, each with the name that the page keeps it under.
    pub games: Vec<(String, String)>,
}

impl Backup {
    /// It holds saves as they are, so that each is migrated by its own loader.
    pub fn new(progress: &Progress, friends: &Friends, games: Vec<(String, String)>) -> Self {
        Self { progress: progress.save(), friends: friends.save(), games }
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        format!("{HEADING}\n{}\n", Format::BACKUP.seal(self))
    }

    /// Reads the file, even if a mail program has wrapped its lines.
    pub fn read(text: &str) -> Result<Self, OpenError> {
        // The heading ends in a full stop, and base64 has none.
        let sealed = text.rsplit('.').next().unwrap_or_default();
        Format::BACKUP.open(&sealed.split_ascii_whitespace().collect::<String>())
    }

    /// Adds its results and friends to those here. On an error nothing has changed.
    pub fn restore(&self, progress: &mut Progress, friends: &mut Friends) -> Result<(), OpenError> {
        let (results, theirs) = (Progress::load(&self.progress)?, Friends::load(&self.friends)?);
        progress.import(&results);
        friends.import(theirs);
        Ok(())
    }
}
