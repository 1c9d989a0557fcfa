//! A live game: its name, its fouls and its results.

use crate::common::message::Message;
use crate::lock::wording::{noun, puzzle_summary};
use crate::lock::{Clue, Code, Lock};
use crate::play::lock::{Foul, Secret, Shape};
use crate::progress::{FinishedLive, LiveBests};

pub fn foul(lock: &Lock, foul: Foul) -> Message {
    match foul {
        Foul::Repeats(symbol) => message!(
            "foul-repeats",
            noun = noun(lock.alphabet()),
            symbol = lock.alphabet().char(symbol),
        ),
        Foul::Tried(clue) => message!("foul-tried", clue = clue),
        Foul::NoRoom => message!("foul-no-room"),
    }
}

/// "Bulls and Cows", "Colours", or else what the lock is like.
pub fn shape_name(shape: &Shape) -> Message {
    let Ok(start) = shape.start() else { return message!("live-classic") };
    let alphabet = start.lock().alphabet();
    match (shape.wheels, noun(alphabet), alphabet.len(), shape.may_repeat) {
        (4, "digit", 10, false) => message!("live-classic"),
        (4, "colour", 6, true) => message!("live-colours"),
        _ => puzzle_summary(&start),
    }
}

/// "Opened in 5 tries, with 1 hint".
pub fn live_headline(tries: usize, result: &FinishedLive) -> Message {
    let outcome =
        if result.is_solved() { message!("live-opened") } else { message!("live-given-up") };
    outcome.with("count", tries).with("hints", result.hints)
}

/// "7 played · best 4 tries · average 5.4".
pub fn bests_summary(LiveBests { played, unaided, .. }: &LiveBests) -> Message {
    let Some(&fewest) = unaided.first() else { return message!("live-played", played = *played) };
    let count = unaided.len() as u32;
    let tenths = (10 * unaided.iter().sum::<u32>() + count / 2) / count;
    message!(
        "live-bests",
        played = *played,
        count = fewest,
        whole = tenths / 10,
        tenths = tenths % 10
    )
}

/// A finished game without its symbols: a disc in place, a diamond misplaced.
pub(crate) fn peg_grid(secret: &Secret, tries: &[Code]) -> String {
    let pegs = |&guess: &Code| match secret.answer(guess) {
        Clue::Guess { bulls, cows: Some(cows), .. } => {
            let [bulls, cows] = [bulls, cows].map(usize::from);
            format!(
                "{}{}{}",
                "🟢".repeat(bulls),
                "🔶".repeat(cows),
                "⚪".repeat(guess.len() - bulls - cows)
            )
        }
        _ => String::new(),
    };
    tries.iter().map(pegs).collect::<Vec<_>>().join("\n")
}

/// The mark of a game that was won by strict tries alone. Play earns it, whatever the settings say.
pub(crate) fn strict_mark(secret: &Secret, tries: &[Code], is_solved: bool) -> Option<Message> {
    (is_solved && tries.len() > 1 && secret.is_strict(tries)).then(|| message!("live-strict"))
}
