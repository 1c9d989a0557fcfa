//! Any formula without the syntax that it is typed in: in plain words where those leave no doubt,
//! and otherwise with a schoolbook's signs and brackets.

use super::formula::{Slot, Speaker, either, if_then, is, parts, so_many};
use crate::common::message::Message;
use crate::lock::Formula;
use crate::lock::formula::{Claim, Operator, Relation, Value};

/// "exactly two digits are 6 or 9", "first digit × second digit + third digit is 12".
pub(super) fn spelled_out(formula: &Formula, wheels: usize) -> Message {
    Speller(Speaker { wheels }).claim(formula.claim())
}

struct Speller(Speaker);

impl Speller {
    fn claim(&self, claim: &Claim) -> Message {
        if let Some(words) = self.0.claim(claim).or_else(|| self.of_the_digits(claim)) {
            return words;
        } else if let Some((subject, said)) = self.subject_and_rest(claim, 1) {
            return is(self.value(subject, Slot::Subject), said);
        }
        let inner = |claim: &Claim| match claim {
            Claim::All(_) | Claim::Any(_) | Claim::If(_) => bracketed(self.claim(claim)),
            _ => self.claim(claim),
        };
        let both = |start, end| message!("formula-and", start = start, end = end);
        match claim {
            Claim::All(all) => chained(all.iter().map(inner), both),
            Claim::Any(any) => chained(any.iter().map(inner), either),
            Claim::If(parts) => if_then(inner(&parts[0]), inner(&parts[1])),
            Claim::Not(denied) => message!("formula-not-so", claim = inner(denied)),
            _ => unreachable!("every other claim has a subject"),
        }
    }

    /// What it speaks of, and what is said of so `many` such: "6 or 9", "not even".
    fn subject_and_rest<'a>(&self, claim: &'a Claim, many: usize) -> Option<(&'a Value, Message)> {
        let parts = |claim| parts(claim, many, &|value, slot| Some(self.value(value, slot)));
        let (Claim::Any(claims) | Claim::All(claims)) = claim else { return parts(claim) };
        let each: Option<Vec<_>> = claims.iter().map(parts).collect();
        let (subjects, said): (Vec<_>, Vec<_>) = each?.into_iter().unzip();
        let is_of_one = subjects.iter().all(|subject| *subject == subjects[0]);
        // "Not 6 or 9" could deny both.
        let denies = matches!(claims[0], Claim::Not(_) | Claim::Compare(_, Relation::Unequal, _));
        let said = if let Claim::Any(_) = claim { Message::or(said) } else { Message::and(said) };
        (is_of_one && !denies).then(|| (subjects[0], said))
    }

    /// What `each` says alike of every wheel in turn, as it is said of so `many` digits.
    fn said_of_each(&self, each: &[Claim], many: usize) -> Option<Message> {
        let said = self.subject_and_rest(each.first()?, many)?.1;
        let is_alike = |(wheel, claim)| {
            self.subject_and_rest(claim, many) == Some((&Value::digit(wheel), said.clone()))
        };
        (each.len() == self.0.wheels && each.iter().enumerate().all(is_alike)).then_some(said)
    }

    fn of_the_digits(&self, claim: &Claim) -> Option<Message> {
        let (each, relation, count) = match claim {
            Claim::All(each) => {
                return Some(message!("formula-every-digit", said = self.said_of_each(each, 1)?));
            }
            Claim::Compare(_, Relation::Unequal, _) => return None,
            Claim::Compare(Value::Count(each), relation, Value::Number(count)) => {
                (each, *relation, *count as usize)
            }
            _ => return None,
        };
        let counting = |message| so_many(message, relation, count);
        let is_none = (relation, count) == (Relation::Equal, 0);
        Some(match self.said_of_each(each, if is_none { 1 } else { count }) {
            Some(said) if is_none => message!("formula-no-digit", said = said),
            Some(said) => counting(message!("formula-some-digits", said = said)),
            None => counting(message!("formula-some-claims", claims = self.each(each))),
        })
    }

    fn each(&self, claims: &[Claim]) -> Message {
        let pair = |start, end| message!("formula-two-claims", start = start, end = end);
        chained(claims.iter().map(|claim| self.claim(claim)), pair)
    }

    fn value(&self, value: &Value, slot: Slot) -> Message {
        if let Some(words) = self.0.value(value, slot) {
            return words;
        }
        let each_in = |slot: Slot, values: &[Value]| {
            slot.holding_signs(Message::and(values.iter().map(|it| self.within(it, 0))))
        };
        slot.holding(match value {
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    message!("formula-difference", of = each_in(Slot::Between, &both[..]))
                }
                inner => message!("formula-unsigned", of = self.within(inner, u8::MAX)),
            },
            Value::Least(values) => message!("formula-smallest", of = each_in(Slot::Of, values)),
            Value::Greatest(values) => message!("formula-largest", of = each_in(Slot::Of, values)),
            Value::Count(claims) => match self.said_of_each(claims, self.0.wheels) {
                Some(said) => message!("formula-count-of-digits", said = said),
                None => message!("formula-count-of-claims", claims = self.each(claims)),
            },
            _ => return slot.holding_signs(self.within(value, 0)),
        })
    }

    /// A value as a part of a sum, in brackets if it binds less tightly than this rank.
    fn within(&self, value: &Value, rank: u8) -> Message {
        match value {
            Value::Number(_) => self.value(value, Slot::Operand),
            Value::Digits(wheels) if wheels.len() == 1 || wheels.len() == self.0.wheels => {
                self.value(value, Slot::Operand)
            }
            Value::Negative(inner) if rank == 0 => {
                message!("formula-negative", of = self.within(inner, u8::MAX))
            }
            Value::Of(operator, both) if operator.rank() >= rank => {
                let (own, [left, right]) = (operator.rank(), &**both);
                let (message, left_rank) = match operator {
                    Operator::Plus => (message!("formula-sign", sign = '+'), own),
                    Operator::Minus => (message!("formula-sign", sign = '−'), own),
                    Operator::Times => (message!("formula-sign", sign = '×'), own),
                    Operator::Over => (message!("formula-sign", sign = '÷'), own),
                    Operator::Power => (message!("formula-power"), u8::MAX),
                };
                let (left, right) = (self.within(left, left_rank), self.within(right, own + 1));
                message.with("left", left).with("right", right)
            }
            _ => bracketed(self.value(value, Slot::Operand)),
        }
    }
}

fn bracketed(inner: Message) -> Message {
    message!("formula-brackets", inner = inner)
}

fn chained(parts: impl Iterator<Item = Message>, pair: fn(Message, Message) -> Message) -> Message {
    parts.reduce(pair).unwrap_or_else(|| Message::verbatim(""))
}
