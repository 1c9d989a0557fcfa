//! What each kind of clue says. Only `sentence` has a guess's own symbols, which are otherwise
//! drawn beside it.

use super::spelled_out::spelled_out;
use super::symbols::{gender, number_of};
use super::{alphabet_summary, formula, noun, relation, signs};
use crate::common::message::Message;
use crate::lock::{Clue, Direction, Kind, Lock, Majority};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Claim,
    Brief,
    Gist,
}

/// The whole clue, with a guess's symbols.
pub fn sentence(lock: &Lock, clue: &Clue) -> Message {
    let sentence = match clue {
        Clue::Guess { guess, .. } => message!("clue-sentence-of-guess", guess = lock.spell(guess)),
        _ => message!("clue-sentence"),
    };
    sentence.with("claim", claim(lock, clue))
}

/// The sentence on a card, which need not read back, and so never has a formula's syntax.
pub fn on_card(lock: &Lock, clue: &Clue) -> Message {
    let form = if clue.kind() == Kind::Formula { Form::Gist } else { Form::Claim };
    message!("clue-sentence", claim = said(lock, clue, form))
}

/// In full, without a full stop. In English it is in lower case.
pub fn claim(lock: &Lock, clue: &Clue) -> Message {
    said(lock, clue, Form::Claim)
}

/// In about 30 characters. It says as much, given the game's legend.
pub fn brief(lock: &Lock, clue: &Clue) -> Message {
    let brief = said(lock, clue, Form::Brief);
    if clue.kind() == Kind::Guess { brief } else { message!("clue-label", claim = brief) }
}

/// The claim as an explanation repeats it, without its reminders.
pub(crate) fn gist(lock: &Lock, clue: &Clue) -> Message {
    said(lock, clue, Form::Gist)
}

fn said(lock: &Lock, clue: &Clue, form: Form) -> Message {
    let (noun, wheels) = (noun(lock.alphabet()), lock.wheels());
    let counting = |message: Message, count: u8| {
        message.with("count", count).with("count_in_words", number_of(count.into(), noun))
    };
    let message = match *clue {
        Clue::Guess { bulls, cows: None, .. } => counting(message!("clue-untold"), bulls),
        Clue::Guess { bulls, cows: Some(0), .. } => counting(message!("clue-placed"), bulls),
        Clue::Guess { bulls: 0, cows: Some(cows), .. } => {
            counting(message!("clue-misplaced"), cows)
        }
        Clue::Guess { bulls, cows: Some(cows), .. } => {
            counting(message!("clue-mixed", bulls = bulls, cows = cows), bulls.saturating_add(cows))
                .with("bulls_in_words", number_of(bulls.into(), noun))
                .with("cows_in_words", number_of(cows.into(), noun))
        }
        Clue::Has { symbol, holds } => {
            let has = if holds { message!("clue-has") } else { message!("clue-lacks") };
            has.with("symbol", lock.alphabet().char(symbol))
        }
        Clue::Distinct { count } if usize::from(count) == wheels => message!("clue-all-distinct"),
        Clue::Distinct { count } => counting(message!("clue-distinct"), count),
        Clue::Neighbours { count } if usize::from(count) == wheels => {
            message!("clue-all-neighbours", count = count)
        }
        Clue::Neighbours { count } => counting(message!("clue-neighbours"), count),
        Clue::Order { direction, holds } => {
            let order = if holds { message!("clue-order") } else { message!("clue-disorder") };
            with_wrong_turn(order, lock, direction)
        }
        Clue::Turns { count } => message!("clue-turns", count = count),
        Clue::Ends { right, up } => message!("clue-ends", place = place_of((right, up))),
        Clue::Parity { more: Majority::Odd } => message!("clue-more-odd"),
        Clue::Parity { more: Majority::Even } => message!("clue-more-even"),
        Clue::Parity { more: Majority::Neither } => message!("clue-as-many"),
        Clue::Sum { total } => message!("clue-sum", total = total.to_string()),
        Clue::SumIs { property, holds } => {
            let sum = if holds { message!("clue-sum-is") } else { message!("clue-sum-is-not") };
            sum.with("sort", property.sort().text())
        }
        Clue::Formula { ref formula } if form != Form::Claim => {
            return spelled_out(formula, wheels);
        }
        Clue::Formula { ref formula } => {
            let words = formula::in_words(formula, wheels);
            return words_or_signs(words, signs::of_formula(formula, wheels));
        }
        Clue::Linear { ref weights, op, value } => {
            let words = || relation::in_words(weights, op, value);
            let signs = || relation::in_signs(weights, op, value);
            return match form {
                Form::Claim => words_or_signs(words(), signs()),
                Form::Brief => signs(),
                Form::Gist => words(),
            };
        }
    };
    let form = match form {
        Form::Claim => "claim",
        Form::Brief => "brief",
        Form::Gist => "gist",
    };
    message.with("form", form).with("noun", noun).with("gender", gender(noun))
}

/// Where a walk ends: "2 steps ↑ and 1 step → from its start".
pub(super) fn place_of((right, up): (i8, i8)) -> Message {
    let leg = |steps: i8, forward: char, back: char| {
        let arrow = if steps > 0 { forward } else { back };
        (steps != 0).then(|| message!("clue-steps", count = steps.unsigned_abs(), arrow = arrow))
    };
    match (leg(up, '↑', '↓'), leg(right, '→', '←')) {
        (Some(one), Some(other)) => message!("clue-place-aslant", one = one, other = other),
        (Some(steps), None) | (None, Some(steps)) => message!("clue-place-in-line", steps = steps),
        (None, None) => message!("clue-place-start"),
    }
}

/// For text that must read back: each language chooses the one that the reader knows.
fn words_or_signs(words: Message, signs: Message) -> Message {
    message!("clue-arithmetic", words = words, signs = signs)
}

/// Adds the move that `direction` forbids. Only digits in their usual order go up and down.
pub(super) fn with_wrong_turn(message: Message, lock: &Lock, direction: Direction) -> Message {
    let alphabet = lock.alphabet();
    let turn = match (direction, alphabet.is_numeric() && alphabet.chars().is_sorted()) {
        (Direction::Ascending, true) => "down",
        (Direction::Descending, true) => "up",
        (Direction::Ascending, false) => "back",
        (Direction::Descending, false) => "forward",
    };
    message.with("turn", turn).with("symbols", alphabet_summary(alphabet))
}
