//! A formula in plain words, where they can leave no doubt. Otherwise it stays in its syntax.

use super::{number, ordinal, ordinals};
use crate::common::message::Message;
use crate::lock::Formula;
use crate::lock::formula::{Claim, Operator, Relation, Value};

/// "the product of the first and third digits is 12", or "with the digits as ABC, A * B + C = 12".
pub(super) fn in_words(formula: &Formula, wheels: usize) -> Message {
    Speaker { wheels }.claim(formula.claim()).unwrap_or_else(|| {
        let letters = Value::Digits((0..wheels).collect()).to_string();
        message!("formula-as-typed", letters = letters, formula = formula.to_string())
    })
}

pub(super) struct Speaker {
    pub wheels: usize,
}

impl Speaker {
    pub fn claim(&self, claim: &Claim) -> Option<Message> {
        match claim {
            Claim::If(both) => Some(if_then(self.simple(&both[0])?, self.simple(&both[1])?)),
            Claim::Any(any) if any.len() == 2 => {
                Some(either(self.simple(&any[0])?, self.simple(&any[1])?))
            }
            Claim::Compare(Value::Count(each), relation, Value::Number(count)) => {
                self.count(each, *relation, *count as usize)
            }
            _ => self.simple(claim),
        }
    }

    fn simple(&self, claim: &Claim) -> Option<Message> {
        let (subject, said) = self.parts(claim)?;
        Some(is(self.value(subject)?, said))
    }

    /// Its subject, and what is said of that.
    pub fn parts<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, Message)> {
        Some(match claim {
            Claim::Is(value, sort) => (value, message!("formula-sort", sort = sort.text())),
            Claim::Multiple(value, of) => {
                (value, message!("formula-multiple", of = self.value(of)?))
            }
            Claim::Compare(left, relation, right) => (left, related(*relation, self.value(right)?)),
            Claim::Not(denied) if matches!(**denied, Claim::Is(..) | Claim::Multiple(..)) => {
                let (subject, said) = self.parts(denied)?;
                (subject, message!("formula-not", said = said))
            }
            _ => return None,
        })
    }

    fn count(&self, each: &[Claim], relation: Relation, count: usize) -> Option<Message> {
        let said = self.parts(each.first()?)?.1;
        let is_alike =
            |(wheel, claim)| self.parts(claim) == Some((&Value::digit(wheel), said.clone()));
        let is_plain = matches!(relation, Relation::Equal | Relation::AtLeast | Relation::AtMost)
            && (1..self.wheels).contains(&count);
        (is_plain && each.len() == self.wheels && each.iter().enumerate().all(is_alike))
            .then(|| so_many(message!("formula-some-digits", said = said), relation, count))
    }

    pub fn value(&self, value: &Value) -> Option<Message> {
        let of_digits = |values: &[Value]| {
            self.group(&values.iter().map(wheel_of).collect::<Option<Vec<_>>>()?)
        };
        let is_every =
            |values: &[Value]| values.iter().cloned().eq((0..self.wheels).map(Value::digit));
        Some(match value {
            Value::Number(number) => Message::verbatim(number.to_string()),
            Value::Digits(wheels) => match wheels[..] {
                [wheel] => digit(wheel),
                _ if wheels.iter().copied().eq(0..self.wheels) => message!("formula-code"),
                _ if wheels.iter().rev().copied().eq(0..self.wheels) => {
                    message!("formula-code-reversed")
                }
                _ => message!("formula-number", of = self.group(wheels)?),
            },
            Value::Greatest(values) if is_every(values) => {
                message!("formula-largest", of = message!("formula-all-digits"))
            }
            Value::Least(values) if is_every(values) => {
                message!("formula-smallest", of = message!("formula-all-digits"))
            }
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    message!("formula-difference", of = of_digits(&both[..])?)
                }
                _ => return None,
            },
            Value::Of(operator, both) => match (operator, &**both) {
                (Operator::Power, [base, Value::Number(2)]) => {
                    message!("formula-square", of = self.plain(base)?)
                }
                (Operator::Times, [Value::Number(times), of]) => {
                    message!("formula-times", times = times.to_string(), of = self.plain(of)?)
                }
                (Operator::Over, [above, below]) => {
                    message!("formula-over", above = self.plain(above)?, below = self.plain(below)?)
                }
                (Operator::Plus, [of, Value::Number(more)]) => {
                    message!("formula-more", more = more.to_string(), of = self.plain(of)?)
                }
                (Operator::Plus, _) => {
                    message!("formula-sum", of = of_digits(&terms(value, *operator))?)
                }
                (Operator::Times, _) => {
                    message!("formula-product", of = of_digits(&terms(value, *operator))?)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// A value with no arithmetic in it, after which more arithmetic would leave no doubt.
    fn plain(&self, value: &Value) -> Option<Message> {
        self.value(value).filter(|_| matches!(value, Value::Number(_) | Value::Digits(_)))
    }

    fn group(&self, wheels: &[usize]) -> Option<Message> {
        if wheels.iter().copied().eq(0..self.wheels) {
            return Some(message!("formula-all-digits"));
        }
        (wheels.len() > 1).then(|| message!("formula-digits", places = ordinals(wheels.to_vec())))
    }
}

/// "the first digit".
pub(super) fn digit(wheel: usize) -> Message {
    message!("formula-digit", place = ordinal(wheel))
}

pub(super) fn is(subject: Message, said: Message) -> Message {
    message!("formula-is", subject = subject, said = said)
}

pub(super) fn if_then(condition: Message, outcome: Message) -> Message {
    message!("formula-if", condition = condition, outcome = outcome)
}

pub(super) fn either(start: Message, end: Message) -> Message {
    message!("formula-or", start = start, end = end)
}

/// "at most 5".
pub(super) fn related(relation: Relation, value: Message) -> Message {
    message!("formula-related", relation = key(relation), value = value)
}

/// Adds "at most two" to a message that counts something.
pub(super) fn so_many(message: Message, relation: Relation, count: usize) -> Message {
    let some = message!("formula-so-many", relation = key(relation), count = number(count));
    message.with("count", count).with("so_many", some)
}

fn key(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "equal",
        Relation::Unequal => "unequal",
        Relation::Less => "less",
        Relation::AtMost => "at-most",
        Relation::Greater => "greater",
        Relation::AtLeast => "at-least",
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
