//! Every result.

use super::board::Play;
use super::lock::Source;
use super::result::PuzzleResult;
use super::{Wire, wire};
use crate::common::envelope::{Format, MoreVariants, OpenError, versions};
use crate::play::lock as play;
use crate::progress::ledger::{Ledger, Record};
use crate::progress::{self, Progress, Techniques, records};
use crate::{heist, lock};

wire! {
    struct Saved for Progress {
        resets: u32,
        locks: Vec<FinishedLock>,
        boards: Vec<FinishedBoard>,
        rivals: Vec<Rival>,
        attempts: Vec<Attempt>,
        bests: Bests,
        live: Vec<FinishedLive>,
        heists: Vec<FinishedHeist>,
    }

    struct FinishedLock for records::FinishedLock {
        key: u64,
        source: Source,
        when: u32,
        result: PuzzleResult,
        difficulty: Difficulty,
        account: Option<Account>,
        techniques: u32,
    }
    enum Difficulty for lock::Difficulty { Easy, Medium, Hard }
    struct Account for progress::Account { seconds: u32, story: Vec<Beat> }
    enum Beat for play::Beat { InTheHead, Notes, Undo, WhatIf, Hint, WrongTry, Gap, Opened, Shown, Click }

    struct FinishedBoard for records::FinishedBoard { key: u64, result: PuzzleResult, play: Play }
    struct Rival for records::Rival { key: u64, when: u32, result: PuzzleResult }

    struct Attempt for progress::Attempt {
        daily: Daily,
        on_time: bool,
        result: Option<PuzzleResult>,
    }
    enum Daily for progress::Daily { Lock(day: u16), Board(day: u16) }

    struct Bests for progress::Bests {
        score: u32,
        streak: u32,
        tier: u8,
        has_finished_a_board: bool,
    }

    struct FinishedLive for progress::FinishedLive {
        key: u64,
        shape: Shape,
        result: PuzzleResult,
        hints: u32,
        tries: Vec<Vec<u8>>,
    }
    struct Shape for play::Shape { wheels: u8, alphabet: String, may_repeat: bool }

    struct FinishedHeist for records::FinishedHeist { key: u64, result: PuzzleResult, level: Level }
    enum Level for heist::Level { Pawnshop, Museum, Reserve }
}

versions!(version_1::Saved => Saved => MoreVariants<Saved>);

impl Progress {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::PROGRESS.seal(&MoreVariants(Saved::pack(self)))
    }

    /// Opens a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let progress = Format::PROGRESS.open::<MoreVariants<Saved>>(text)?.0.unpack();
        if progress.is_in_order() { Ok(progress) } else { Err(OpenError::Damaged) }
    }
}

impl<Live: Record, Form: Wire<Live>> Wire<Ledger<Live>> for Vec<Form> {
    fn pack(ledger: &Ledger<Live>) -> Self {
        ledger.all().iter().map(Form::pack).collect()
    }

    fn unpack(self) -> Ledger<Live> {
        Ledger::of(self.into_iter().map(Form::unpack))
    }
}

impl Wire<Techniques> for u32 {
    fn pack(techniques: &Techniques) -> Self {
        techniques.0
    }

    fn unpack(self) -> Techniques {
        Techniques(self)
    }
}

mod version_1 {
    use serde::Deserialize;

    use super::super::result::{Detail, version_1};
    use super::{Bests, Daily, Difficulty, FinishedLock, PuzzleResult, Source, Wire};

    #[derive(Deserialize)]
    pub struct Saved {
        resets: u32,
        openings: Vec<Opening>,
        attempts: Vec<Attempt>,
        bests: Bests,
    }

    #[derive(Deserialize)]
    struct Opening {
        key: u64,
        source: Source,
        when: u32,
        points: u32,
        stars: u8,
        difficulty: Difficulty,
    }

    #[derive(Deserialize)]
    struct Attempt {
        daily: Daily,
        on_time: bool,
        ended: Option<(u32, version_1::PuzzleResult)>,
    }

    impl From<Saved> for super::Saved {
        fn from(Saved { resets, openings, attempts, bests }: Saved) -> Self {
            let lock = |Opening { key, source, when, points, stars, difficulty }| {
                let detail = Detail::Lock { stars: stars.into(), slips: None };
                // Only showing the solution leaves no points.
                let result = PuzzleResult { solved: points > 0, points: Some(points), detail };
                FinishedLock { key, source, when, result, difficulty, account: None, techniques: 0 }
            };
            let as_daily = |result: PuzzleResult| Wire::pack(&result.unpack().as_daily());
            let attempt = |Attempt { daily, on_time, ended }| {
                let result = ended.map(|(_, result)| as_daily(result.into()));
                super::Attempt { daily, on_time, result }
            };
            let locks = openings.into_iter().map(lock).collect();
            let attempts = attempts.into_iter().map(attempt).collect();
            let (boards, rivals, live, heists) = Default::default();
            Self { resets, locks, boards, rivals, attempts, bests, live, heists }
        }
    }
}
