//! How a code breaks a clue.

use super::clue::wrong_turn;
use super::english::{ORDINALS, list, number};
use super::{Language, noun};
use crate::lock::model::clue::{digit_sum, digits, in_order, neighbour_count, odd_count};
use crate::lock::{Clue, Code, Lock};

/// `how` comes from one of the functions below.
pub(crate) fn rules_out(clue: usize, how: &str) -> String {
    format!("Clue {} rules that out: {how}.", clue + 1)
}

/// For a guess whose cows are counted in a way that is not ours.
pub(crate) fn scores_otherwise(lock: &Lock, code: &Code) -> String {
    format!("{} would score otherwise", lock.spell(code))
}

/// What `code` is like in the respect that `clue` is about: "062 adds up to 8".
pub(crate) fn observed(lock: &Lock, clue: &Clue, code: &Code) -> String {
    let (noun, it) = (noun(lock.alphabet()), lock.spell(code));
    match *clue {
        Clue::Guess { ref guess, cows, .. } => {
            let score = code.score(guess);
            let [placed, misplaced] = [score.0, score.1].map(|count| none_or(count.into()));
            match score {
                _ if cows.is_none() => format!("{it} would score {placed} in place"),
                (0, 0) => format!("{it} would score nothing right"),
                _ => format!("{it} would score {placed} in place and {misplaced} misplaced"),
            }
        }
        Clue::Has { symbol, .. } => match (code.contains(&symbol), lock.alphabet().char(symbol)) {
            (true, symbol) => format!("{it} contains {symbol}"),
            (false, symbol) => format!("{it} has no {symbol}"),
        },
        Clue::Distinct { .. } => match code.used().len() {
            1 => format!("{it} uses only one {noun}"),
            count => format!("{it} uses {} different {noun}s", number(count)),
        },
        Clue::Order { direction, .. } => match in_order(code, direction) {
            true => format!("{it} never goes {}", wrong_turn(Language::English, lock, direction)),
            false => format!("{it} goes {}", wrong_turn(Language::English, lock, direction)),
        },
        Clue::Parity { .. } => {
            let odd = odd_count(lock, code);
            format!("{it} has {} odd and {} even", none_or(odd), none_or(code.len() - odd))
        }
        Clue::Sum { .. } | Clue::SumIs { .. } => {
            format!("{it} adds up to {}", digit_sum(lock, code))
        }
        Clue::Neighbours { .. } => {
            format!("{it} has {} with such a neighbour", none_or(neighbour_count(lock, code)))
        }
        Clue::Formula { ref formula } if (0..code.len()).all(|wheel| formula.uses(wheel)) => {
            format!("that is not true of {it}")
        }
        Clue::Linear { .. } | Clue::Formula { .. } => {
            let involved = digits(lock, code).zip(ORDINALS).zip(0..);
            let places: Vec<_> = involved
                .filter(|&(_, wheel)| clue.weight(wheel) != 0)
                .map(|((digit, place), _)| format!("{digit} {place}"))
                .collect();
            format!("{it} has {}", list(&places, "and"))
        }
    }
}

fn none_or(count: usize) -> String {
    if count == 0 { "none".to_owned() } else { number(count) }
}
