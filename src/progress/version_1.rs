//! Results as version 1 of their formats held them.

use serde::Deserialize;

use super::ledger::Ledger;
use super::records::FinishedLock;
use super::{Attempt, Bests, Daily, Detail, Progress, PuzzleResult, Seconds, Slips, result};
use crate::breach::arcade::Clock;
use crate::lock::Difficulty;
use crate::lock::formats::stored;
use crate::lock::play::Source;

#[derive(Deserialize)]
pub(super) struct Saved {
    resets: u32,
    openings: Vec<Opening>,
    attempts: Vec<OldAttempt>,
    bests: Bests,
}

#[derive(Deserialize)]
struct Opening {
    key: u64,
    source: Source,
    when: Seconds,
    points: u32,
    stars: u8,
    #[serde(with = "stored::Difficulty")]
    difficulty: Difficulty,
}

#[derive(Deserialize)]
struct OldAttempt {
    daily: Daily,
    on_time: bool,
    ended: Option<(Seconds, OldResult)>,
}

#[derive(Deserialize)]
pub(super) struct Sealed(u8, OldResult);

#[derive(Deserialize)]
struct OldResult {
    solved: bool,
    points: Option<u32>,
    detail: OldDetail,
}

#[derive(Deserialize)]
enum OldDetail {
    Lock { stars: u32, wrong_codes: u32, hints: u32 },
    Board { uploaded: u32, daemons: u32, picks: u32, elapsed_ms: u32, clock: Clock },
}

impl From<Saved> for Progress {
    fn from(Saved { resets, openings, attempts, bests }: Saved) -> Self {
        let lock = |Opening { key, source, when, points, stars, difficulty }| {
            let detail = Detail::Lock { stars: stars.into(), slips: None };
            // Only showing the solution leaves no points.
            let result = PuzzleResult { solved: points > 0, points: Some(points), detail };
            let (account, techniques) = Default::default();
            FinishedLock { key, source, when, result, difficulty, account, techniques }
        };
        let attempt = |OldAttempt { daily, on_time, ended }| {
            let result = ended.map(|(_, result)| PuzzleResult::from(result).as_daily());
            Attempt { daily, on_time, result }
        };
        Self {
            resets,
            locks: Ledger::of(openings.into_iter().map(lock)),
            attempts: Ledger::of(attempts.into_iter().map(attempt)),
            bests,
            ..Self::default()
        }
    }
}

impl From<Sealed> for result::Sealed {
    fn from(Sealed(puzzle, result): Sealed) -> Self {
        Self(puzzle, result.into())
    }
}

impl From<OldResult> for PuzzleResult {
    fn from(OldResult { solved, points, detail }: OldResult) -> Self {
        let detail = match detail {
            OldDetail::Lock { stars, wrong_codes, hints } => {
                Detail::Lock { stars, slips: Some(Slips { wrong_codes, hints }) }
            }
            OldDetail::Board { uploaded, daemons, picks, elapsed_ms, clock } => {
                Detail::Board { uploaded, daemons, picks, elapsed_ms, clock, start: None }
            }
        };
        Self { solved, points, detail }
    }
}
