//! A formula in plain words, where they can leave no doubt. Otherwise it stays in its syntax.

use super::number;
use crate::common::message::{self, Message};
use crate::lock::Formula;
use crate::lock::formula::{Claim, Operator, Relation, Value};

/// "the product of the first and third digits is 12", or "with the digits as ABC, A * B + C = 12".
pub(super) fn in_words(formula: &Formula, wheels: usize) -> Message {
    Speaker { wheels }.claim(formula.claim()).unwrap_or_else(|| {
        let letters = Value::Digits((0..wheels).collect()).to_string();
        message!("formula-as-typed", letters = letters, formula = formula.to_string())
    })
}

/// Where a value stands in its sentence. A language chooses the value's case or article by this.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// "The code is even."
    Subject,
    /// "The square of the code."
    Of,
    /// "The difference between the digits."
    Between,
    /// "Less than the code."
    Compared,
    /// "3 × the code."
    Operand,
}

impl Slot {
    pub fn holding(self, value: Message) -> Message {
        let slot = match self {
            Self::Subject => "subject",
            Self::Of => "of",
            Self::Between => "between",
            Self::Compared => "compared",
            Self::Operand => "operand",
        };
        value.with("slot", slot)
    }

    /// A number or a sum in signs, which has no form of its own but may need a word before it.
    pub fn holding_signs(self, signs: impl Into<message::Value>) -> Message {
        self.holding(message!("formula-in-signs", signs = signs))
    }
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
        let (subject, said) = parts(claim, 1, &|value, slot| self.value(value, slot))?;
        Some(is(self.value(subject, Slot::Subject)?, said))
    }

    fn count(&self, each: &[Claim], relation: Relation, count: usize) -> Option<Message> {
        let parts = |claim| parts(claim, count, &|value, slot| self.value(value, slot));
        let said = parts(each.first()?)?.1;
        let is_alike = |(wheel, claim)| parts(claim) == Some((&Value::digit(wheel), said.clone()));
        let is_plain = matches!(relation, Relation::Equal | Relation::AtLeast | Relation::AtMost)
            && (1..self.wheels).contains(&count);
        (is_plain && each.len() == self.wheels && each.iter().enumerate().all(is_alike))
            .then(|| so_many(message!("formula-some-digits", said = said), relation, count))
    }

    pub fn value(&self, value: &Value, slot: Slot) -> Option<Message> {
        let digits_in = |slot, values: &[Value]| {
            self.group(&values.iter().map(wheel_of).collect::<Option<Vec<_>>>()?, slot)
        };
        let is_every =
            |values: &[Value]| values.iter().cloned().eq((0..self.wheels).map(Value::digit));
        let words = match value {
            Value::Number(number) => return Some(slot.holding_signs(number.to_string())),
            Value::Digits(wheels) => match wheels[..] {
                [wheel] => return Some(digit(wheel, slot)),
                _ if wheels.iter().copied().eq(0..self.wheels) => message!("formula-code"),
                _ if wheels.iter().rev().copied().eq(0..self.wheels) => {
                    message!("formula-code-reversed")
                }
                _ => message!("formula-number", of = self.group(wheels, Slot::Of)?),
            },
            Value::Greatest(values) if is_every(values) => {
                message!("formula-largest", of = digits_in(Slot::Of, values)?)
            }
            Value::Least(values) if is_every(values) => {
                message!("formula-smallest", of = digits_in(Slot::Of, values)?)
            }
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    message!("formula-difference", of = digits_in(Slot::Between, &both[..])?)
                }
                _ => return None,
            },
            Value::Of(operator, both) => match (operator, &**both) {
                (Operator::Power, [base, Value::Number(2)]) => {
                    message!("formula-square", of = self.plain(base, Slot::Of)?)
                }
                (Operator::Times, [Value::Number(times), of]) => {
                    let of = self.plain(of, Slot::Operand)?;
                    message!("formula-times", times = times.to_string(), of = of)
                }
                (Operator::Over, [above, below]) => message!(
                    "formula-over",
                    above = self.plain(above, Slot::Operand)?,
                    below = self.plain(below, Slot::Operand)?
                ),
                (Operator::Plus, [of, Value::Number(more)]) => {
                    let of = self.plain(of, Slot::Operand)?;
                    message!("formula-more", more = more.to_string(), of = of)
                }
                (Operator::Plus, _) => {
                    message!("formula-sum", of = digits_in(Slot::Of, &terms(value, *operator))?)
                }
                (Operator::Times, _) => {
                    message!("formula-product", of = digits_in(Slot::Of, &terms(value, *operator))?)
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(slot.holding(words))
    }

    /// A value with no arithmetic in it, after which more arithmetic would leave no doubt.
    fn plain(&self, value: &Value, slot: Slot) -> Option<Message> {
        self.value(value, slot).filter(|_| matches!(value, Value::Number(_) | Value::Digits(_)))
    }

    fn group(&self, wheels: &[usize], slot: Slot) -> Option<Message> {
        if wheels.iter().copied().eq(0..self.wheels) {
            return Some(slot.holding(message!("formula-all-digits")));
        }
        (wheels.len() > 1).then(|| digits(wheels.iter().copied(), slot))
    }
}

/// A claim's subject, and what is said of so many `subjects`. `words` says a value, if it can.
pub(super) fn parts<'a>(
    claim: &'a Claim,
    subjects: usize,
    words: &dyn Fn(&Value, Slot) -> Option<Message>,
) -> Option<(&'a Value, Message)> {
    let (claim, holds) = match claim {
        Claim::Not(denied) => (&**denied, false),
        _ => (claim, true),
    };
    let (subject, said) = match claim {
        Claim::Is(value, sort) => (value, message!("formula-sort", sort = sort.text())),
        Claim::Multiple(value, of) => {
            (value, message!("formula-multiple", of = words(of, Slot::Of)?))
        }
        Claim::Compare(left, relation, right) if holds => {
            return Some((left, related(*relation, words(right, Slot::Compared)?, subjects)));
        }
        _ => return None,
    };
    Some((subject, said.with("holds", holds).with("subjects", subjects)))
}

/// "the first digit".
pub(super) fn digit(wheel: usize, slot: Slot) -> Message {
    slot.holding(message!("formula-digit", place = ordinal(wheel, slot)))
}

/// "the first and third digits".
pub(super) fn digits(wheels: impl Iterator<Item = usize>, slot: Slot) -> Message {
    let places = Message::and(wheels.map(|wheel| ordinal(wheel, slot)));
    slot.holding(message!("formula-digits", places = places))
}

fn ordinal(wheel: usize, slot: Slot) -> Message {
    slot.holding(message!("formula-ordinal", wheel = wheel + 1))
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

/// "at most 5", said of so many `subjects`.
pub(super) fn related(relation: Relation, value: Message, subjects: usize) -> Message {
    message!("formula-related", relation = key(relation), value = value, subjects = subjects)
}

/// Adds "at most two" to a message that counts something.
pub(super) fn so_many(message: Message, relation: Relation, count: usize) -> Message {
    let some = message!("formula-so-many", relation = key(relation), count = count);
    message.with("count", count).with("so_many", some.with("count_in_words", number(count)))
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
