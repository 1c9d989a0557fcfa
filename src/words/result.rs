//! A result in a line, and two side by side.

use std::cmp::Ordering;

use super::figure;
use crate::breach::internal::MAX_DAEMONS;
use crate::play::arcade::{Clock, Start};
use crate::play::lock::Secret;
use crate::progress::{Detail, Incomparable, PuzzleResult};

/// A player's result beside a friend's.
pub struct Comparison {
    pub verdict: &'static str,
    /// Why there is no winner, if there is none.
    pub caveat: Option<&'static str>,
    /// What is compared, then the player's figure and the friend's.
    pub rows: Vec<[String; 3]>,
}

/// "★★☆ Opened · 50 points · 1 wrong try · no hints".
pub fn result_summary(result: PuzzleResult) -> String {
    let counted = |count, one, several| match count {
        0 => format!("no {several}"),
        _ => figure(count, one, several),
    };
    let worth = result.points.map_or("unscored".to_owned(), |it| counted(it, "point", "points"));
    let mut parts = vec![outcome(result).to_owned(), worth];
    match result.detail {
        Detail::Lock { slips: None, .. } => {}
        Detail::Lock { slips: Some(slips), .. } => parts.extend([
            counted(slips.wrong_codes, "wrong try", "wrong tries"),
            counted(slips.hints, "hint", "hints"),
        ]),
        Detail::Board { picks, .. } => {
            parts.extend([counted(picks, "pick", "picks"), time(result)])
        }
        Detail::Heist { codes, daemons, .. } => parts.extend([
            counted(daemons, "daemon", "daemons"),
            format!("{} left", counted(codes, "code", "codes")),
        ]),
    }
    format!("{} {}", marks(result), parts.join(" · "))
}

impl Comparison {
    pub fn of(own: PuzzleResult, rival: PuzzleResult) -> Self {
        let (verdict, caveat) = match own.against(rival) {
            Ok(Ordering::Greater) => ("You win this one", None),
            Ok(Ordering::Less) => ("Your friend wins this one", None),
            Ok(Ordering::Equal) => ("A dead heat", None),
            Err(Incomparable::Unscored) => {
                ("Side by side", Some("One of you played for no points, so there is no winner."))
            }
            Err(Incomparable::Clocks) => (
                "Side by side",
                Some("You may have played on different clocks, so there is no winner."),
            ),
        };
        let pairs = figures(own).into_iter().zip(figures(rival));
        let rows = pairs.map(|((name, own), (_, theirs))| [name.to_owned(), own, theirs]).collect();
        Self { verdict, caveat, rows }
    }
}

fn figures(result: PuzzleResult) -> [(&'static str, String); 5] {
    let known = |count: Option<u32>| count.map_or("–".to_owned(), |count| count.to_string());
    let [first, second, third] = match result.detail {
        Detail::Lock { slips, .. } => [
            ("Stars", marks(result)),
            ("Wrong tries", known(slips.map(|slips| slips.wrong_codes))),
            ("Hints", known(slips.map(|slips| slips.hints))),
        ],
        Detail::Board { picks, .. } => {
            [("Daemons", marks(result)), ("Picks", picks.to_string()), ("Time", time(result))]
        }
        Detail::Heist { codes, daemons, .. } => [
            ("Tries", marks(result)),
            ("Daemons", daemons.to_string()),
            ("Codes left", codes.to_string()),
        ],
    };
    let points = result.points.map_or("unscored".to_owned(), |points| points.to_string());
    [("Result", outcome(result).to_owned()), first, second, third, ("Points", points)]
}

/// A link may claim any figure, so there are never more marks than a puzzle can have.
fn marks(result: PuzzleResult) -> String {
    let (earned, of, [full, empty]) = match result.detail {
        Detail::Lock { stars, .. } => (if result.solved { stars } else { 0 }, 3, ['★', '☆']),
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

fn outcome(result: PuzzleResult) -> &'static str {
    match (result.detail, result.solved) {
        (Detail::Lock { .. }, true) => "Opened",
        (Detail::Lock { .. }, false) => "Solution shown",
        (Detail::Board { .. }, true) => "Breached",
        (Detail::Board { .. }, false) => "Failed",
        (Detail::Heist { .. }, true) => "Vault opened",
        (Detail::Heist { .. }, false) => "Locked out",
    }
}

fn time(result: PuzzleResult) -> String {
    let Detail::Board { elapsed_ms, clock, start, .. } = result.detail else {
        return String::new();
    };
    let tenths = elapsed_ms.saturating_add(50) / 100;
    let from = if start == Some(Start::FirstPick) { " from the first pick" } else { "" };
    match clock {
        Clock::Normal => format!("{}.{} s{from}", tenths / 10, tenths % 10),
        Clock::Double => format!("{}.{} s{from} (double time)", tenths / 10, tenths % 10),
        Clock::Off => "no clock".to_owned(),
    }
}
