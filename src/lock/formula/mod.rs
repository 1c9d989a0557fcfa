//! Any statement of arithmetic about the digits.

mod evaluate;
mod fraction;
mod parse;
mod primes;
mod print;

use std::sync::Arc;

use super::Error;

/// How many numbers, wheels and signs a formula may have.
const MAX_SIZE: usize = 250;
const MAX_DEPTH: usize = 12;
/// In bytes.
const MAX_LENGTH: usize = 2_000;

/// A statement about the digits of a code, such as `A * B = 12 and odd(C)`. It parses from that
/// syntax and prints in it.
///
/// | | |
/// |---|---|
/// | Values | Whole numbers; `A` to `H` for the wheels; `AB` for digits read as one number |
/// | Arithmetic | `+ - * / ^`, `-x`, brackets, `abs(x)`, `min(x, …)`, `max(x, …)`, and `count(p, …)` of the statements that hold |
/// | Statements | `= != < <= > >=`, `odd(x)`, `even(x)`, `prime(x)`, `square(x)`, `cube(x)`, `multiple(x, of)` |
/// | Logic | `not p`, `p and q`, `p or q`, `if p then q` |
///
/// Fractions are exact, and a power may be negative or a fraction. A value that is no fraction,
/// such as `2 ^ (1 / 2)`, or is too large for 64 bits, is compared to twelve figures. A statement
/// about `1 / 0` is false. Tests such as `odd` hold only of whole numbers within 64 bits, and `prime`
/// only within eight digits. A formula has at most 250 parts, 12 deep.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    claim: Arc<Claim>,
    /// A bit for each wheel that it speaks of.
    wheels: u8,
    size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Claim {
    Compare(Value, Relation, Value),
    Is(Value, Sort),
    /// The first is a multiple of the second.
    Multiple(Value, Value),
    Not(Box<Claim>),
    All(Vec<Claim>),
    Any(Vec<Claim>),
    If(Box<[Claim; 2]>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(u32),
    /// The digits on these wheels, read as one number.
    Digits(Vec<usize>),
    Of(Operator, Box<[Value; 2]>),
    Negative(Box<Value>),
    Abs(Box<Value>),
    Least(Vec<Value>),
    Greatest(Vec<Value>),
    Count(Vec<Claim>),
}

/// Declares an enum whose variants each have a spelling.
macro_rules! spelled {
    ($name:ident { $($variant:ident $text:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            pub fn text(self) -> &'static str {
                match self { $(Self::$variant => $text),* }
            }

            fn spelled(text: &str) -> Option<Self> {
                [$(Self::$variant),*].into_iter().find(|it| it.text() == text)
            }
        }
    };
}

spelled! { Operator { Plus "+", Minus "-", Times "*", Over "/", Power "^" } }
spelled! { Relation { Equal "=", Unequal "!=", Less "<", AtMost "<=", Greater ">", AtLeast ">=" } }
spelled! { Sort { Odd "odd", Even "even", Prime "prime", Square "square", Cube "cube" } }

impl Operator {
    /// The higher binds first.
    pub fn rank(self) -> u8 {
        match self {
            Self::Plus | Self::Minus => 1,
            Self::Times | Self::Over => 2,
            Self::Power => 3,
        }
    }
}

impl Value {
    pub fn digit(wheel: usize) -> Self {
        Self::Digits(vec![wheel])
    }

    pub fn with(self, operator: Operator, other: Self) -> Self {
        Self::Of(operator, Box::new([self, other]))
    }

    /// Their sum or product. `None` of none.
    pub fn joined(operator: Operator, values: impl IntoIterator<Item = Self>) -> Option<Self> {
        values.into_iter().reduce(|all, next| all.with(operator, next))
    }

    fn measure(&self, shape: &mut Shape, depth: usize) {
        shape.add(depth);
        match self {
            Self::Number(_) => {}
            Self::Digits(wheels) => wheels.iter().for_each(|wheel| shape.wheels |= 1 << wheel),
            Self::Of(_, both) => both.iter().for_each(|it| it.measure(shape, depth + 1)),
            Self::Negative(value) | Self::Abs(value) => value.measure(shape, depth + 1),
            Self::Least(all) | Self::Greatest(all) => {
                all.iter().for_each(|it| it.measure(shape, depth + 1))
            }
            Self::Count(all) => all.iter().for_each(|it| it.measure(shape, depth + 1)),
        }
    }
}

impl Claim {
    pub fn negated(self) -> Self {
        use Relation::*;
        match self {
            Self::Not(claim) => *claim,
            Self::Compare(left, Equal, right) => Self::Compare(left, Unequal, right),
            Self::Compare(left, Unequal, right) => Self::Compare(left, Equal, right),
            claim => Self::Not(Box::new(claim)),
        }
    }

    /// `join` is `All` or `Any`, which one claim does not need. `None` of none.
    pub fn joined(join: fn(Vec<Self>) -> Self, mut claims: Vec<Self>) -> Option<Self> {
        if claims.len() > 1 { Some(join(claims)) } else { claims.pop() }
    }

    fn measure(&self, shape: &mut Shape, depth: usize) {
        shape.add(depth);
        match self {
            Self::Compare(left, _, right) | Self::Multiple(left, right) => {
                [left, right].into_iter().for_each(|it| it.measure(shape, depth + 1));
            }
            Self::Is(value, _) => value.measure(shape, depth + 1),
            Self::Not(claim) => claim.measure(shape, depth + 1),
            Self::All(all) | Self::Any(all) => {
                all.iter().for_each(|it| it.measure(shape, depth + 1))
            }
            Self::If(both) => both.iter().for_each(|it| it.measure(shape, depth + 1)),
        }
    }
}

#[derive(Default)]
struct Shape {
    size: usize,
    depth: usize,
    wheels: u8,
}

impl Shape {
    fn add(&mut self, depth: usize) {
        (self.size, self.depth) = (self.size + 1, self.depth.max(depth));
    }
}

impl Formula {
    pub(crate) fn new(claim: Claim) -> Result<Self, Error> {
        let mut shape = Shape::default();
        claim.measure(&mut shape, 1);
        match shape {
            Shape { wheels: 0, .. } => Err(Error::formula(message!("bad-formula-no-wheel"))),
            Shape { size, depth, wheels } if size <= MAX_SIZE && depth <= MAX_DEPTH => {
                Ok(Self { claim: claim.into(), wheels, size })
            }
            _ => Err(too_large()),
        }
    }

    pub(crate) fn claim(&self) -> &Claim {
        &self.claim
    }

    pub(crate) fn uses(&self, wheel: usize) -> bool {
        self.wheels >> wheel & 1 == 1
    }

    /// The number in `A * B * C = 72`, for so many wheels.
    pub(crate) fn product(&self, wheels: usize) -> Option<i32> {
        let Claim::Compare(value, Relation::Equal, Value::Number(product @ 1..)) = self.claim()
        else {
            return None;
        };
        let is_of_all = Value::joined(Operator::Times, (0..wheels).map(Value::digit))? == *value;
        i32::try_from(*product).ok().filter(|_| is_of_all)
    }

    /// How many wheels a lock needs for it.
    pub(crate) fn reach(&self) -> usize {
        self.wheels.ilog2() as usize + 1
    }

    /// The parts that are worked out to try it on all the codes of an alphabet of `base` digits.
    pub(crate) fn work(&self, base: usize) -> u64 {
        (base as u64).pow(self.wheels.count_ones()) * self.size as u64
    }
}

fn too_large() -> Error {
    Error::formula(message!("bad-formula-size", parts = MAX_SIZE, depth = MAX_DEPTH))
}
