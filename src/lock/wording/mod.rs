//! Clues in English: a full sentence, a few words for a narrow screen, and what a code does instead.

mod relation;

use super::clue::{digit_sum, digits, in_order, neighbour_count, odd_count};
use super::{Clue, Code, Direction, Lock, Majority, Property, Puzzle};
use crate::english::{ORDINALS, by_count, capitalised, counted, list, number};

impl Puzzle {
    /// Each clue as one sentence. The wording may change between releases.
    pub fn sentences(&self) -> Vec<String> {
        self.clues().iter().map(|clue| clue.sentence(self.lock())).collect()
    }

    /// The first clue that `code` breaks, and a sentence that says how.
    #[doc(hidden)]
    pub fn objection(&self, code: &Code) -> Option<(usize, String)> {
        let (lock, index) = (self.lock(), *self.broken_by(code).ok()?.first()?);
        let observed = self.clues()[index].observed(lock, code);
        Some((
            index,
            format!("Clue {} rules that out: {} {observed}.", index + 1, lock.spell(code)),
        ))
    }
}

impl Lock {
    /// "3 digits, 0–9, may repeat".
    #[doc(hidden)]
    pub fn summary(&self) -> String {
        let alphabet = self.alphabet();
        format!("{} {}s, {}, may repeat", self.wheels(), alphabet.noun(), alphabet.summary())
    }
}

impl Clue {
    #[doc(hidden)]
    pub fn sentence(&self, lock: &Lock) -> String {
        match self {
            Self::Guess { guess, .. } => format!("{}: {}.", lock.spell(guess), self.claim(lock)),
            _ => capitalised(self.claim(lock)) + ".",
        }
    }

    /// The sentence in lower case, without its full stop and without a guess's symbols.
    #[doc(hidden)]
    pub fn claim(&self, lock: &Lock) -> String {
        let noun = lock.alphabet().noun();
        match *self {
            Self::Guess { bulls, cows, .. } => verdict(noun, bulls.into(), cows.map(usize::from)),
            Self::Has { symbol, holds } => {
                let amount = if holds { "at least one" } else { "no" };
                format!("the code contains {amount} {}", lock.alphabet().char(symbol))
            }
            Self::Distinct { count } => match usize::from(count) {
                1 => format!("all the {noun}s are the same"),
                count if count == lock.wheels() => format!("no {noun} appears more than once"),
                count => format!("the code uses exactly {} different {noun}s", number(count)),
            },
            Self::Order { direction, holds } => {
                let turn = wrong_turn(lock, direction);
                if holds {
                    format!("from left to right, the {noun}s never go {turn}")
                } else {
                    format!("from left to right, the {noun}s go {turn} at least once")
                }
            }
            Self::Parity { more } => match more {
                Majority::Odd => "there are more odd digits than even ones (0 is even)",
                Majority::Even => "there are more even digits than odd ones (0 is even)",
                Majority::Neither => "there are as many odd digits as even ones (0 is even)",
            }
            .to_owned(),
            Self::Sum { total } => format!("the digits add up to {total}"),
            Self::SumIs { property, holds } => {
                let verb = if holds { "add" } else { "do not add" };
                let examples = match property {
                    Property::Prime => " (2, 3, 5, 7, 11…)",
                    Property::Square => " (0, 1, 4, 9, 16…)",
                    Property::Even | Property::Odd => "",
                };
                format!("the digits {verb} up to {} number{examples}", with_article(property))
            }
            Self::Neighbours { count } => {
                let who = match usize::from(count) {
                    0 => "no digit sits".to_owned(),
                    count if count == lock.wheels() => "every digit sits".to_owned(),
                    count => format!(
                        "exactly {} {}",
                        counted(count, noun),
                        by_count(count, "sits", "sit")
                    ),
                };
                format!("{who} next to a digit that is one higher or one lower")
            }
            Self::Linear { ref weights, op, value } => relation::in_words(weights, op, value),
        }
    }

    /// The claim in about 30 characters. It says as much, given the game's legend.
    #[doc(hidden)]
    pub fn brief(&self, lock: &Lock) -> String {
        let noun = lock.alphabet().noun();
        match *self {
            Self::Guess { bulls, cows, .. } => match (bulls, cows) {
                (0, Some(0)) => "nothing right".to_owned(),
                (_, None) => format!("{bulls} in place, rest untold"),
                (_, Some(0)) => format!("{bulls} in place"),
                (0, Some(cows)) => format!("{cows} misplaced"),
                (_, Some(cows)) => format!("{bulls} in place, {cows}\u{a0}misplaced"),
            },
            Self::Order { direction, holds: true } => {
                capitalised(format!("{noun}s never go {}", wrong_turn(lock, direction)))
            }
            Self::Parity { more: Majority::Odd } => "More odd digits than even".to_owned(),
            Self::Parity { more: Majority::Even } => "More even digits than odd".to_owned(),
            Self::Parity { more: Majority::Neither } => "As many odd digits as even".to_owned(),
            Self::SumIs { property, holds } => {
                let not = if holds { "" } else { "not " };
                format!("The sum is {not}{} number", with_article(property))
            }
            Self::Neighbours { count: 0 } => "No neighbours differ by 1".to_owned(),
            Self::Neighbours { count } => format!("{count} digits differ by 1 from a neighbour"),
            Self::Linear { ref weights, op, value } => relation::in_signs(weights, op, value),
            Self::Has { .. } | Self::Distinct { .. } | Self::Order { .. } | Self::Sum { .. } => {
                capitalised(self.claim(lock))
            }
        }
    }

    /// What `code` is like in the respect that this clue is about: "adds up to 8".
    pub(crate) fn observed(&self, lock: &Lock, code: &Code) -> String {
        let noun = lock.alphabet().noun();
        match *self {
            Self::Guess { ref guess, cows, .. } => match code.score(guess) {
                (bulls, _) if cows.is_none() => {
                    format!("would score {} in place", none_or(bulls))
                }
                (0, 0) => "would score nothing right".to_owned(),
                (bulls, cows) => {
                    format!(
                        "would score {} in place and {} misplaced",
                        none_or(bulls),
                        none_or(cows)
                    )
                }
            },
            Self::Has { symbol, .. } => {
                let verb = if code.contains(&symbol) { "contains" } else { "has no" };
                format!("{verb} {}", lock.alphabet().char(symbol))
            }
            Self::Distinct { .. } => match code.used().len() {
                1 => format!("uses only one {noun}"),
                count => format!("uses {} different {noun}s", number(count)),
            },
            Self::Order { direction, .. } => {
                let verb = if in_order(code, direction) { "never goes" } else { "goes" };
                format!("{verb} {}", wrong_turn(lock, direction))
            }
            Self::Parity { .. } => {
                let odd = odd_count(lock, code) as u8;
                format!("has {} odd and {} even", none_or(odd), none_or(code.len() as u8 - odd))
            }
            Self::Sum { .. } | Self::SumIs { .. } => {
                format!("adds up to {}", digit_sum(lock, code))
            }
            Self::Neighbours { .. } => {
                format!("has {} with such a neighbour", none_or(neighbour_count(lock, code) as u8))
            }
            Self::Linear { ref weights, .. } => {
                let involved = digits(lock, code).zip(ORDINALS).zip(weights);
                let places: Vec<_> = involved
                    .filter(|&(_, &weight)| weight != 0)
                    .map(|((digit, place), _)| format!("{digit} {place}"))
                    .collect();
                format!("has {}", list(&places, "and"))
            }
        }
    }
}

fn verdict(noun: &str, bulls: usize, cows: Option<usize>) -> String {
    let exactly =
        |count| format!("exactly {} {}", counted(count, noun), by_count(count, "is", "are"));
    let all = |count| match count {
        1 => "it is",
        2 => "both are",
        _ => "all are",
    };
    let in_place = by_count(bulls, "in its place", "in their places");
    match (bulls, cows) {
        (0, None) => format!("no {noun} is in its place, though some may be misplaced"),
        (_, None) => format!("{} {in_place}, and others may be misplaced", exactly(bulls)),
        (0, Some(0)) => format!("no {noun} is right"),
        (_, Some(0)) => format!("{} right, and {} {in_place}", exactly(bulls), all(bulls)),
        (0, Some(cows)) => format!("{} right, but {} misplaced", exactly(cows), all(cows)),
        (_, Some(cows)) => format!(
            "{} right, {} {in_place} and {} misplaced",
            exactly(bulls + cows),
            number(bulls),
            number(cows)
        ),
    }
}

/// The move that `direction` forbids: "down", or "backwards in the order ZEBRA".
fn wrong_turn(lock: &Lock, direction: Direction) -> String {
    let alphabet = lock.alphabet();
    let ascending = direction == Direction::Ascending;
    if alphabet.is_numeric() && alphabet.chars().is_sorted() {
        return if ascending { "down" } else { "up" }.to_owned();
    }
    format!("{} in the order {}", if ascending { "back" } else { "forward" }, alphabet.summary())
}

fn with_article(property: Property) -> &'static str {
    match property {
        Property::Prime => "a prime",
        Property::Square => "a square",
        Property::Even => "an even",
        Property::Odd => "an odd",
    }
}

fn none_or(count: u8) -> String {
    if count == 0 { "none".to_owned() } else { number(count.into()) }
}
