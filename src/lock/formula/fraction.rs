//! Exact arithmetic within 64 bits.

use std::cmp::Ordering;

/// It is reduced only when it would not fit otherwise, since reducing costs more than all the rest.
#[derive(Clone, Copy)]
pub(super) struct Fraction {
    above: i64,
    /// Positive.
    below: i64,
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self { above: whole, below: 1 }
    }
}

impl Fraction {
    /// `None` if it is too large even in its lowest terms. `below` is positive.
    fn new(above: i128, below: i128) -> Option<Self> {
        let fitted = |above: i128, below: i128| {
            Some(Self { above: above.try_into().ok()?, below: below.try_into().ok()? })
        };
        fitted(above, below).or_else(|| {
            let common = common_factor(above, below);
            fitted(above / common, below / common)
        })
    }

    fn wide(self) -> (i128, i128) {
        (self.above.into(), self.below.into())
    }

    fn reduced(self) -> Self {
        if self.below == 1 {
            return self;
        }
        let common = common_factor(self.above.into(), self.below.into()) as i64;
        Self { above: self.above / common, below: self.below / common }
    }

    pub fn whole(self) -> Option<i64> {
        match self.below {
            1 => Some(self.above),
            below => (self.above % below == 0).then(|| self.above / below),
        }
    }

    pub fn estimate(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    pub fn compare(self, other: Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }

    pub fn negative(self) -> Option<Self> {
        Self::from(0).minus(self)
    }

    pub fn abs(self) -> Option<Self> {
        if self.above < 0 { self.negative() } else { Some(self) }
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::new(a * d + c * b, b * d)
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::new(a * d - c * b, b * d)
    }

    pub fn times(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::new(a * c, b * d)
    }

    pub fn over(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        match c.cmp(&0) {
            Ordering::Greater => Self::new(a * d, b * c),
            Ordering::Less => Self::new(-a * d, -b * c),
            Ordering::Equal => None,
        }
    }

    /// `None` also for a root that is no fraction, such as `2 ^ (1 / 2)`.
    pub fn power(self, exponent: Self) -> Option<Self> {
        let exponent = exponent.reduced();
        let base = if exponent.above < 0 { Self::from(1).over(self)? } else { self };
        let (times, degree) = (exponent.above.unsigned_abs(), exponent.below.unsigned_abs());
        let raised = |number| whole_power(whole_root(number, degree)?, times);
        if base.below == 1 {
            return raised(base.above).map(Self::from);
        }
        let both = |it: Self| Some(Self { above: raised(it.above)?, below: raised(it.below)? });
        both(base).or_else(|| both(base.reduced()))
    }
}

fn common_factor(one: i128, other: i128) -> i128 {
    let (mut one, mut other) = (one.abs(), other.abs());
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

fn whole_power(base: i64, times: u64) -> Option<i64> {
    // Past 64 only the powers of -1, 0 and 1 fit, and they go by whether it is odd.
    base.checked_pow(times.min(64 + times % 2) as u32)
}

/// The whole number whose `degree`th power is `number`, if there is one.
pub(super) fn whole_root(number: i64, degree: u64) -> Option<i64> {
    let size = number.unsigned_abs();
    let floor = match degree {
        0 | 1 => size,
        2 => size.isqrt(),
        _ => floor_root(size, degree),
    };
    let root = (floor as i64).wrapping_mul(number.signum());
    (whole_power(root, degree) == Some(number)).then_some(root)
}

/// The largest number whose `degree`th power is at most `size`, found a bit at a time.
fn floor_root(size: u64, degree: u64) -> u64 {
    let fits = |root: u64| root.checked_pow(degree.min(64) as u32).is_some_and(|it| it <= size);
    let top_bit = u64::from(size.checked_ilog2().unwrap_or(0)) / degree;
    (0..=top_bit)
        .rev()
        .fold(0, |root, bit| if fits(root | 1 << bit) { root | 1 << bit } else { root })
}
