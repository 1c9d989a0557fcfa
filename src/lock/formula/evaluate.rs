//! Whether a formula holds of some digits.

use std::cmp::Ordering;

use super::{Claim, Formula, Operator, Relation, Sort, Value};

/// Past this a number is not tested for being prime, which would take too long.
const LARGEST_PRIME_TESTED: i64 = 100_000_000;

/// Above and below the line. The second is positive.
#[derive(Clone, Copy)]
struct Fraction(i64, i64);

impl Fraction {
    fn whole(self) -> Option<i64> {
        if self.1 == 1 { Some(self.0) } else { (self.0 % self.1 == 0).then(|| self.0 / self.1) }
    }

    fn compare(&self, other: &Self) -> Ordering {
        match (self.1, other.1) {
            (1, 1) => self.0.cmp(&other.0),
            _ => (i128::from(self.0) * i128::from(other.1))
                .cmp(&(i128::from(other.0) * i128::from(self.1))),
        }
    }

    fn with(self, operator: Operator, other: Self) -> Option<Self> {
        let (Self(a, b), Self(c, d)) = (self, other);
        Some(match operator {
            Operator::Plus if b == d => Self(a.checked_add(c)?, b),
            Operator::Plus => {
                Self(a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?)
            }
            Operator::Minus => self.with(Operator::Plus, Self(c.checked_neg()?, d))?,
            Operator::Times if b == 1 && d == 1 => Self(a.checked_mul(c)?, 1),
            Operator::Times => Self(a.checked_mul(c)?, b.checked_mul(d)?),
            Operator::Over if c == 0 => return None,
            Operator::Over => self.with(Operator::Times, Self(d * c.signum(), c.checked_abs()?))?,
            Operator::Power => {
                let power = u32::try_from(other.whole()?).ok()?;
                Self(a.checked_pow(power)?, b.checked_pow(power)?)
            }
        })
    }
}

impl Sort {
    pub fn describes(self, number: i64) -> bool {
        match self {
            Self::Odd => number % 2 != 0,
            Self::Even => number % 2 == 0,
            Self::Prime => {
                let mut factors =
                    [2].into_iter().chain((3..).step_by(2)).take_while(|it| it * it <= number);
                (2..LARGEST_PRIME_TESTED).contains(&number) && factors.all(|it| number % it != 0)
            }
            Self::Square => number.checked_isqrt().is_some_and(|root| root * root == number),
            Self::Cube => ((number as f64).cbrt().round() as i64).checked_pow(3) == Some(number),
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
                if next.compare(&best) == order { next } else { best }
            };
            values[1..]
                .iter()
                .try_fold(values[0].of(digits)?, |best, next| Some(keep(best, next.of(digits)?)))
        };
        let whole = match self {
            Self::Number(number) => (*number).into(),
            Self::Digits(wheels) => wheels
                .iter()
                .fold(0, |number, wheel| 10 * number + (digits >> (4 * wheel) & 15) as i64),
            Self::Count(claims) => claims.iter().filter(|claim| claim.holds(digits)).count() as i64,
            Self::Of(operator, both) => {
                return both[0].of(digits)?.with(*operator, both[1].of(digits)?);
            }
            Self::Abs(value) => {
                return value.of(digits).and_then(|it| Some(Fraction(it.0.checked_abs()?, it.1)));
            }
            Self::Least(values) => return best(values, Ordering::Less),
            Self::Greatest(values) => return best(values, Ordering::Greater),
        };
        Some(Fraction(whole, 1))
    }
}

impl Claim {
    fn holds(&self, digits: Digits) -> bool {
        let whole = |value: &Value| value.of(digits)?.whole();
        match self {
            Self::Compare(left, relation, right) => {
                let both = left.of(digits).zip(right.of(digits));
                both.is_some_and(|(left, right)| relation.allows(left.compare(&right)))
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
