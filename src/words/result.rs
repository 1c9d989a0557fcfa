//! A result in a line, and two side by side.

use std::cmp::Ordering;

use crate::breach::internal::MAX_DAEMONS;
use crate::common::message::{Message, Value};
use crate::link::{LockTarget, Target};
use crate::play::arcade::{Clock, Start};
use crate::play::lock::Secret;
use crate::progress::{Detail, Incomparable, PuzzleResult};

/// A player's result beside a friend's.
pub struct Comparison {
    pub verdict: Message,
    /// Why there is no winner, if there is none.
    pub caveat: Option<Message>,
    /// What is compared, then the player's figure and the friend's.
    pub rows: Vec<[Message; 3]>,
}

/// What a lock's mistakes were, which its result does not tell.
#[derive(Clone, Copy)]
pub(super) enum Mistakes {
    WrongTries,
    Slips,
}

impl Mistakes {
    pub fn at(target: &Target) -> Self {
        match target {
            Target::Lock(LockTarget::Fixed(puzzle)) if puzzle.pinning.is_some() => Self::Slips,
            _ => Self::WrongTries,
        }
    }
}

/// "★★☆ Opened · 50 points · 1 wrong try · no hints".
pub fn result_summary(result: PuzzleResult) -> Message {
    summary_with(result, Mistakes::WrongTries)
}

pub(super) fn summary_with(result: PuzzleResult, mistakes: Mistakes) -> Message {
    let points = result.points.map(|points| message!("result-points", count = points));
    let mut parts = vec![
        message!("result-marked", marks = marks(result), outcome = outcome(result)),
        points.unwrap_or(message!("result-unscored")),
    ];
    match result.detail {
        Detail::Lock { slips: None, .. } => {}
        Detail::Lock { slips: Some(slips), .. } => parts.extend([
            match mistakes {
                Mistakes::WrongTries => message!("result-wrong-tries", count = slips.wrong_codes),
                Mistakes::Slips => message!("result-slips", count = slips.wrong_codes),
            },
            message!("result-hints", count = slips.hints),
        ]),
        Detail::Board { picks, .. } => {
            parts.extend([message!("result-picks", count = picks), time(result)]);
        }
        Detail::Heist { codes, daemons, .. } => parts.extend([
            message!("result-daemons", count = daemons),
            message!("result-codes-left", count = codes),
        ]),
    }
    Message::facts(parts)
}

impl Comparison {
    pub fn of(own: PuzzleResult, rival: PuzzleResult, puzzle: &Target) -> Self {
        let no_winner = |caveat| (message!("compare-no-winner"), Some(caveat));
        let (verdict, caveat) = match own.against(rival) {
            Ok(Ordering::Greater) => (message!("compare-won"), None),
            Ok(Ordering::Less) => (message!("compare-lost"), None),
            Ok(Ordering::Equal) => (message!("compare-tied"), None),
            Err(Incomparable::Unscored) => no_winner(message!("compare-why-unscored")),
            Err(Incomparable::Clocks) => no_winner(message!("compare-why-clocks")),
        };
        let mistakes = Mistakes::at(puzzle);
        let pairs = figures(own, mistakes).into_iter().zip(figures(rival, mistakes));
        let row =
            |((name, own), (_, theirs))| [name, Message::verbatim(own), Message::verbatim(theirs)];
        Self { verdict, caveat, rows: pairs.map(row).collect() }
    }
}

fn figures(result: PuzzleResult, mistakes: Mistakes) -> [(Message, Value); 5] {
    let mistakes = match mistakes {
        Mistakes::WrongTries => message!("compare-wrong-tries"),
        Mistakes::Slips => message!("compare-slips"),
    };
    let known = |count: Option<u32>| count.map_or("–".into(), Value::from);
    let [first, second, third] = match result.detail {
        Detail::Lock { slips, .. } => [
            (message!("compare-stars"), marks(result).into()),
            (mistakes, known(slips.map(|slips| slips.wrong_codes))),
            (message!("compare-hints"), known(slips.map(|slips| slips.hints))),
        ],
        Detail::Board { picks, .. } => [
            (message!("compare-daemons"), marks(result).into()),
            (message!("compare-picks"), picks.into()),
            (message!("compare-time"), time(result).into()),
        ],
        Detail::Heist { codes, daemons, .. } => [
            (message!("compare-tries"), marks(result).into()),
            (message!("compare-daemons"), daemons.into()),
            (message!("compare-codes-left"), codes.into()),
        ],
    };
    let points = result.points.map_or(message!("result-unscored").into(), Value::from);
    let outcome = (message!("compare-result"), outcome(result).into());
    [outcome, first, second, third, (message!("compare-points"), points)]
}

/// A link may claim any figure, so there are never more marks than a puzzle can have.
fn marks(result: PuzzleResult) -> String {
    let (earned, of, [full, empty]) = match result.detail {
        Detail::Lock { .. } => (result.stars_won(), 3, ['★', '☆']),
        Detail::Board { uploaded, daemons, .. } => {
            (uploaded, daemons.min(MAX_DAEMONS as _), ['■', '□'])
        }
        Detail::Heist { tries, .. } => {
            let tries = tries.clamp(1, Secret::VAULT_TRIES as u32);
            (tries - u32::from(result.solved), tries, ['❌', '💰'])
        }
    };
    (0..of).map(|mark| if mark < earned { full } else { empty }).collect()
}

fn outcome(result: PuzzleResult) -> Message {
    match (result.detail, result.solved) {
        (Detail::Lock { .. }, true) => message!("result-opened"),
        (Detail::Lock { .. }, false) => message!("result-shown"),
        (Detail::Board { .. }, true) => message!("result-breached"),
        (Detail::Board { .. }, false) => message!("result-failed"),
        (Detail::Heist { .. }, true) => message!("result-vault-opened"),
        (Detail::Heist { .. }, false) => message!("result-locked-out"),
    }
}

fn time(result: PuzzleResult) -> Message {
    let Detail::Board { elapsed_ms, clock: clock @ (Clock::Normal | Clock::Double), start, .. } =
        result.detail
    else {
        return message!("result-no-clock");
    };
    let tenths = elapsed_ms.saturating_add(50) / 100;
    let time = match start {
        Some(Start::FirstPick) => message!("result-time-from-first-pick"),
        _ => message!("result-time"),
    };
    let time = time.with("seconds", tenths / 10).with("tenths", tenths % 10);
    if clock == Clock::Double { message!("result-double-time", time = time) } else { time }
}
