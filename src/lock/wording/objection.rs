//! How a code breaks a clue.

use super::clue::{place_of, with_wrong_turn};
use super::{noun, number, ordinal};
use crate::common::message::Message;
use crate::lock::model::clue::{digit_sum, digits, in_order, neighbour_count, odd_count};
use crate::lock::model::walk;
use crate::lock::{Clue, Code, Lock, Puzzle};

/// `how` is what is observed of the code.
pub(crate) fn rules_out(puzzle: &Puzzle, clue: usize, how: Message) -> Message {
    // A try that breaks a live game's rule is a foul, and never comes to this.
    message!("objection", clue = puzzle.clue_number(clue).unwrap_or(0), how = how)
}

impl Puzzle {
    /// "clues 1, 2 and 4", from indexes.
    pub(crate) fn cite(&self, clues: &[usize]) -> Message {
        let numbers = Vec::from_iter(clues.iter().filter_map(|&clue| self.clue_number(clue)));
        let count = numbers.len();
        let numbered = message!("cite-clues", count = count, numbers = Message::and(numbers));
        match count {
            _ if count == clues.len() => numbered,
            0 => message!("cite-rule"),
            _ => message!("cite-rule-and", clues = numbered),
        }
    }
}

/// What `code` is like in the respect that `clue` is about: "062 adds up to 8".
pub(crate) fn observed(lock: &Lock, clue: &Clue, code: &Code) -> Message {
    let observed = match *clue {
        Clue::Guess { ref guess, cows, .. } => {
            let score = code.score(guess);
            let [placed, misplaced] = [score.0, score.1].map(|count| none_or(count.into()));
            match score {
                _ if cows.is_none() => message!("observed-placed", placed = placed),
                (0, 0) => message!("observed-nothing-right"),
                _ => message!("observed-score", placed = placed, misplaced = misplaced),
            }
        }
        Clue::Has { symbol, .. } => {
            let has = code.contains(&symbol);
            message!("observed-symbol", has = has, symbol = lock.alphabet().char(symbol))
        }
        Clue::Distinct { .. } => {
            let count = code.used().len();
            message!("observed-distinct", count = count, count_in_words = number(count))
                .with("noun", noun(lock.alphabet()))
        }
        Clue::Order { direction, .. } => match in_order(code, direction) {
            true => with_wrong_turn(message!("observed-order"), lock, direction),
            false => with_wrong_turn(message!("observed-disorder"), lock, direction),
        },
        Clue::Parity { .. } => {
            let odd = odd_count(lock, code);
            message!("observed-parity", odd = none_or(odd), even = none_or(code.len() - odd))
        }
        Clue::Sum { .. } | Clue::SumIs { .. } => {
            message!("observed-sum", total = digit_sum(lock, code))
        }
        Clue::Neighbours { .. } => {
            message!("observed-neighbours", count = none_or(neighbour_count(lock, code)))
        }
        Clue::Turns { .. } => message!("observed-turns", count = walk::turns(code)),
        Clue::Ends { .. } => message!("observed-ends", place = place_of(walk::end(lock, code))),
        Clue::Formula { ref formula } if (0..code.len()).all(|wheel| formula.uses(wheel)) => {
            message!("observed-untrue")
        }
        Clue::Linear { .. } | Clue::Formula { .. } => {
            let involved = digits(lock, code).enumerate().filter(|it| clue.weight(it.0) != 0);
            let placed =
                |(wheel, digit)| message!("observed-digit", digit = digit, place = ordinal(wheel));
            message!("observed-digits", digits = Message::and(involved.map(placed)))
        }
    };
    observed.with("code", lock.spell(code))
}

fn none_or(count: usize) -> Message {
    if count == 0 { message!("observed-none") } else { number(count) }
}
