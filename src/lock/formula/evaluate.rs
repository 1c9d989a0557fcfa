//! Whether a formula holds of some digits.

use std::cmp::Ordering;

use super::fraction::{Fraction, whole_root};
use super::primes::is_prime;
use super::{Claim, Formula, Operator, Relation, Sort, Value};

impl Operator {
    fn apply(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        match self {
            Self::Plus => left.plus(right),
            Self::Minus => left.minus(right),
            Self::Times => left.times(right),
            Self::Over => left.over(right),
            Self::Power => left.power(right),
        }
    }

    fn estimate(self, left: f64, right: f64) -> f64 {
        let divides_by_zero = match self {
            Self::Over => right == 0.0,
            Self::Power => left == 0.0 && right < 0.0,
            _ => false,
        };
        match self {
            _ if divides_by_zero || left.is_nan() || right.is_nan() => f64::NAN,
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left * right,
            Self::Over => left / right,
            Self::Power => left.powf(right),
        }
    }
}

impl Sort {
    pub fn describes(self, number: i64) -> bool {
        match self {
            Self::Odd => number % 2 != 0,
            Self::Even => number % 2 == 0,
            Self::Prime => is_prime(number),
            // The remainders rule out most numbers, which spares taking their roots.
            Self::Square => matches!(number % 16, 0 | 1 | 4 | 9) && whole_root(number, 2).is_some(),
            Self::Cube => {
                let size = number.unsigned_abs();
                matches!((size % 7, size % 9), (0 | 1 | 6, 0 | 1 | 8))
                    && whole_root(number, 3).is_some()
            }
        }
    }
}

impl Relation {
    fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

/// The digit on each wheel, four bits to a wheel from the lowest.
type Digits = u64;

impl Value {
    fn of(&self, digits: Digits) -> Option<Fraction> {
        let best = |values: &[Self], order| {
            let keep = |best: Fraction, next: Fraction| {
                if next.compare(best) == order { next } else { best }
            };
            values[1..]
                .iter()
                .try_fold(values[0].of(digits)?, |best, next| Some(keep(best, next.of(digits)?)))
        };
        let whole = match self {
            Self::Number(number) => i64::from(*number),
            Self::Digits(wheels) => wheels
                .iter()
                .fold(0, |number, wheel| 10 * number + (digits >> (4 * wheel) & 15) as i64),
            Self::Count(claims) => claims.iter().filter(|claim| claim.holds(digits)).count() as i64,
            Self::Of(operator, both) => {
                return operator.apply(both[0].of(digits)?, both[1].of(digits)?);
            }
            Self::Negative(value) => return value.of(digits)?.negative(),
            Self::Abs(value) => return value.of(digits)?.abs(),
            Self::Least(values) => return best(values, Ordering::Less),
            Self::Greatest(values) => return best(values, Ordering::Greater),
        };
        Some(whole.into())
    }

    /// For a value that is no fraction, or is too large for one. NaN if it has none, like `1 / 0`.
    fn estimate(&self, digits: Digits) -> f64 {
        let best = |values: &[Self], keep: fn(f64, f64) -> f64| {
            let estimates = values.iter().map(|value| value.estimate(digits));
            let both =
                |a: f64, b: f64| if a.is_nan() || b.is_nan() { f64::NAN } else { keep(a, b) };
            estimates.reduce(both).unwrap_or(f64::NAN)
        };
        match (self.of(digits), self) {
            (Some(exact), _) => exact.estimate(),
            (_, Self::Of(operator, both)) => {
                operator.estimate(both[0].estimate(digits), both[1].estimate(digits))
            }
            (_, Self::Negative(value)) => -value.estimate(digits),
            (_, Self::Abs(value)) => value.estimate(digits).abs(),
            (_, Self::Least(values)) => best(values, f64::min),
            (_, Self::Greatest(values)) => best(values, f64::max),
            (_, Self::Number(_) | Self::Digits(_) | Self::Count(_)) => f64::NAN,
        }
    }
}

/// Estimates that agree in twelve figures are equal, or rounding would decide.
fn compare_estimates(left: f64, right: f64) -> Option<Ordering> {
    let gap = left - right;
    let is_close = gap.is_finite() && gap.abs() <= 1e-12 * left.abs().max(right.abs());
    if is_close { Some(Ordering::Equal) } else { gap.partial_cmp(&0.0) }
}

impl Claim {
    fn holds(&self, digits: Digits) -> bool {
        let whole = |value: &Value| value.of(digits)?.whole();
        match self {
            Self::Compare(left, relation, right) => {
                let order = match (left.of(digits), right.of(digits)) {
                    (Some(left), Some(right)) => Some(left.compare(right)),
                    _ => compare_estimates(left.estimate(digits), right.estimate(digits)),
                };
                order.is_some_and(|order| relation.allows(order))
            }
            Self::Is(value, sort) => whole(value).is_some_and(|number| sort.describes(number)),
            Self::Multiple(value, of) => whole(value)
                .zip(whole(of))
                .is_some_and(|(number, of)| number.checked_rem(of) == Some(0)),
            Self::Not(claim) => !claim.holds(digits),
            Self::All(claims) => claims.iter().all(|claim| claim.holds(digits)),
            Self::Any(claims) => claims.iter().any(|claim| claim.holds(digits)),
            Self::If(both) => !both[0].holds(digits) || both[1].holds(digits),
        }
    }
}

impl Formula {
    /// `digits` has four bits for each wheel, from the lowest.
    pub(crate) fn holds(&self, digits: u64) -> bool {
        self.claim.holds(digits)
    }
}
