//! One puzzle's result, as the results hold it and as it travels in a link.

use serde::{Deserialize, Serialize};

use super::board::{Clock, Start};
use super::{Wire, wire};
use crate::common::envelope::{Format, OpenError, versions};
use crate::progress::{self, hash_of};

wire! {
    struct PuzzleResult for progress::PuzzleResult {
        solved: bool,
        points: Option<u32>,
        detail: Detail,
    }
    enum Detail for progress::Detail {
        Lock { stars: u32, slips: Option<Slips> },
        Board {
            uploaded: u32,
            daemons: u32,
            picks: u32,
            elapsed_ms: u32,
            clock: Clock,
            start: Option<Start>
        },
        Heist { tries: u32, codes: u32, daemons: u32, clock: Clock },
    }
    struct Slips for progress::Slips { wrong_codes: u32, hints: u32 }
}

/// A byte of the puzzle's key, and the result.
#[derive(Serialize, Deserialize)]
struct Shared(u8, PuzzleResult);

versions!(version_1::Shared => Shared);

impl progress::PuzzleResult {
    /// As a part of a link to the puzzle with this id.
    pub fn seal(self, id: &str) -> String {
        Format::RESULT.seal(&Shared(hash_of(id) as u8, Wire::pack(&self)))
    }

    /// Opens what [`seal`](Self::seal) wrote for the same puzzle.
    pub fn open(text: &str, id: &str) -> Result<Self, OpenError> {
        let Shared(puzzle, result) = Format::RESULT.open(text)?;
        if puzzle == hash_of(id) as u8 { Ok(result.unpack()) } else { Err(OpenError::Damaged) }
    }
}

pub(super) mod version_1 {
    use serde::Deserialize;

    use super::{Clock, Slips};

    #[derive(Deserialize)]
    pub struct Shared(u8, PuzzleResult);

    #[derive(Deserialize)]
    pub struct PuzzleResult {
        solved: bool,
        points: Option<u32>,
        detail: Detail,
    }

    #[derive(Deserialize)]
    enum Detail {
        Lock { stars: u32, wrong_codes: u32, hints: u32 },
        Board { uploaded: u32, daemons: u32, picks: u32, elapsed_ms: u32, clock: Clock },
    }

    impl From<Shared> for super::Shared {
        fn from(Shared(puzzle, result): Shared) -> Self {
            Self(puzzle, result.into())
        }
    }

    impl From<PuzzleResult> for super::PuzzleResult {
        fn from(PuzzleResult { solved, points, detail }: PuzzleResult) -> Self {
            let detail = match detail {
                Detail::Lock { stars, wrong_codes, hints } => {
                    super::Detail::Lock { stars, slips: Some(Slips { wrong_codes, hints }) }
                }
                Detail::Board { uploaded, daemons, picks, elapsed_ms, clock } => {
                    super::Detail::Board {
                        uploaded,
                        daemons,
                        picks,
                        elapsed_ms,
                        clock,
                        start: None,
                    }
                }
            };
            Self { solved, points, detail }
        }
    }
}
