//! Any formula without the syntax that it is typed in: in plain words where those leave no doubt,
//! and otherwise with a schoolbook's signs and brackets.

use super::formula::{Speaker, either, if_then, is, related, so_many};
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
        } else if let Some((subject, said)) = self.subject_and_rest(claim) {
            return is(self.value(subject), said);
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

    /// What it speaks of, and what is said of that: "6 or 9", "not even".
    fn subject_and_rest<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, Message)> {
        let (Claim::Any(claims) | Claim::All(claims)) = claim else {
            return self.of_one_part(claim);
        };
        let each: Option<Vec<_>> = claims.iter().map(|it| self.of_one_part(it)).collect();
        let (subjects, said): (Vec<_>, Vec<_>) = each?.into_iter().unzip();
        let is_of_one = subjects.iter().all(|subject| *subject == subjects[0]);
        // "Not 6 or 9" could deny both.
        let denies = matches!(claims[0], Claim::Not(_) | Claim::Compare(_, Relation::Unequal, _));
        let said = if let Claim::Any(_) = claim { Message::or(said) } else { Message::and(said) };
        (is_of_one && !denies).then(|| (subjects[0], said))
    }

    fn of_one_part<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, Message)> {
        self.0.parts(claim).or_else(|| match claim {
            Claim::Compare(left, relation, right) => {
                Some((left, related(*relation, self.value(right))))
            }
            Claim::Multiple(value, of) => {
                Some((value, message!("formula-multiple", of = self.value(of))))
            }
            _ => None,
        })
    }

    /// What `each` says alike of every wheel in turn.
    fn said_of_each(&self, each: &[Claim]) -> Option<Message> {
        let said = self.subject_and_rest(each.first()?)?.1;
        let is_alike = |(wheel, claim)| {
            self.subject_and_rest(claim) == Some((&Value::digit(wheel), said.clone()))
        };
        (each.len() == self.0.wheels && each.iter().enumerate().all(is_alike)).then_some(said)
    }

    fn of_the_digits(&self, claim: &Claim) -> Option<Message> {
        let (each, relation, count) = match claim {
            Claim::All(each) => {
                return Some(message!("formula-every-digit", said = self.said_of_each(each)?));
            }
            Claim::Compare(_, Relation::Unequal, _) => return None,
            Claim::Compare(Value::Count(each), relation, Value::Number(count)) => {
                (each, *relation, *count as usize)
            }
            _ => return None,
        };
        let counting = |message| so_many(message, relation, count);
        Some(match self.said_of_each(each) {
            Some(said) if (relation, count) == (Relation::Equal, 0) => {
                message!("formula-no-digit", said = said)
            }
            Some(said) => counting(message!("formula-some-digits", said = said)),
            None => counting(message!("formula-some-claims", claims = self.each(each))),
        })
    }

    fn each(&self, claims: &[Claim]) -> Message {
        let pair = |start, end| message!("formula-two-claims", start = start, end = end);
        chained(claims.iter().map(|claim| self.claim(claim)), pair)
    }

    fn value(&self, value: &Value) -> Message {
        if let Some(words) = self.0.value(value) {
            return words;
        }
        let each = |values: &[Value]| Message::and(values.iter().map(|it| self.within(it, 0)));
        match value {
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    message!("formula-difference", of = each(&both[..]))
                }
                inner => message!("formula-unsigned", of = self.within(inner, u8::MAX)),
            },
            Value::Least(values) => message!("formula-smallest", of = each(values)),
            Value::Greatest(values) => message!("formula-largest", of = each(values)),
            Value::Count(claims) => match self.said_of_each(claims) {
                Some(said) => message!("formula-count-of-digits", said = said),
                None => message!("formula-count-of-claims", claims = self.each(claims)),
            },
            _ => self.within(value, 0),
        }
    }

    /// A value as a part of a sum, in brackets if it binds less tightly than this rank.
    fn within(&self, value: &Value, rank: u8) -> Message {
        match value {
            Value::Number(_) => self.value(value),
            Value::Digits(wheels) if wheels.len() == 1 || wheels.len() == self.0.wheels => {
                self.value(value)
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
            _ => bracketed(self.value(value)),
        }
    }
}

fn bracketed(inner: Message) -> Message {
    message!("formula-brackets", inner = inner)
}

fn chained(parts: impl Iterator<Item = Message>, pair: fn(Message, Message) -> Message) -> Message {
    parts.reduce(pair).unwrap_or_else(|| Message::verbatim(""))
}
