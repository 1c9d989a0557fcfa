//! A formula in plain words, where they can leave no doubt. Otherwise it stays in its signs.

use super::english::{ORDINALS, by_count, number, ordinals};
use crate::lock::Formula;
use crate::lock::formula::{Claim, Operator, Relation, Sort, Value};

/// What leads into a formula that is given in signs, before the letters of the wheels.
pub(crate) const IN_SIGNS: &str = "with the digits as ";

/// "the product of the first and third digits is 12", or "with the digits as ABC, A * B + C = 12".
pub(crate) fn in_words(formula: &Formula, wheels: usize) -> String {
    Speaker { wheels }
        .claim(formula.claim())
        .unwrap_or_else(|| format!("{IN_SIGNS}{}, {formula}", Value::Digits((0..wheels).collect())))
}

pub(super) struct Speaker {
    pub wheels: usize,
}

impl Speaker {
    pub fn claim(&self, claim: &Claim) -> Option<String> {
        match claim {
            Claim::If(both) => {
                Some(format!("if {}, then {}", self.simple(&both[0])?, self.simple(&both[1])?))
            }
            Claim::Any(all) if all.len() == 2 => {
                Some(format!("{}, or {}", self.simple(&all[0])?, self.simple(&all[1])?))
            }
            Claim::Compare(Value::Count(each), relation, Value::Number(count)) => {
                self.count(each, *relation, *count)
            }
            _ => self.simple(claim),
        }
    }

    fn simple(&self, claim: &Claim) -> Option<String> {
        let (subject, said) = self.parts(claim)?;
        Some(format!("{} is {said}", self.value(subject)?))
    }

    /// Its subject, and what follows "is".
    pub fn parts<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, String)> {
        Some(match claim {
            Claim::Is(value, Sort::Square) => (value, "a square".to_owned()),
            Claim::Is(value, Sort::Cube) => (value, "a cube".to_owned()),
            Claim::Is(value, sort) => (value, sort.text().to_owned()),
            Claim::Multiple(value, of) => (value, format!("a multiple of {}", self.value(of)?)),
            Claim::Compare(left, relation, right) => {
                (left, format!("{}{}", comparing(*relation), self.value(right)?))
            }
            Claim::Not(denied) if matches!(**denied, Claim::Is(..) | Claim::Multiple(..)) => {
                self.parts(denied).map(|(subject, said)| (subject, format!("not {said}")))?
            }
            _ => return None,
        })
    }

    /// "exactly two digits are even".
    fn count(&self, each: &[Claim], relation: Relation, count: u32) -> Option<String> {
        let said = self.parts(each.first()?)?.1;
        let is_alike =
            |(wheel, claim)| self.parts(claim) == Some((&Value::digit(wheel), said.clone()));
        let how = match relation {
            Relation::Equal => "exactly ",
            Relation::AtLeast | Relation::AtMost => comparing(relation),
            _ => return None,
        };
        let count = Some(count as usize).filter(|count| (1..self.wheels).contains(count))?;
        (each.len() == self.wheels && each.iter().enumerate().all(is_alike)).then(|| {
            format!("{how}{} {} {said}", number(count), by_count(count, "digit is", "digits are"))
        })
    }

    pub fn value(&self, value: &Value) -> Option<String> {
        let of_digits = |values: &[Value]| {
            self.group(&values.iter().map(wheel_of).collect::<Option<Vec<_>>>()?)
        };
        let is_every =
            |values: &[Value]| values.iter().cloned().eq((0..self.wheels).map(Value::digit));
        Some(match value {
            Value::Number(number) => number.to_string(),
            Value::Digits(wheels) => match wheels[..] {
                [wheel] => format!("the {} digit", ORDINALS[wheel]),
                _ if wheels.iter().copied().eq(0..self.wheels) => "the code".to_owned(),
                _ if wheels.iter().rev().copied().eq(0..self.wheels) => {
                    "the code reversed".to_owned()
                }
                _ => format!("the number formed by {}", self.group(wheels)?),
            },
            Value::Greatest(values) if is_every(values) => "the largest of the digits".to_owned(),
            Value::Least(values) if is_every(values) => "the smallest of the digits".to_owned(),
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    format!("the difference between {}", of_digits(&both[..])?)
                }
                _ => return None,
            },
            Value::Of(operator, both) => match (operator, &**both) {
                (Operator::Power, [base, Value::Number(2)]) => {
                    format!("the square of {}", self.plain(base)?)
                }
                (Operator::Times, [Value::Number(times), of]) => {
                    format!("{times} times {}", self.plain(of)?)
                }
                (Operator::Over, [above, below]) => {
                    format!("{} divided by {}", self.plain(above)?, self.plain(below)?)
                }
                (Operator::Plus, [of, Value::Number(more)]) => {
                    format!("{more} more than {}", self.plain(of)?)
                }
                (Operator::Plus, _) => {
                    format!("the sum of {}", of_digits(&terms(value, *operator))?)
                }
                (Operator::Times, _) => {
                    format!("the product of {}", of_digits(&terms(value, *operator))?)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// A value with no arithmetic in it, after which more arithmetic would leave no doubt.
    fn plain(&self, value: &Value) -> Option<String> {
        self.value(value).filter(|_| matches!(value, Value::Number(_) | Value::Digits(_)))
    }

    fn group(&self, wheels: &[usize]) -> Option<String> {
        let places = ordinals(wheels.iter().copied(), "and");
        match wheels.iter().copied().eq(0..self.wheels) {
            true => Some("the digits".to_owned()),
            false => (wheels.len() > 1).then(|| format!("the {places} digits")),
        }
    }
}

pub(super) fn comparing(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "",
        Relation::Unequal => "not ",
        Relation::Less => "less than ",
        Relation::AtMost => "at most ",
        Relation::Greater => "greater than ",
        Relation::AtLeast => "at least ",
    }
}

fn wheel_of(value: &Value) -> Option<usize> {
    if let Value::Digits(wheels) = value { (wheels.len() == 1).then(|| wheels[0]) } else { None }
}

fn terms(value: &Value, operator: Operator) -> Vec<Value> {
    match value {
        Value::Of(own, both) if *own == operator => {
            [terms(&both[0], operator), vec![both[1].clone()]].concat()
        }
        _ => vec![value.clone()],
    }
}
