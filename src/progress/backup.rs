//! The file that carries a player to another device.

use serde::{Deserialize, Serialize};

use super::{Circle, Progress};
use crate::envelope::{self, Content, OpenError};

/// The first line, for whoever comes across the file.
const HEADING: &str = "Picklock save. Import it on the Progress page.";

/// All that one device holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The save of the results.
    progress: String,
    /// The save of the friends.
    circle: String,
    /// The saves of games under way, each with the name that the page keeps it under.
    pub games: Vec<(String, String)>,
}

impl Backup {
    /// It holds saves as they are, so that each is migrated by its own loader.
    pub fn new(progress: &Progress, circle: &Circle, games: Vec<(String, String)>) -> Self {
        Self { progress: progress.save(), circle: circle.save(), games }
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        format!("{HEADING}\n{}\n", envelope::seal(Content::Backup, self))
    }

    /// Reads the file, even if a mail program has wrapped its lines.
    pub fn read(text: &str) -> Result<Self, OpenError> {
        // The heading ends in a full stop, and base64 has none.
        let sealed = text.rsplit('.').next().unwrap_or_default();
        envelope::open(Content::Backup, &sealed.split_ascii_whitespace().collect::<String>())
    }

    /// Adds its results and friends to those here. On an error nothing has changed.
    pub fn restore(&self, progress: &mut Progress, circle: &mut Circle) -> Result<(), OpenError> {
        let (results, friends) = (Progress::load(&self.progress)?, Circle::load(&self.circle)?);
        progress.import(&results);
        circle.import(friends);
        Ok(())
    }
}
