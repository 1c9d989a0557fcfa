//! Values: "twice the sum of the first two digits", "|A - B|", "the code reversed".

use super::statement::{Reader, Tokens};
use crate::lock::formula::Operator::{self, Over};
use crate::lock::formula::{Formula, Value};
use crate::lock::read::words::word::Shade;
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::{Run, Token};

/// The indexes of those of `words` that are within no brackets or bars.
pub fn outer(tokens: Tokens<'_>, words: &[Word]) -> Vec<usize> {
    let (mut depth, mut is_barred, mut found) = (0, false, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.word {
            Bracket => depth += if matches!(token.text, "(" | "[") { 1 } else { -1 },
            Bar => is_barred = !is_barred,
            _ if depth == 0 && !is_barred && token.is(words) => found.push(index),
            _ => {}
        }
    }
    found
}

pub fn last<'t>(tokens: Tokens<'t>, words: &[Word]) -> Option<Tokens<'t>> {
    tokens.split_last().filter(|(last, _)| last.is(words)).map(|(_, rest)| rest)
}

impl Reader<'_> {
    pub fn code(&self) -> Value {
        Value::Digits((0..self.wheels).collect())
    }

    pub fn value(&self, tokens: Tokens<'_>) -> Option<Value> {
        self.work()?;
        // "Is in the code" gives no value, but "is in the tens place" does.
        (!tokens.opens(&[In, Code])).then_some(())?;
        let tokens = tokens.past(&[A, Of, In]);
        match tokens {
            [] => None,
            [only] => self.single(only),
            _ => (self.margin(tokens))
                .or_else(|| self.infix(tokens, &[Plus, Minus, Dash, More, Less]))
                .or_else(|| self.infix(tokens, &[Times, Divide]))
                .or_else(|| self.infix(tokens, &[Power]))
                .or_else(|| self.prefixed(&tokens[0], &tokens[1..]))
                .or_else(|| self.suffixed(tokens))
                .or_else(|| self.reversed(tokens)),
        }
    }

    fn single(&self, token: &Token<'_>) -> Option<Value> {
        match token.word {
            Number if token.value < u32::MAX => Some(Value::Number(token.value)),
            Wheels if token.value.is_power_of_two() => Some(Value::digit(token.value.ilog2() as _)),
            Numeral => {
                let figures = (0..8).rev().map(|place| (token.value >> (4 * place) & 15) as usize);
                Some(Value::Digits(figures.filter_map(|it| it.checked_sub(1)).collect()))
            }
            Code => Some(self.code()),
            _ => self.prefixed(token, &[]).or_else(|| self.reversed(&[*token])),
        }
    }

    /// "3 more than the first", "twice as large as the last".
    fn margin(&self, tokens: Tokens<'_>) -> Option<Value> {
        let at = *outer(tokens, &[More, Less]).first().filter(|&&at| !tokens[at].is_relation())?;
        let (by, than) = (&tokens[..at], &tokens[at + 1..]);
        // Without "than", several languages mean "plus".
        (than.at(0, &[Than]) || !by.has(&[Wheels, Code]) && than.has(&[Wheels, Code]))
            .then_some(())?;
        self.apart(self.value(than.past(&[Than]))?, tokens[at].word, by)
    }

    /// `base`, made `More` or `Less` by a difference or a factor.
    pub fn apart(&self, base: Value, way: Word, by: Tokens<'_>) -> Option<Value> {
        let by = last(by, &[Of]).unwrap_or(by);
        Some(match (self.factor(by.past(&[In])), way) {
            (Some(factor), More) => factor.with(Operator::Times, base),
            (Some(factor), _) => base.with(Over, factor),
            (None, More) => base.with(Operator::Plus, self.value(by)?),
            (None, _) => base.with(Operator::Minus, self.value(by)?),
        })
    }

    fn factor(&self, tokens: Tokens<'_>) -> Option<Value> {
        Some(Value::Number(match tokens {
            [only] if only.word == Twice => 2,
            [only] if only.word == Thrice => only.value,
            [number, _] if tokens.reads(&[Number, Times]) => number.value,
            _ => return None,
        }))
    }

    fn infix(&self, tokens: Tokens<'_>, operators: &[Word]) -> Option<Value> {
        outer(tokens, operators).into_iter().rev().find_map(|at| {
            let (left, right) = (&tokens[..at], &tokens[at + 1..]);
            let operator = match tokens[at].word {
                More | Less if tokens[at].is_relation() || !right.reads(&[Number]) => return None,
                Plus | More => Operator::Plus,
                Times => Operator::Times,
                Divide => Over,
                Power => Operator::Power,
                _ => Operator::Minus,
            };
            let (left, right) = (self.value(left)?, right.past(&[Than]));
            // "Multiplied by itself".
            let is_own = right.reads(&[Code]) && right[0].shade == Shade::Original;
            let right = match left {
                Value::Digits(_) if is_own && operator == Operator::Times => left.clone(),
                _ => self.value(right)?,
            };
            Some(left.with(operator, right))
        })
    }

    fn prefixed(&self, first: &Token<'_>, rest: Tokens<'_>) -> Option<Value> {
        let number = |value| Value::Number(value);
        let of = || self.value(rest.past(&[Than]));
        match first.word {
            Bracket if matches!(first.text, "(" | "[") => self.value(last(rest, &[Bracket])?),
            Bar => Some(Value::Abs(self.value(last(rest, &[Bar])?)?.into())),
            Twice | Thrice => Some(self.factor(&[*first])?.with(Operator::Times, of()?)),
            Half => Some(of()?.with(Over, number(first.value))),
            Square | Cube if rest.at(0, &[Of]) => Some(power(of()?, first.word)),
            // "2A".
            Number if rest[..].reads(&[Wheels]) && first.end() == rest[0].start => {
                Some(number(first.value).with(Operator::Times, of()?))
            }
            Subtract => {
                let from = *outer(rest, &[Of]).last()?;
                Some(self.value(&rest[from..])?.with(Operator::Minus, self.value(&rest[..from])?))
            }
            Code | Formed
                if rest.has(&[Wheels]) && (first.word == Formed || rest.at(0, &[Formed])) =>
            {
                Some(Value::Digits(self.group(rest.past(&[Formed, Than]))?))
            }
            Code if rest.reads(&[Formed, Digit]) => Some(self.code()),
            // "The number of odd digits".
            Code if rest.at(0, &[Of]) => {
                Some(Value::Count(self.each(&self.all(), last(&rest[1..], &[Digit])?)?))
            }
            Largest | Smallest => self.extreme(first.word, rest),
            _ => self.gathered(first, rest),
        }
    }

    /// "A and B added together", "A squared", and the Chinese "A's two times".
    fn suffixed(&self, tokens: Tokens<'_>) -> Option<Value> {
        let (end, rest) = tokens.split_last()?;
        match end.word {
            Square | Cube => Some(power(self.value(rest)?, end.word)),
            Half => Some(self.value(rest)?.with(Over, Value::Number(end.value))),
            Twice | Thrice | Times => {
                let (base, factor) = tokens.split_at(rest.len() - usize::from(end.word == Times));
                Some(self.factor(factor)?.with(Operator::Times, self.value(base)?))
            }
            _ => self.gathered(end, rest),
        }
    }

    /// The sum, product, difference or average of a list, or else of the digits under discussion.
    pub fn gathered(&self, how: &Token<'_>, list: Tokens<'_>) -> Option<Value> {
        how.is(&[Sum, Product, Difference, Average]).then_some(())?;
        let list = last(list, &[how.word, Sum]).unwrap_or(list);
        let values = match list.past(&[Of, In]) {
            [] if list.has(&[Of]) => return None,
            [] => self.topic_digits().into_iter().map(Value::digit).collect(),
            [code] if code.word == Code => self.all().into_iter().map(Value::digit).collect(),
            list => self.values(list, &[And, Pause, To, Than, Plus])?,
        };
        combined(how.word, values)
    }

    /// The values in a list, where "the last two digits" are two.
    pub fn values(&self, list: Tokens<'_>, commas: &[Word]) -> Option<Vec<Value>> {
        self.work()?;
        if let Some(group) = self.group(list) {
            return Some(group.into_iter().map(Value::digit).collect());
        }
        let parted = outer(list, commas).into_iter().find_map(|at| {
            let (left, right) = (&list[..at], list[at + 1..].past(commas).past(&[Than]));
            Some([self.values(left, commas)?, self.values(right, commas)?].concat())
        });
        parted.or_else(|| Some(vec![self.value(list)?]))
    }

    /// The wheels in "the first and last digits" or "all my digits".
    pub fn group(&self, tokens: Tokens<'_>) -> Option<Vec<usize>> {
        let tokens = tokens.past(&[Of, In, All, Both, Any]);
        let is_all = |it: &Token<'_>| it.word == Number && it.value as usize == self.wheels;
        let tokens = &tokens[usize::from(tokens.first().is_some_and(is_all) && tokens.len() > 1)..];
        if tokens.past(&[Of, In]).reads(&[Digit]) {
            return Some(self.all());
        }
        let mut group = Vec::new();
        for token in tokens.iter().filter(|token| !token.is(&[And, Pause, In])) {
            (token.word == Wheels).then_some(())?;
            group.extend((0..self.wheels).filter(|wheel| token.value >> wheel & 1 == 1));
        }
        let is_list = tokens.at(0, &[Wheels]) && tokens.before(tokens.len(), &[Wheels]);
        is_list.then_some(group)
    }

    /// "The largest digit" is the code's, but "the largest even digit" is 8.
    fn extreme(&self, way: Word, rest: Tokens<'_>) -> Option<Value> {
        if let Some(group) = if rest.is_empty() { Some(self.all()) } else { self.group(rest) } {
            let join = if way == Largest { Value::Greatest } else { Value::Least };
            return Some(join(group.into_iter().map(Value::digit).collect()));
        }
        let sorts = rest.without(&[Digit, Code, Number, May]);
        rest.iter().all(|it| it.word != Number || it.value == 1).then_some(())?;
        let sort = match sorts.is_empty() {
            true => None,
            false => Some(Formula::new(self.predicate(&Value::digit(0), &sorts)?).ok()?),
        };
        let fits = |digit: &u32| sort.as_ref().is_none_or(|sort| sort.holds((*digit).into()));
        // Whether 0 counts is a matter of taste.
        let least = u32::from(way == Smallest && fits(&0) && self.is_loose());
        let mut fitting = (least..10).filter(fits);
        if way == Largest { fitting.next_back() } else { fitting.next() }.map(Value::Number)
    }

    /// "The number formed by reversing its digits", "the code with the first and last swapped".
    fn reversed(&self, tokens: Tokens<'_>) -> Option<Value> {
        let turn = tokens.iter().find(|it| it.word == Reverse || it.shade == Shade::Swap)?;
        // "… is its reverse" is a claim, but "if it is reversed" and "its digits are" name a value.
        let lead = &tokens[..tokens.find(&[Is]).unwrap_or(0)];
        (lead.is_empty() || lead.has(&[If, Digit, Wheels, Formed])).then_some(())?;
        let rest = tokens.without(&[turn.word, Code, Formed, Of, In, Place, Than, If, Is]);
        let moved = if rest.is_empty() { self.all() } else { self.group(rest.past(&[And]))? };
        (moved.len() == 2 || moved.len() == self.wheels && (turn.shade != Shade::Swap))
            .then_some(())?;
        let mut order = self.all();
        moved.iter().zip(moved.iter().rev()).for_each(|(&to, &from)| order[to] = from);
        Some(Value::Digits(order))
    }
}

fn power(base: Value, word: Word) -> Value {
    base.with(Operator::Power, Value::Number(if word == Square { 2 } else { 3 }))
}

pub fn combined(how: Word, values: Vec<Value>) -> Option<Value> {
    let count = Some(values.len()).filter(|&count| count > 1)?;
    match how {
        Product => Value::joined(Operator::Times, values),
        Difference if count == 2 => {
            Some(Value::Abs(Value::joined(Operator::Minus, values)?.into()))
        }
        Difference => None,
        Average => Some(combined(Sum, values)?.with(Over, Value::Number(count as u32))),
        _ => Value::joined(Operator::Plus, values),
    }
}
