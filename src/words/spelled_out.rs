//! Any formula without the syntax that it is typed in: in plain words where those leave no doubt,
//! and otherwise with a schoolbook's signs and brackets.

use super::english::{by_count, list, number};
use super::formula::{Speaker, comparing};
use crate::lock::Formula;
use crate::lock::formula::{Claim, Operator, Relation, Value};

/// "exactly two digits are 6 or 9", "first digit × second digit + third digit is 12".
pub(super) fn spelled_out(formula: &Formula, wheels: usize) -> String {
    Speller(Speaker { wheels }).claim(formula.claim())
}

struct Speller(Speaker);

impl Speller {
    fn claim(&self, claim: &Claim) -> String {
        if let Some(words) = self.0.claim(claim).or_else(|| self.of_the_digits(claim)) {
            return words;
        } else if let Some((subject, said)) = self.subject_and_rest(claim) {
            return format!("{} is {said}", self.value(subject));
        }
        let inner = |claim: &Claim| match claim {
            Claim::All(_) | Claim::Any(_) | Claim::If(_) => format!("({})", self.claim(claim)),
            _ => self.claim(claim),
        };
        let each = |claims: &[Claim]| Vec::from_iter(claims.iter().map(inner));
        match claim {
            Claim::All(all) => each(all).join(", and "),
            Claim::Any(any) => each(any).join(", or "),
            Claim::If(both) => format!("if {}, then {}", inner(&both[0]), inner(&both[1])),
            Claim::Not(denied) => format!("it is not so that {}", inner(denied)),
            _ => unreachable!("every other claim has a subject"),
        }
    }

    /// What it speaks of, and what follows "is": "6 or 9", "not even".
    fn subject_and_rest<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, String)> {
        let joined = |claims: &'a [Claim], conjunction| {
            let each: Option<Vec<_>> = claims.iter().map(|it| self.of_one_part(it)).collect();
            let (subjects, said): (Vec<_>, Vec<_>) = each?.into_iter().unzip();
            let is_of_one = subjects.iter().all(|subject| *subject == subjects[0]);
            // "Not 6 or 9" could deny both.
            let is_clear = !said[0].starts_with("not ");
            (is_of_one && is_clear).then(|| (subjects[0], list(&said, conjunction)))
        };
        match claim {
            Claim::Any(any) => joined(any, "or"),
            Claim::All(all) => joined(all, "and"),
            _ => self.of_one_part(claim),
        }
    }

    fn of_one_part<'a>(&self, claim: &'a Claim) -> Option<(&'a Value, String)> {
        self.0.parts(claim).or_else(|| match claim {
            Claim::Compare(left, relation, right) => {
                Some((left, format!("{}{}", comparing(*relation), self.value(right))))
            }
            Claim::Multiple(value, of) => {
                Some((value, format!("a multiple of {}", self.value(of))))
            }
            _ => None,
        })
    }

    /// What `each` says alike of every wheel in turn.
    fn said_of_each(&self, each: &[Claim]) -> Option<String> {
        let said = self.subject_and_rest(each.first()?)?.1;
        let is_alike = |(wheel, claim)| {
            self.subject_and_rest(claim) == Some((&Value::digit(wheel), said.clone()))
        };
        (each.len() == self.0.wheels && each.iter().enumerate().all(is_alike)).then_some(said)
    }

    fn of_the_digits(&self, claim: &Claim) -> Option<String> {
        let (each, relation, count) = match claim {
            Claim::All(each) => {
                return Some(format!("every digit is {}", self.said_of_each(each)?));
            }
            Claim::Compare(Value::Count(each), relation, Value::Number(count)) => {
                (each, *relation, *count as usize)
            }
            _ => return None,
        };
        let how = match relation {
            Relation::Equal => "exactly ",
            Relation::Unequal => return None,
            Relation::Less => "fewer than ",
            Relation::Greater => "more than ",
            Relation::AtLeast | Relation::AtMost => comparing(relation),
        };
        let some = format!("{how}{}", number(count));
        Some(match self.said_of_each(each) {
            Some(said) if (relation, count) == (Relation::Equal, 0) => {
                format!("no digit is {said}")
            }
            Some(said) => format!("{some} {} {said}", by_count(count, "digit is", "digits are")),
            None => format!(
                "{some} of these {}: {}",
                by_count(count, "is true", "are true"),
                self.each(each)
            ),
        })
    }

    fn each(&self, claims: &[Claim]) -> String {
        claims.iter().map(|claim| self.claim(claim)).collect::<Vec<_>>().join("; ")
    }

    fn value(&self, value: &Value) -> String {
        if let Some(words) = self.0.value(value) {
            return words;
        }
        let each = |values: &[Value]| {
            list(&Vec::from_iter(values.iter().map(|it| self.within(it, 0))), "and")
        };
        match value {
            Value::Abs(inner) => match &**inner {
                Value::Of(Operator::Minus, both) => {
                    format!("the difference between {}", each(&both[..]))
                }
                inner => format!("{} without its sign", self.within(inner, u8::MAX)),
            },
            Value::Least(values) => format!("the smallest of {}", each(values)),
            Value::Greatest(values) => format!("the largest of {}", each(values)),
            Value::Count(claims) => match self.said_of_each(claims) {
                Some(said) => format!("the number of digits that are {said}"),
                None => format!("the number of these that are true ({})", self.each(claims)),
            },
            _ => self.within(value, 0),
        }
    }

    /// A value as a part of a sum, in brackets if it binds less tightly than this rank.
    fn within(&self, value: &Value, rank: u8) -> String {
        match value {
            Value::Number(_) => self.value(value),
            Value::Digits(wheels) if wheels.len() == 1 || wheels.len() == self.0.wheels => {
                self.value(value)
            }
            Value::Negative(inner) if rank == 0 => format!("−{}", self.within(inner, u8::MAX)),
            Value::Of(operator, both) if operator.rank() >= rank => {
                let (own, [left, right]) = (operator.rank(), &**both);
                let (sign, left_rank) = match operator {
                    Operator::Plus => ("+", own),
                    Operator::Minus => ("−", own),
                    Operator::Times => ("×", own),
                    Operator::Over => ("÷", own),
                    Operator::Power => ("to the power of", u8::MAX),
                };
                format!("{} {sign} {}", self.within(left, left_rank), self.within(right, own + 1))
            }
            _ => format!("({})", self.value(value)),
        }
    }
}
