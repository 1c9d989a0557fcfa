//! What is said of one value or of several digits: "is a prime greater than 5", "differ by 3".

use super::operand::{combined, last, outer};
use super::statement::{Reader, Tokens};
use crate::lock::formula::Relation::{self, Equal, Unequal};
use crate::lock::formula::{Claim, Operator, Sort, Value};
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{SORTS, Shade};
use crate::lock::read::words::{Run, Token};

pub fn relation(word: Word) -> Option<Relation> {
    Some(match word {
        Is | Same => Equal,
        Different => Unequal,
        More => Relation::Greater,
        Less => Relation::Less,
        AtLeast => Relation::AtLeast,
        AtMost => Relation::AtMost,
        _ => return None,
    })
}

fn of_sort(value: &Value, word: Word) -> Claim {
    let is = |sort| Claim::Is(value.clone(), sort);
    match word {
        Odd => is(Sort::Odd),
        Even => is(Sort::Even),
        Prime => is(Sort::Prime),
        Square => is(Sort::Square),
        Cube => is(Sort::Cube),
        _ => {
            let above_one = Claim::Compare(value.clone(), Relation::Greater, Value::Number(1));
            Claim::All(vec![above_one, is(Sort::Prime).negated()])
        }
    }
}

impl Reader<'_> {
    pub fn predicate(&self, subject: &Value, tokens: Tokens<'_>) -> Option<Claim> {
        self.work()?;
        let tokens = tokens.past(&[Is, A, Colon, Both, Any, Only]);
        let (first, rest) = tokens.split_first()?;
        let about = |tokens| self.predicate(subject, tokens);
        match first.word {
            // "Not odd and greater than 3" could be either.
            Not if !rest.has(&[And, But, No]) || self.value(rest).is_some() => {
                return Some(about(rest)?.negated());
            }
            No => {
                let each =
                    rest.split(|token| token.word == No).map(|it| Some(about(it)?.negated()));
                return Claim::joined(Claim::All, each.collect::<Option<_>>()?);
            }
            _ => {}
        }
        self.simple(subject, first, rest).or_else(|| self.compared(subject, tokens)).or_else(|| {
            let joins: &[Word] = if tokens.has(&[Or]) { &[Or, Pause] } else { &[And, But, Pause] };
            outer(tokens, joins).into_iter().find_map(|at| {
                let (left, right) = (&tokens[..at], tokens[at + 1..].past(joins));
                let is_or = joins[0] == Or;
                // "Is 3 and 4".
                (is_or || !right.reads(&[Number]) && !right.reads(&[Wheels])).then_some(())?;
                let both = vec![about(left)?, about(right)?];
                Some(if is_or { Claim::Any(both) } else { Claim::All(both) })
            })
        })
    }

    /// One that its first word gives away.
    fn simple(&self, subject: &Value, first: &Token<'_>, rest: Tokens<'_>) -> Option<Claim> {
        let own = || subject.clone();
        match first.word {
            _ if first.is(SORTS) && rest.past(&[Digit]).is_empty() => {
                Some(of_sort(subject, first.word))
            }
            // "A prime greater than 5".
            _ if first.is(SORTS) && !rest.at(0, &[Of, Number, Wheels])
                || first.is(SORTS) && rest[0].shade == Shade::Between =>
            {
                Some(Claim::All(vec![of_sort(subject, first.word), self.predicate(subject, rest)?]))
            }
            // "A number greater than 500".
            Code | Digit if !rest.at(0, &[Number, Wheels]) && !rest.has(&[Reverse]) => {
                self.predicate(subject, rest)
            }
            // "Divisible by 5 but not by 2".
            Multiple
                if let Some(at) = rest
                    .windows(3)
                    .position(|it| it.opens(&[But, Not]) && it[2].is(&[Than, Of, Number])) =>
            {
                let of = |list| self.simple(subject, first, list);
                let wanted = last(&rest[..at], &[Pause]).unwrap_or(&rest[..at]);
                Some(Claim::All(vec![of(wanted)?, of(&rest[at + 2..])?.negated()]))
            }
            // German: "by 9 divisible".
            Multiple => self
                .against(last(rest, &[Multiple]).unwrap_or(rest), &|of| Claim::Multiple(own(), of)),
            Factor => self.against(rest, &|of| Claim::Multiple(of, own())),
            Palindrome if rest.past(&[Code]).is_empty() => {
                let Value::Digits(wheels) = subject else { return None };
                let pairs = wheels.iter().zip(wheels.iter().rev()).take(wheels.len() / 2);
                let same = |(&a, &b)| Claim::Compare(Value::digit(a), Equal, Value::digit(b));
                Claim::joined(Claim::All, pairs.map(same).collect())
            }
            Of => {
                let at = *outer(rest, &[And, To]).first()?;
                let (low, high) = (self.value(&rest[..at])?, self.value(&rest[at + 1..])?);
                (first.shade == Shade::Between || rest[at].word == To).then_some(())?;
                let (above, below) = match rest[at].word == To || self.is_loose() {
                    true => (Relation::AtLeast, Relation::AtMost),
                    false => (Relation::Greater, Relation::Less),
                };
                let (Value::Number(from), Value::Number(to)) = (&low, &high) else { return None };
                let bounds = [
                    Claim::Compare(own(), above, low.clone()),
                    Claim::Compare(own(), below, high.clone()),
                ];
                (from < to).then(|| Claim::All(bounds.into()))
            }
            _ => None,
        }
    }

    /// A claim for each in a list: "of 3 and 5", "than the other digits", "by 2 or 7".
    fn against(&self, list: Tokens<'_>, claim: &dyn Fn(Value) -> Claim) -> Option<Claim> {
        let list = list.past(&[Than, To, Of, Both, Any, All]);
        if let Some(value) = self.value(list) {
            return Some(claim(value));
        }
        let (commas, join): (&[Word], fn(_) -> _) =
            if list.has(&[Or]) { (&[Or, Pause], Claim::Any) } else { (&[And, Pause], Claim::All) };
        Claim::joined(join, self.values(list, commas)?.into_iter().map(claim).collect())
    }

    fn compared(&self, subject: &Value, tokens: Tokens<'_>) -> Option<Claim> {
        let is = |relation, other| Claim::Compare(subject.clone(), relation, other);
        let (first, rest) = tokens.split_first()?;
        let (end, start) = tokens.split_last()?;
        let by = rest.iter().position(|token| token.shade == Shade::By);
        let is_changed =
            matches!(subject, Value::Digits(it) if it.len() > 1) && *subject != self.code();
        let other = match (first.word, by) {
            // "Exceeds the last by 3", "differs from the last by 3".
            (More | Less | Different, Some(by)) => {
                let (base, by) = (rest[..by].past(&[Than]), &rest[by + 1..]);
                let base =
                    if base.is_empty() && is_changed { self.code() } else { self.value(base)? };
                if first.word == Different {
                    let gap = combined(Difference, vec![subject.clone(), base])?;
                    return Some(Claim::Compare(gap, Equal, self.value(by)?));
                }
                self.apart(base, first.word, by)?
            }
            // "Goes up by 27".
            (Plus | Minus, _) if is_changed && first.text.len() > 1 => {
                self.apart(self.code(), if first.word == Plus { More } else { Less }, rest)?
            }
            // Chinese: "than the fourth more 3".
            (Than, _) => {
                let way = rest.find(&[More, Less])?;
                let base = self.value(&rest[..way])?;
                match &rest[way + 1..] {
                    [] => return Some(is(relation(rest[way].word)?, base)),
                    by => self.apart(base, rest[way].word, by)?,
                }
            }
            (word, _) if let Some(relation) = relation(word) => {
                let same = self.against(rest, &|other| is(relation, other));
                return same.or_else(|| (word == Same).then(|| self.predicate(subject, rest))?);
            }
            _ if end.is(&[AtLeast, AtMost]) => {
                return Some(is(relation(end.word)?, self.value(start)?));
            }
            _ if end.is(&[More, Less]) && is_changed => self.apart(self.code(), end.word, start)?,
            _ => self.value(tokens)?,
        };
        Some(is(Equal, other))
    }

    /// The same of each of `wheels`, but for one that it compares them with.
    pub fn each(&self, wheels: &[usize], tokens: Tokens<'_>) -> Option<Vec<Claim>> {
        let is_named =
            |wheel: usize| tokens.iter().any(|it| it.word == Wheels && it.value == 1 << wheel);
        let others = wheels.iter().filter(|&&wheel| !is_named(wheel));
        others.map(|&wheel| self.predicate(&Value::digit(wheel), tokens)).collect()
    }

    /// What digits can only be together: "are consecutive", "add up to 9".
    pub fn joint(&self, wheels: &[usize], tokens: Tokens<'_>) -> Option<Claim> {
        let values: Vec<_> = wheels.iter().map(|&wheel| Value::digit(wheel)).collect();
        let tokens = tokens.past(&[Is, Has, In, A, All, Both]);
        let (first, rest) = tokens.split_first()?;
        let is_bare = rest.without(&[Of, To, All, Rest, Another, Number, Digit, Code]).is_empty()
            && rest.iter().all(|it| it.word != Number || it.spells(1));
        let steps = |by: &dyn Fn(&Value, &Value) -> Claim| {
            Claim::joined(Claim::All, values.windows(2).map(|it| by(&it[0], &it[1])).collect())
        };
        let follows = |low: &Value, high: &Value| {
            Claim::Compare(high.clone(), Equal, low.clone().with(Operator::Plus, Value::Number(1)))
        };
        match first.word {
            Not => Some(
                self.joint(wheels, rest)
                    .filter(|_| wheels.len() == 2 || rest.at(0, &[AddsUpTo]))?
                    .negated(),
            ),
            Same if is_bare => steps(&|a, b| Claim::Compare(a.clone(), Equal, b.clone())),
            Different if is_bare => {
                let differ =
                    |[a, b]: [usize; 2]| Claim::Compare(Value::digit(a), Unequal, Value::digit(b));
                Claim::joined(Claim::All, pairs(wheels).map(differ).collect())
            }
            Consecutive => {
                let (up, down) = (steps(&follows)?, steps(&|a, b| follows(b, a))?);
                match rest.without(&[Digit, In, And, Place])[..] {
                    [] => Some(if self.is_loose() { Claim::Any(vec![up, down]) } else { up }),
                    [way] if way.word == Ascending => Some(up),
                    [way] if way.word == Descending => Some(down),
                    _ => None,
                }
            }
            Progression if is_bare => {
                let is_midway = |it: &[Value]| {
                    let twice = Value::Number(2).with(Operator::Times, it[1].clone());
                    Claim::Compare(it[0].clone().with(Operator::Plus, it[2].clone()), Equal, twice)
                };
                Claim::joined(Claim::All, values.windows(3).map(is_midway).collect())
            }
            Different => self.predicate(&combined(Difference, values)?, rest.past(&[Than])),
            Number if rest.reads(&[Different]) => {
                self.predicate(&combined(Difference, values)?, &[*first])
            }
            AddsUpTo | Sum | Product | Difference | Average => {
                self.predicate(&combined(first.word, values)?, rest.past(&[Of, To, Sum]))
            }
            Formed => self.predicate(&Value::Digits(wheels.to_vec()), rest.past(&[A, Code])),
            _ => None,
        }
    }
}

pub fn pairs(wheels: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (1..wheels.len()).flat_map(move |end| wheels[..end].iter().map(move |&it| [it, wheels[end]]))
}
