//! The time for which a lock has been in view, and which its save does not hold yet.

use serde::{Deserialize, Serialize};

use crate::progress::Seconds;

/// A longer wait between two moves is taken for a break.
const LONGEST_THOUGHT: Seconds = 15 * 60;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stopwatch {
    /// `None` while the page is out of sight.
    since: Option<Seconds>,
}

impl Stopwatch {
    pub fn start(&mut self, now: Seconds) {
        self.since = Some(now);
    }

    pub fn stop(&mut self) {
        self.since = None;
    }

    /// Back to nothing, and still running if it was.
    pub fn reset(&mut self, now: Seconds) {
        self.since = self.since.map(|_| now);
    }

    pub fn read(&self, now: Seconds) -> Seconds {
        self.since.map_or(0, |since| now.saturating_sub(since).min(LONGEST_THOUGHT))
    }
}
