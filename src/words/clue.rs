//! What each kind of clue says.

use super::english::{capitalised, number};
use super::{alphabet_summary, formula, noun, relation};
use crate::lock::{Clue, Direction, Kind, Lock, Majority, Property, Puzzle};

/// A clue in words. Neither form has a guess's own symbols, which are drawn beside it.
pub struct Wording {
    /// In full, in lower case and without a full stop.
    pub claim: String,
    /// In about 30 characters. It says as much, given the game's legend.
    pub brief: String,
    /// The claim as an explanation repeats it, without its reminders.
    pub gist: String,
}

impl Puzzle {
    /// Each clue as one sentence. The wording may change between releases.
    pub fn sentences(&self) -> Vec<String> {
        self.clues().iter().map(|clue| sentence(self.lock(), clue)).collect()
    }
}

/// The whole clue, with a guess's symbols.
pub fn sentence(lock: &Lock, clue: &Clue) -> String {
    let claim = Wording::of(lock, clue).claim;
    match clue {
        Clue::Guess { guess, .. } => format!("{}: {claim}.", lock.spell(guess)),
        _ => capitalised(claim) + ".",
    }
}

/// What a kind of clue is called where one can be chosen.
pub fn kind_label(kind: Kind) -> &'static str {
    match kind {
        Kind::Guess => "Guess",
        Kind::Has => "Contains",
        Kind::Distinct => "Repeats",
        Kind::Order => "Order",
        Kind::Parity => "Odd and even",
        Kind::Sum => "Sum",
        Kind::SumIs => "Prime or square sum",
        Kind::Neighbours => "Neighbours",
        Kind::Linear => "Compare digits",
        Kind::Formula => "Arithmetic",
    }
}

impl Wording {
    pub fn of(lock: &Lock, clue: &Clue) -> Self {
        let noun = noun(lock.alphabet());
        match *clue {
            Clue::Guess { bulls, cows, .. } => Self::new(
                verdict(noun, bulls.into(), cows.map(usize::from)),
                brief_verdict(bulls, cows),
            ),
            Clue::Has { symbol, holds } => {
                let symbol = lock.alphabet().char(symbol);
                Self::short(match holds {
                    true => format!("the code contains at least one {symbol}"),
                    false => format!("the code contains no {symbol}"),
                })
            }
            Clue::Distinct { count } => Self::short(match usize::from(count) {
                1 => format!("all the {noun}s are the same"),
                count if count == lock.wheels() => format!("no {noun} appears more than once"),
                count => format!("the code uses exactly {} different {noun}s", number(count)),
            }),
            Clue::Order { direction, holds } => order(lock, direction, holds),
            Clue::Parity { more } => parity(more),
            Clue::Sum { total } => Self::short(format!("the digits add up to {total}")),
            Clue::SumIs { property, holds } => sum_is(property, holds),
            Clue::Neighbours { count } => neighbours(count.into(), lock.wheels()),
            Clue::Formula { ref formula } => Self::short(formula::in_words(formula, lock.wheels())),
            Clue::Linear { ref weights, op, value } => Self::new(
                relation::in_words(weights, op, value),
                relation::in_signs(weights, op, value),
            ),
        }
    }

    fn new(claim: String, brief: String) -> Self {
        Self { gist: claim.clone(), claim, brief }
    }

    /// For a claim that is brief enough as it is.
    fn short(claim: String) -> Self {
        Self::new(claim.clone(), capitalised(claim))
    }
}

fn verdict(noun: &str, bulls: usize, cows: Option<usize>) -> String {
    let [placed, misplaced, right] =
        [bulls, cows.unwrap_or(0), bulls + cows.unwrap_or(0)].map(number);
    match (bulls, cows) {
        (0, None) => format!("no {noun} is in its place, though some may be misplaced"),
        (1, None) => format!("exactly one {noun} is in its place, and others may be misplaced"),
        (_, None) => {
            format!("exactly {placed} {noun}s are in their places, and others may be misplaced")
        }
        (0, Some(0)) => format!("no {noun} is right"),
        (1, Some(0)) => format!("exactly one {noun} is right, and it is in its place"),
        (2, Some(0)) => format!("exactly two {noun}s are right, and both are in their places"),
        (_, Some(0)) => format!("exactly {right} {noun}s are right, and all are in their places"),
        (0, Some(1)) => format!("exactly one {noun} is right, but it is misplaced"),
        (0, Some(2)) => format!("exactly two {noun}s are right, but both are misplaced"),
        (0, Some(_)) => format!("exactly {right} {noun}s are right, but all are misplaced"),
        (1, Some(_)) => {
            format!("exactly {right} {noun}s are right, one in its place and {misplaced} misplaced")
        }
        (_, Some(_)) => format!(
            "exactly {right} {noun}s are right, {placed} in their places and {misplaced} misplaced"
        ),
    }
}

fn brief_verdict(bulls: u8, cows: Option<u8>) -> String {
    match (bulls, cows) {
        (0, Some(0)) => "nothing right".to_owned(),
        (_, None) => format!("{bulls} in place, rest untold"),
        (_, Some(0)) => format!("{bulls} in place"),
        (0, Some(cows)) => format!("{cows} misplaced"),
        (_, Some(cows)) => format!("{bulls} in place, {cows}\u{a0}misplaced"),
    }
}

fn order(lock: &Lock, direction: Direction, holds: bool) -> Wording {
    let (noun, turn) = (noun(lock.alphabet()), wrong_turn(lock, direction));
    match holds {
        true => Wording {
            claim: format!("from left to right, the {noun}s never go {turn}"),
            brief: capitalised(format!("{noun}s never go {turn}")),
            gist: format!("the {noun}s never go {turn}"),
        },
        false => Wording::short(format!("from left to right, the {noun}s go {turn} at least once")),
    }
}

/// The move that `direction` forbids: "down", or "back in the order ZEBRA".
pub(super) fn wrong_turn(lock: &Lock, direction: Direction) -> String {
    let alphabet = lock.alphabet();
    match (direction, alphabet.is_numeric() && alphabet.chars().is_sorted()) {
        (Direction::Ascending, true) => "down".to_owned(),
        (Direction::Descending, true) => "up".to_owned(),
        (Direction::Ascending, false) => {
            format!("back in the order {}", alphabet_summary(alphabet))
        }
        (Direction::Descending, false) => {
            format!("forward in the order {}", alphabet_summary(alphabet))
        }
    }
}

fn parity(more: Majority) -> Wording {
    let (gist, brief) = match more {
        Majority::Odd => ("there are more odd digits than even ones", "More odd digits than even"),
        Majority::Even => ("there are more even digits than odd ones", "More even digits than odd"),
        Majority::Neither => {
            ("there are as many odd digits as even ones", "As many odd digits as even")
        }
    };
    Wording { claim: format!("{gist} (0 is even)"), brief: brief.to_owned(), gist: gist.to_owned() }
}

fn sum_is(property: Property, holds: bool) -> Wording {
    let (number, examples) = match property {
        Property::Prime => ("a prime number", " (2, 3, 5, 7, 11…)"),
        Property::Square => ("a square number", " (0, 1, 4, 9, 16…)"),
        Property::Even => ("an even number", ""),
        Property::Odd => ("an odd number", ""),
    };
    match holds {
        true => Wording {
            claim: format!("the digits add up to {number}{examples}"),
            brief: format!("The sum is {number}"),
            gist: format!("the sum is {number}"),
        },
        false => Wording {
            claim: format!("the digits do not add up to {number}{examples}"),
            brief: format!("The sum is not {number}"),
            gist: format!("the sum is not {number}"),
        },
    }
}

fn neighbours(count: usize, wheels: usize) -> Wording {
    let claim = match count {
        0 => "no digit sits next to a digit that is one higher or one lower".to_owned(),
        1 => "exactly one digit sits next to a digit that is one higher or one lower".to_owned(),
        _ if count == wheels => {
            "every digit sits next to a digit that is one higher or one lower".to_owned()
        }
        _ => format!(
            "exactly {} digits sit next to a digit that is one higher or one lower",
            number(count)
        ),
    };
    let brief = match count {
        0 => "No neighbours differ by 1".to_owned(),
        _ => format!("{count} digits differ by 1 from a neighbour"),
    };
    Wording::new(claim, brief)
}
