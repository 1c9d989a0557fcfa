//! The kinds of clue, and what each one means.

use std::cmp::Ordering;

use super::limits::MAX_WEIGHT;
use super::walk;
use crate::lock::formula::Sort;
use crate::lock::{Code, Error, Formula, Lock, Symbol};

/// A statement about the code. Every count is exact. Those from `Parity` to `Formula` need an
/// alphabet of digits, and the last two need one of arrows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// How close a guess comes.
    Guess {
        /// The code that was tried.
        guess: Code,
        /// How many of its symbols are right and in their place.
        bulls: u8,
        /// How many more are right but misplaced, if the clue says. Each symbol of the code
        /// answers for one symbol of the guess at most.
        cows: Option<u8>,
    },
    /// Whether a symbol is somewhere in the code.
    Has {
        /// The symbol in question.
        symbol: Symbol,
        /// `false` if it is nowhere.
        holds: bool,
    },
    /// How many different symbols the code uses.
    Distinct {
        /// That number.
        count: u8,
    },
    /// Whether the symbols keep to one direction from left to right. Equal neighbours keep to both.
    Order {
        /// Along the alphabet or against it.
        direction: Direction,
        /// `false` if they break that order somewhere.
        holds: bool,
    },
    /// Whether odd or even digits are in the majority. 0 is even.
    Parity {
        /// Which there are more of.
        more: Majority,
    },
    /// What the digits add up to.
    Sum {
        /// That total.
        total: u16,
    },
    /// What kind of number the digits add up to.
    SumIs {
        /// The kind of number.
        property: Property,
        /// `false` if the sum is not of that kind.
        holds: bool,
    },
    /// How many wheels have a wheel beside them whose digit differs by exactly 1.
    Neighbours {
        /// That number.
        count: u8,
    },
    /// How a weighted sum of the digits compares with a number.
    Linear {
        /// One for each wheel, from -100 to 100.
        weights: Vec<i32>,
        /// How the weighted sum compares with `value`.
        op: Comparison,
        /// The number it is compared with.
        value: i32,
    },
    /// Any other statement of arithmetic about the digits.
    Formula {
        /// That statement.
        formula: Formula,
    },
    /// How often a walk along the arrows changes direction.
    Turns {
        /// How many arrows differ from the one before.
        count: u8,
    },
    /// Where a walk of one step for each arrow ends.
    Ends {
        /// How many steps to the right of its start, or to the left if negative.
        right: i8,
        /// How many steps above its start, or below if negative.
        up: i8,
    },
}

/// The direction of an order clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// Never going down.
    Ascending,
    /// Never going up.
    Descending,
}

/// Which digits a parity clue says there are more of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Majority {
    /// More odd digits.
    Odd,
    /// More even digits.
    Even,
    /// As many of each.
    Neither,
}

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// 2, 3, 5, 7…
    Prime,
    /// 0, 1, 4, 9…
    Square,
    /// 0, 2, 4…
    Even,
    /// 1, 3, 5…
    Odd,
}

/// The comparison in a linear clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// `=`
    Equal,
    /// `<`
    Less,
    /// `>`
    Greater,
}

impl Direction {
    pub(crate) fn allows(self, left: Symbol, right: Symbol) -> bool {
        match self {
            Self::Ascending => left <= right,
            Self::Descending => left >= right,
        }
    }
}

impl Majority {
    pub(crate) fn of(odd: usize, wheels: usize) -> Self {
        match (2 * odd).cmp(&wheels) {
            Ordering::Greater => Self::Odd,
            Ordering::Less => Self::Even,
            Ordering::Equal => Self::Neither,
        }
    }
}

impl Property {
    pub(crate) const ALL: [Self; 4] = [Self::Prime, Self::Square, Self::Even, Self::Odd];

    pub(crate) fn describes(self, number: i32) -> bool {
        self.sort().describes(number.into())
    }

    pub(crate) fn sort(self) -> Sort {
        match self {
            Self::Prime => Sort::Prime,
            Self::Square => Sort::Square,
            Self::Even => Sort::Even,
            Self::Odd => Sort::Odd,
        }
    }
}

impl Comparison {
    pub(crate) fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Less => left < right,
            Self::Greater => left > right,
        }
    }
}

impl Clue {
    /// What `secret` says of `guess`.
    pub(crate) fn answering(guess: Code, secret: &Code) -> Self {
        let (bulls, cows) = secret.score(&guess);
        Self::Guess { guess, bulls, cows: Some(cows) }
    }

    /// The meaning of every kind, one code at a time. The solver's tables are tested against it.
    pub(crate) fn fits(&self, lock: &Lock, code: &Code) -> bool {
        match *self {
            Self::Guess { ref guess, bulls, cows } => {
                let score = code.score(guess);
                score.0 == bulls && cows.is_none_or(|cows| score.1 == cows)
            }
            Self::Has { symbol, holds } => code.contains(&symbol) == holds,
            Self::Distinct { count } => code.used().len() == usize::from(count),
            Self::Order { direction, holds } => in_order(code, direction) == holds,
            Self::Parity { more } => Majority::of(odd_count(lock, code), code.len()) == more,
            Self::Sum { total } => digit_sum(lock, code) == i32::from(total),
            Self::SumIs { property, holds } => property.describes(digit_sum(lock, code)) == holds,
            Self::Neighbours { count } => neighbour_count(lock, code) == usize::from(count),
            Self::Linear { ref weights, op, value } => {
                op.holds(digits(lock, code).zip(weights).map(|(d, weight)| d * weight).sum(), value)
            }
            Self::Formula { ref formula } => {
                let packed =
                    digits(lock, code).zip(0..).map(|(it, wheel)| (it as u64) << (4 * wheel));
                formula.holds(packed.sum())
            }
            Self::Turns { count } => walk::turns(code) == count,
            Self::Ends { right, up } => walk::end(lock, code) == (right, up),
        }
    }

    /// What a wheel counts for in a sum. It is 0 only where the wheel cannot matter to the clue.
    pub(crate) fn weight(&self, wheel: usize) -> i32 {
        match self {
            Self::Linear { weights, .. } => weights[wheel],
            Self::Formula { formula } => formula.uses(wheel).into(),
            _ => 1,
        }
    }

    /// The product of all the digits, if that is what it states and it is not 0.
    pub(crate) fn product(&self, wheels: usize) -> Option<i32> {
        if let Self::Formula { formula } = self { formula.product(wheels) } else { None }
    }

    pub(crate) fn check(&self, lock: &Lock) -> Result<(), Error> {
        let wheels = lock.wheels();
        self.kind().check(lock)?;
        match self {
            Self::Guess { guess, bulls, cows } => {
                lock.check_code(guess)?;
                let counted = usize::from(*bulls) + usize::from(cows.unwrap_or(0));
                if counted > wheels { Err(Error::TooManyRight { counted, wheels }) } else { Ok(()) }
            }
            Self::Has { symbol, .. } => lock.check_symbol(*symbol),
            Self::Linear { weights, .. } => {
                let well_formed = weights.len() == wheels
                    && weights.iter().all(|weight| (-MAX_WEIGHT..=MAX_WEIGHT).contains(weight))
                    && weights.iter().any(|&weight| weight != 0);
                if well_formed { Ok(()) } else { Err(Error::Weights { wheels }) }
            }
            Self::Formula { formula } if formula.reach() > wheels => Err(Error::formula(message!(
                "bad-formula-wheel",
                wheel = formula.reach(),
                wheels = wheels
            ))),
            Self::Formula { .. }
            | Self::Distinct { .. }
            | Self::Order { .. }
            | Self::Parity { .. }
            | Self::Sum { .. }
            | Self::SumIs { .. }
            | Self::Neighbours { .. }
            | Self::Turns { .. }
            | Self::Ends { .. } => Ok(()),
        }
    }
}

pub(crate) fn digits(lock: &Lock, code: &Code) -> impl Iterator<Item = i32> {
    code.iter().map(|&symbol| lock.alphabet().digit(symbol))
}

pub(crate) fn digit_sum(lock: &Lock, code: &Code) -> i32 {
    digits(lock, code).sum()
}

pub(crate) fn odd_count(lock: &Lock, code: &Code) -> usize {
    digits(lock, code).filter(|digit| digit % 2 == 1).count()
}

pub(crate) fn in_order(code: &Code, direction: Direction) -> bool {
    code.windows(2).all(|pair| direction.allows(pair[0], pair[1]))
}

pub(crate) fn neighbour_count(lock: &Lock, code: &Code) -> usize {
    let digit = |wheel: usize| lock.alphabet().digit(code[wheel]);
    let paired = (1..code.len()).filter(|&right| digit(right).abs_diff(digit(right - 1)) == 1);
    paired.fold(0_u8, |wheels, right| wheels | 0b11 << (right - 1)).count_ones() as usize
}

/// The bulls and cows of every score short of opening the lock, fewest right symbols first.
pub fn possible_verdicts(lock: &Lock) -> Vec<(u8, u8)> {
    let wheels = lock.wheels() as u8;
    let with_right = |right: u8| {
        // With all but one in place, the last has nowhere else to be.
        let bulls = (0..=right).rev().filter(move |bulls| right < wheels || bulls + 1 < wheels);
        bulls.map(move |bulls| (bulls, right - bulls))
    };
    (0..=wheels).flat_map(with_right).collect()
}
