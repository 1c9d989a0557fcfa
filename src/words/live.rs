//! Live games: advice, fouls and results.

use super::english::{figure, grouped};
use super::{Language, alphabet_summary, conflict, noun};
use crate::lock::model::alphabet::LETTERS;
use crate::lock::{Advice, Clue, Code, Lock, Puzzle};
use crate::play::lock::{Foul, Secret, Shape};
use crate::progress::{FinishedLive, LiveBests};

/// "Try 1356: at worst 84 are left."
pub fn advice(lock: &Lock, advice: &Advice) -> String {
    let guess = lock.spell(&advice.guess());
    match (advice.count(), advice.worst()) {
        (1, _) => format!("Try {guess}: no other code fits."),
        (_, 1) => format!("Try {guess}: whatever the answer, you will know the code."),
        (_, worst) => format!("Try {guess}: at worst {} are left.", grouped(worst)),
    }
}

/// How far to trust it.
pub fn assurance(advice: &Advice) -> &'static str {
    match advice.is_proven() {
        true => "Proven best: no guess finds the code sooner on average.",
        false => "The best that a quick search found. It is not proven best.",
    }
}

/// For a lock whose symbols were only guessed at. Nothing is proven of such a one.
pub fn assumed_symbols(lock: &Lock) -> String {
    let symbols = alphabet_summary(lock.alphabet());
    match lock.alphabet().to_string() == LETTERS {
        true => format!(
            "No line says which letters there are, so {symbols} are assumed. \
             If there are fewer, add a line such as \"Letters A-F\"."
        ),
        false => format!(
            "No line says which colours there are, so {symbols} are assumed. If there are others, \
             add a line such as \"Colours: red blue green yellow black white\"."
        ),
    }
}

/// How many codes fit, and the advice or what stands in its way.
pub fn advice_summary(puzzle: &Puzzle, next: Option<Advice>, is_lock_assumed: bool) -> String {
    match next {
        Some(next) if is_lock_assumed && next.count() > 1 => {
            format!("{} codes fit.\n{}", grouped(next.count()), advice(puzzle.lock(), &next))
        }
        Some(next) if next.count() == 1 => advice(puzzle.lock(), &next),
        Some(next) => format!(
            "{} codes fit.\n{}\n{}",
            grouped(next.count()),
            advice(puzzle.lock(), &next),
            assurance(&next)
        ),
        None => format!("No code fits: {}.", conflict(puzzle.solve().conflict())),
    }
}

/// The hint that advises a guess.
pub(crate) fn nothing_follows(lock: &Lock, guess: &Code) -> String {
    format!(
        "Nothing more is worth noting yet. The best try is {}, and the wheels are set to it.",
        lock.spell(guess)
    )
}

pub fn foul(lock: &Lock, foul: Foul) -> String {
    match foul {
        Foul::Repeats(symbol) => format!(
            "No {} may repeat in a try, and this has {} twice. It does not count.",
            noun(lock.alphabet()),
            lock.alphabet().char(symbol)
        ),
        Foul::Tried(clue) => format!("That is clue {} already. It does not count.", clue + 1),
        Foul::NoRoom => {
            "There is no room for another clue. Only the code itself counts now.".to_owned()
        }
    }
}

/// "Bulls and Cows", "Colours", or else what the lock is like.
pub fn shape_name(shape: &Shape) -> String {
    let Ok(start) = shape.start() else { return String::new() };
    let alphabet = start.lock().alphabet();
    match (shape.wheels, noun(alphabet), alphabet.len(), shape.may_repeat) {
        (4, "digit", 10, false) => "Bulls and Cows".to_owned(),
        (4, "colour", 6, true) => "Colours".to_owned(),
        _ => Language::English.puzzle_summary(&start),
    }
}

/// "Opened in 5 tries, with 1 hint".
pub fn live_headline(tries: usize, result: &FinishedLive) -> String {
    let outcome = if result.is_solved() { "Opened in" } else { "Given up after" };
    let help =
        (result.hints > 0).then(|| format!(", with {}", figure(result.hints, "hint", "hints")));
    format!("{outcome} {}{}", figure(tries as u32, "try", "tries"), help.unwrap_or_default())
}

/// "7 played · best 4 tries · average 5.4".
pub fn bests_summary(LiveBests { played, unaided, .. }: &LiveBests) -> String {
    let played = format!("{} played", grouped((*played).into()));
    let Some(&fewest) = unaided.first() else { return played };
    let count = unaided.len() as u32;
    let tenths = (10 * unaided.iter().sum::<u32>() + count / 2) / count;
    format!(
        "{played} · best {} · average {}.{}",
        figure(fewest, "try", "tries"),
        tenths / 10,
        tenths % 10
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
