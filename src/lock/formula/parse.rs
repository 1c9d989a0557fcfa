//! A formula from its text.

use std::str::FromStr;

use super::{Claim, Formula, MAX_DEPTH, MAX_LENGTH, Operator, Relation, Sort, Value, too_large};
use crate::common::message::Message;
use crate::common::text::excerpt;
use crate::lock::Error;
use crate::lock::model::limits::MAX_WHEELS;

/// Only what follows a bracket's end tells whether it held a value or a statement.
enum Part {
    Value(Value),
    Claim(Claim),
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_LENGTH {
            return Err(too_large());
        }
        let mut parser = Parser { rest: text.trim(), depth: 0 };
        let claim = parser.claim()?;
        parser.expect("")?;
        Self::new(claim)
    }
}

impl Formula {
    /// A typed line that is a formula with a negative value, such as `A - B = -2`. Among words, a
    /// dash before a number may be mere punctuation, but here it can only be a sign.
    pub(crate) fn signed(line: &str) -> Option<Self> {
        let line = line.trim_end_matches('.').replace(['−', '–'], "-");
        let formula: Self = line.contains('-').then(|| line.parse().ok())??;
        formula.to_string().replace(" - ", "").contains('-').then_some(formula)
    }
}

impl<'a> Parser<'a> {
    /// The next word, number or sign.
    fn peek(&self) -> &'a str {
        let run =
            |test: fn(char) -> bool| self.rest.find(|it| !test(it)).unwrap_or(self.rest.len());
        let longest = run(char::is_alphanumeric).max(run(|it| "=!<>".contains(it)));
        &self.rest[..longest.max(self.rest.chars().next().map_or(0, char::len_utf8))]
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    fn takes(&mut self, token: &str) -> bool {
        self.peek() == token && self.take() == token
    }

    fn expect(&mut self, token: &str) -> Result<(), Error> {
        match token {
            _ if self.takes(token) => Ok(()),
            "" => Err(self.lacks(message!("bad-formula-needs-end"))),
            _ => Err(self.lacks(message!("bad-formula-needs-sign", sign = token))),
        }
    }

    fn lacks(&self, wanted: Message) -> Error {
        Error::formula(wanted.with("ended", self.rest.is_empty()).with("rest", excerpt(self.rest)))
    }

    fn claim(&mut self) -> Result<Claim, Error> {
        self.logic().and_then(|part| self.as_claim(part))
    }

    fn value(&mut self, rank: u8) -> Result<Value, Error> {
        self.arithmetic(rank).and_then(|part| self.as_value(part))
    }

    fn as_claim(&self, part: Part) -> Result<Claim, Error> {
        if let Part::Claim(claim) = part {
            Ok(claim)
        } else {
            Err(self.lacks(message!("bad-formula-needs-comparison")))
        }
    }

    fn as_value(&self, part: Part) -> Result<Value, Error> {
        if let Part::Value(value) = part {
            Ok(value)
        } else {
            Err(self.lacks(message!("bad-formula-needs-value")))
        }
    }

    /// Every way in which the parser calls itself comes through here.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.depth += 1;
        let parsed = if self.depth > 4 * MAX_DEPTH { Err(too_large()) } else { parse(self) };
        self.depth -= 1;
        parsed
    }

    fn logic(&mut self) -> Result<Part, Error> {
        if !self.takes("if") {
            return self
                .joined("or", Claim::Any, |own| own.joined("and", Claim::All, Self::comparison));
        }
        let condition = self.nested(Self::claim)?;
        self.expect("then")?;
        Ok(Part::Claim(Claim::If(Box::new([condition, self.nested(Self::claim)?]))))
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Claim>) -> Claim,
        part: fn(&mut Self) -> Result<Part, Error>,
    ) -> Result<Part, Error> {
        let first = part(self)?;
        if self.peek() != word {
            return Ok(first);
        }
        let mut claims = vec![self.as_claim(first)?];
        while self.takes(word) {
            claims.push(part(self).and_then(|it| self.as_claim(it))?);
        }
        Ok(Part::Claim(join(claims)))
    }

    fn comparison(&mut self) -> Result<Part, Error> {
        if self.takes("not") {
            let denied = self.nested(Self::comparison)?;
            return Ok(Part::Claim(Claim::Not(self.as_claim(denied)?.into())));
        }
        let left = self.arithmetic(1)?;
        let Some(relation) = Relation::spelled(self.peek()) else { return Ok(left) };
        let left = self.as_value(left)?;
        self.take();
        Ok(Part::Claim(Claim::Compare(left, relation, self.value(1)?)))
    }

    /// Takes operators of at least this rank.
    fn arithmetic(&mut self, rank: u8) -> Result<Part, Error> {
        let mut left = self.nested(Self::operand)?;
        while let Some(operator) = Operator::spelled(self.peek()).filter(|it| it.rank() >= rank) {
            let value = self.as_value(left)?;
            self.take();
            // Powers bind from the right.
            let next = operator.rank() + u8::from(operator != Operator::Power);
            left = Part::Value(value.with(operator, self.nested(|own| own.value(next))?));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Part, Error> {
        let (start, token) = (*self, self.take());
        let wheel =
            |letter: u8| Some(usize::from(letter.wrapping_sub(b'A'))).filter(|&it| it < MAX_WHEELS);
        let wheels: Option<Vec<_>> = token.bytes().map(wheel).collect();
        Ok(match (token, token.parse(), wheels) {
            (_, Ok(number), _) => Part::Value(Value::Number(number)),
            (.., Some(wheels)) if (1..=MAX_WHEELS).contains(&wheels.len()) => {
                Part::Value(Value::Digits(wheels))
            }
            ("(", ..) => self.logic().and_then(|inner| self.expect(")").map(|()| inner))?,
            // A power binds first: -A ^ 2 is -(A ^ 2).
            ("-", ..) => Part::Value(Value::Negative(self.value(Operator::Power.rank())?.into())),
            ("count", ..) => Part::Value(Value::Count(self.arguments(Self::claim)?)),
            ("min", ..) => Part::Value(Value::Least(self.arguments(|own| own.value(1))?)),
            ("max", ..) => Part::Value(Value::Greatest(self.arguments(|own| own.value(1))?)),
            ("abs", ..) => self.values().map(|[value]| Part::Value(Value::Abs(value.into())))?,
            ("multiple", ..) => {
                self.values().map(|[value, of]| Part::Claim(Claim::Multiple(value, of)))?
            }
            _ => {
                let lacking = || start.lacks(message!("bad-formula-needs-operand"));
                let sort = Sort::spelled(token).ok_or_else(lacking)?;
                self.values().map(|[value]| Part::Claim(Claim::Is(value, sort)))?
            }
        })
    }

    fn values<const COUNT: usize>(&mut self) -> Result<[Value; COUNT], Error> {
        let values = self.arguments(|own| own.value(1))?;
        values
            .try_into()
            .map_err(|_| self.lacks(message!("bad-formula-needs-values", count = COUNT)))
    }

    fn arguments<T>(
        &mut self,
        argument: fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.expect("(")?;
        let mut arguments = vec![argument(self)?];
        while self.takes(",") {
            arguments.push(argument(self)?);
        }
        self.expect(")").map(|()| arguments)
    }
}
