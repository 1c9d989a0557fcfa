//! The terms that stand for a value, or for a list of them such as "the last two digits".

use super::meaning::{Context, Scope};
use super::term::Term;
use crate::lock::formula::{Operator, Value};
use crate::read::riddle::words::look_up;

/// The terms that name wheels by their places.
pub const PLACES: &[&str] =
    &["nth", "counted", "last", "worth", "front", "back", "middle", "outer", "letters"];

const OPERATORS: [(&str, Operator); 5] = [
    ("plus", Operator::Plus),
    ("minus", Operator::Minus),
    ("times", Operator::Times),
    ("over", Operator::Over),
    ("power", Operator::Power),
];

pub fn wheel_of(value: &Value) -> Option<usize> {
    if let Value::Digits(wheels) = value { (wheels.len() == 1).then(|| wheels[0]) } else { None }
}

impl Context<'_> {
    pub fn code(&self) -> Value {
        Value::Digits((0..self.lock.wheels()).collect())
    }

    pub fn digits(&self) -> Vec<Value> {
        (0..self.lock.wheels()).map(Value::digit).collect()
    }

    /// The wheels that a term names by their places.
    pub fn named(&self, term: &Term) -> Vec<Value> {
        let places = term.all().into_iter().filter(|it| PLACES.contains(&it.name()));
        places.flat_map(|it| self.values(it, &Scope::default())).flatten().collect()
    }

    pub fn value(&self, term: &Term, scope: &Scope) -> Option<Value> {
        self.values(term, scope).filter(|all| all.len() == 1)?.pop()
    }

    pub fn values(&self, term: &Term, scope: &Scope) -> Option<Vec<Value>> {
        let (wheels, digits) = (self.lock.wheels(), self.digits());
        let size = |term: &Term| Some(term.number()? as usize);
        let run = |start: usize, count: usize| {
            Some(digits.get(start..start.checked_add(count)?)?.to_vec())
        };
        let centre = |count| run(wheels.checked_sub(count).filter(|it| it % 2 == 0)? / 2, count);
        match term.parts() {
            ("it", _) => Some(scope.it.clone()),
            ("other", _) => Some(vec![scope.other.clone()?]),
            ("digits", []) => Some(digits),
            ("digits", [count]) => (size(count)? == wheels).then_some(digits),
            ("they", []) => {
                Some(Some(self.topic.borrow().clone()).filter(|it| it.len() > 1).unwrap_or(digits))
            }
            ("nth", [place]) => run(size(place)?, 1),
            ("counted", [place]) => run(size(place)?.checked_sub(1)?, 1),
            ("last" | "worth", [place]) => run(wheels.checked_sub(size(place)? + 1)?, 1),
            ("front", [count]) => run(0, size(count)?),
            ("back", [count]) => run(wheels.checked_sub(size(count)?)?, size(count)?),
            ("middle", []) => centre(2 - wheels % 2),
            ("middle", [count]) => centre(size(count)?),
            ("outer", []) => Some([run(0, 1)?, run(wheels - 1, 1)?].concat()),
            ("others", count) => {
                let others: Vec<_> =
                    digits.into_iter().filter(|it| !scope.named.contains(it)).collect();
                let is_counted = count.iter().all(|it| size(it) == Some(others.len()));
                (is_counted && (1..wheels).contains(&others.len())).then_some(others)
            }
            ("list_of", [list, code]) => {
                self.value(code, scope).and_then(|_| self.values(list, scope))
            }
            ("list", [left, right]) => {
                Some([self.values(left, scope)?, self.values(right, scope)?].concat())
            }
            _ => Some(vec![self.single(term, scope)?]),
        }
    }

    fn single(&self, term: &Term, scope: &Scope) -> Option<Value> {
        let value = |term| self.value(term, scope);
        let several = |term| self.values(term, scope).filter(|all| all.len() > 1);
        let wheels =
            |term| self.values(term, scope)?.iter().map(wheel_of).collect::<Option<Vec<_>>>();
        let topic = || Some(self.topic.borrow().clone()).filter(|it| it.len() == 1)?.pop();
        Some(match term.parts() {
            ("", _) => Value::Number(term.number().filter(|&it| it < u32::MAX)?),
            (name, [left, right]) if let Some(operator) = look_up(&OPERATORS, name) => {
                value(left)?.with(operator, value(right)?)
            }
            ("code", []) => self.code(),
            ("size" | "whole", [count]) if count.number()? as usize == self.lock.wheels() => {
                self.code()
            }
            ("assumed", [term]) => value(term)?,
            // After "the first digit is odd", "it" may be that digit or the code.
            ("that", []) => topic()
                .filter(|it| *it != self.code() && self.senses.takes("pronoun"))
                .unwrap_or(self.code()),
            ("that_digit", []) => topic().filter(|it| wheel_of(it).is_some())?,
            ("letters", [packed]) => {
                let figure =
                    |place: u32| (packed.number()? as usize >> (4 * place) & 15).checked_sub(1);
                let named: Vec<_> = (0..8).rev().filter_map(figure).collect();
                named.iter().all(|&it| it < self.lock.wheels()).then_some(Value::Digits(named))?
            }
            ("sum", [list]) => Value::joined(Operator::Plus, several(list)?)?,
            ("product", [list]) => Value::joined(Operator::Times, several(list)?)?,
            ("mean", [list]) => {
                let count = Value::Number(several(list)?.len() as u32);
                Value::joined(Operator::Plus, several(list)?)?.with(Operator::Over, count)
            }
            ("gap", [list]) => {
                let pair = several(list).filter(|it| it.len() == 2)?;
                Value::Abs(Value::joined(Operator::Minus, pair)?.into())
            }
            ("abs", [of]) => Value::Abs(value(of)?.into()),
            ("max", [list]) => Value::Greatest(several(list)?),
            ("min", [list]) => Value::Least(several(list)?),
            ("number", [list]) => Value::Digits(wheels(list)?),
            ("reversed", []) => Value::Digits((0..self.lock.wheels()).rev().collect()),
            // The code, with all its digits reversed or with two of them swapped.
            ("turn", [list]) => {
                let mut order: Vec<_> = (0..self.lock.wheels()).collect();
                let moved = wheels(list).filter(|it| it.len() == 2 || *it == order)?;
                moved.iter().zip(moved.iter().rev()).for_each(|(&to, &from)| order[to] = from);
                Value::Digits(order)
            }
            ("count", [list, claim]) => Value::Count(self.of_each(list, claim, scope)?),
            ("pairs", [list, claim]) => Value::Count(self.of_pairs(list, claim, scope)?),
            _ => return None,
        })
    }
}
