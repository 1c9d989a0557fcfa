//! A formula as the text that it parses from, with no bracket to spare.

use std::fmt::{self, Display, Formatter};

use super::{Claim, Formula, Operator, Value};

impl Display for Formula {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.claim.fmt(f)
    }
}

fn call(f: &mut Formatter<'_>, name: &str, arguments: &[impl Display]) -> fmt::Result {
    let arguments: Vec<_> = arguments.iter().map(ToString::to_string).collect();
    write!(f, "{name}({})", arguments.join(", "))
}

fn bracketed(part: &dyn Display, is_needed: bool) -> String {
    if is_needed { format!("({part})") } else { part.to_string() }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let inner = |claim: &Self| {
            bracketed(claim, matches!(claim, Self::All(_) | Self::Any(_) | Self::If(_)))
        };
        let joined =
            |claims: &[Self], word| claims.iter().map(inner).collect::<Vec<_>>().join(word);
        match self {
            Self::Compare(left, relation, right) => write!(f, "{left} {} {right}", relation.text()),
            Self::Is(value, sort) => call(f, sort.text(), &[value]),
            Self::Multiple(value, of) => call(f, "multiple", &[value, of]),
            Self::Not(claim) => write!(f, "not {}", inner(claim)),
            Self::All(claims) => f.write_str(&joined(claims, " and ")),
            Self::Any(claims) => f.write_str(&joined(claims, " or ")),
            Self::If(both) => write!(f, "if {} then {}", inner(&both[0]), inner(&both[1])),
        }
    }
}

impl Value {
    /// Whether it binds less tightly than an operator of this rank.
    fn is_below(&self, rank: u8) -> bool {
        matches!(self, Self::Of(operator, _) if operator.rank() < rank)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Digits(wheels) => {
                wheels.iter().try_for_each(|&it| char::from(b'A' + it as u8).fmt(f))
            }
            Self::Of(operator, both) => {
                // Powers bind from the right, and the others from the left.
                let is_power = *operator == Operator::Power;
                let is_signed_base = is_power && matches!(both[0], Self::Negative(_));
                let left = both[0].is_below(operator.rank() + u8::from(is_power)) || is_signed_base;
                let right = both[1].is_below(operator.rank() + u8::from(!is_power));
                let (left, right) = (bracketed(&both[0], left), bracketed(&both[1], right));
                write!(f, "{left} {} {right}", operator.text())
            }
            Self::Negative(value) => {
                write!(f, "-{}", bracketed(value, value.is_below(Operator::Power.rank())))
            }
            Self::Abs(value) => call(f, "abs", &[value]),
            Self::Least(values) => call(f, "min", values),
            Self::Greatest(values) => call(f, "max", values),
            Self::Count(claims) => call(f, "count", claims),
        }
    }
}
