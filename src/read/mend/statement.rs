//! A statement about the code, tapped in key by key in the order in which it is said.
//!
//! ```text
//! 1st  +  3rd  =  9            The first and third digits add up to 9.
//! code  multiple-of  7         The code is a multiple of 7.
//! 2  digits-are  even          Exactly two digits are even.
//! ```

use self::Sign::*;
use super::recognised::keys_in;
use crate::lock::formula::{Claim, Operator, Relation, Sort, Value};
use crate::lock::{Clue, Direction, Lock};
use crate::read::riddle::simplify;

/// One tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Wheel(usize),
    /// A figure of a number, or a symbol of the lock.
    Symbol(char),
    Sign(Sign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Sign {
    Sum, Product, Code, Reversed, Largest, Smallest,
    Plus, Minus, Times, Over, Difference, Squared, Open, Close,
    Equal, Unequal, Less, Greater, AtMost, AtLeast,
    Not, Odd, Even, Prime, Square, MultipleOf,
    EveryDigit, DigitsAre, Or, If, Then,
    Contains, Lacks, AllDifferent, Rising, Falling,
}

/// What some keys come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Whole(Vec<Clue>),
    /// More keys can make it whole.
    Unfinished,
    /// No more can.
    Impossible,
}

use Statement::{Impossible, Unfinished};

/// No clue needs as many.
const MAX_KEYS: usize = 40;

impl Statement {
    pub fn of(lock: &Lock, keys: &[Key]) -> Self {
        let mut parser = Parser { lock, rest: keys };
        match (keys.len() <= MAX_KEYS).then(|| parser.clues()) {
            Some(Ok(clues)) if parser.rest.is_empty() => Self::Whole(clues),
            Some(Err(Unfinished)) if parser.rest.is_empty() => Unfinished,
            _ => Impossible,
        }
    }

    /// The keys, without each that cannot follow those before it.
    pub fn possible_keys(lock: &Lock, keys: &[Key]) -> Vec<Key> {
        let mut kept = Vec::new();
        for &key in keys {
            kept.push(key);
            if Self::of(lock, &kept) == Impossible {
                kept.pop();
            }
        }
        kept
    }

    /// A start from the words that are known in a `text` that was not read. It is never whole, since
    /// the words that were not known may turn its sense.
    pub fn start_from(lock: &Lock, text: &str) -> Vec<Key> {
        let mut keys = Self::possible_keys(lock, &keys_in(lock, text));
        while matches!(Self::of(lock, &keys), Self::Whole(_)) {
            keys.pop();
        }
        keys
    }
}

struct Parser<'a> {
    lock: &'a Lock,
    rest: &'a [Key],
}

/// The error is `Unfinished` or `Impossible`.
type Parsed<T> = Result<T, Statement>;

impl Parser<'_> {
    fn next(&mut self) -> Parsed<Key> {
        self.rest.split_off_first().copied().ok_or(Unfinished)
    }

    /// Takes the next key if it is one of these signs, and gives what goes with that.
    fn one_of<T: Copy>(&mut self, signs: &[(Sign, T)]) -> Option<T> {
        let next = self.rest.first()?;
        let &(_, meaning) = signs.iter().find(|(sign, _)| Key::Sign(*sign) == *next)?;
        self.rest = &self.rest[1..];
        Some(meaning)
    }

    fn takes(&mut self, sign: Sign) -> bool {
        self.one_of(&[(sign, ())]).is_some()
    }

    fn expect(&mut self, sign: Sign) -> Parsed<()> {
        if self.next()? == Key::Sign(sign) { Ok(()) } else { Err(Impossible) }
    }

    fn wheels(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        0..self.lock.wheels()
    }

    fn clues(&mut self) -> Parsed<Vec<Clue>> {
        let directions = [(Rising, Direction::Ascending), (Falling, Direction::Descending)];
        if let Some(holds) = self.one_of(&[(Contains, true), (Lacks, false)]) {
            let Key::Symbol(symbol) = self.next()? else { return Err(Impossible) };
            let symbol = self.lock.alphabet().symbol(symbol).ok_or(Impossible)?;
            Ok(vec![Clue::Has { symbol, holds }])
        } else if let Some(direction) = self.one_of(&directions) {
            Ok(vec![Clue::Order { direction, holds: true }])
        } else if self.takes(AllDifferent) {
            Ok(vec![Clue::Distinct { count: self.lock.wheels() as u8 }])
        } else if self.lock.alphabet().is_numeric() {
            let is_of_all = self.rest.contains(&Key::Sign(Sum));
            let clues = simplify::clues(self.lock, self.claim()?, is_of_all);
            // So far it speaks of no wheel, or says nothing.
            clues.filter(|clues| !clues.is_empty()).ok_or(Unfinished)
        } else {
            Err(Unfinished)
        }
    }

    fn claim(&mut self) -> Parsed<Claim> {
        if self.takes(If) {
            let condition = self.simple_claim()?;
            self.expect(Then)?;
            return Ok(Claim::If(Box::new([condition, self.simple_claim()?])));
        }
        let mut options = vec![self.simple_claim()?];
        while self.takes(Or) {
            options.push(self.simple_claim()?);
        }
        Claim::joined(Claim::Any, options).ok_or(Impossible)
    }

    fn simple_claim(&mut self) -> Parsed<Claim> {
        if self.takes(EveryDigit) {
            return self.of_each_digit().map(Claim::All);
        }
        let bound = self.one_of(&[(AtLeast, Relation::AtLeast), (AtMost, Relation::AtMost)]);
        let subject = if bound.is_some() { self.number()? } else { self.value()? };
        if bound.is_some() {
            self.expect(DigitsAre)?;
        } else if !matches!(subject, Value::Number(_)) || !self.takes(DigitsAre) {
            return self.said_of(subject);
        }
        let count = Value::Count(self.of_each_digit()?);
        Ok(Claim::Compare(count, bound.unwrap_or(Relation::Equal), subject))
    }

    /// The same keys, said of one wheel after another.
    fn of_each_digit(&mut self) -> Parsed<Vec<Claim>> {
        let (keys, wheels) = (self.rest, self.wheels());
        let of_wheel = |wheel| {
            self.rest = keys;
            self.said_of(Value::digit(wheel))
        };
        wheels.map(of_wheel).collect()
    }

    fn said_of(&mut self, subject: Value) -> Parsed<Claim> {
        let relations = [
            (Equal, Relation::Equal),
            (Unequal, Relation::Unequal),
            (Less, Relation::Less),
            (Greater, Relation::Greater),
            (AtMost, Relation::AtMost),
            (AtLeast, Relation::AtLeast),
        ];
        let sorts =
            [(Odd, Sort::Odd), (Even, Sort::Even), (Prime, Sort::Prime), (Square, Sort::Square)];
        if let Some(relation) = self.one_of(&relations) {
            return Ok(Claim::Compare(subject, relation, self.value()?));
        }
        let is_denied = self.takes(Not);
        let claim = match self.one_of(&sorts) {
            Some(sort) => Claim::Is(subject, sort),
            None => {
                self.expect(MultipleOf)?;
                Claim::Multiple(subject, self.value()?)
            }
        };
        Ok(if is_denied { claim.negated() } else { claim })
    }

    fn value(&mut self) -> Parsed<Value> {
        let operators = [(Plus, Operator::Plus), (Minus, Operator::Minus)];
        let mut value = self.term()?;
        loop {
            if let Some(operator) = self.one_of(&operators) {
                value = value.with(operator, self.term()?);
            } else if self.takes(Difference) {
                value = Value::Abs(Box::new(value.with(Operator::Minus, self.term()?)));
            } else {
                return Ok(value);
            }
        }
    }

    fn term(&mut self) -> Parsed<Value> {
        let mut value = self.factor()?;
        while let Some(operator) = self.one_of(&[(Times, Operator::Times), (Over, Operator::Over)])
        {
            value = value.with(operator, self.factor()?);
        }
        Ok(value)
    }

    fn factor(&mut self) -> Parsed<Value> {
        let value = self.operand()?;
        Ok(if self.takes(Squared) { value.with(Operator::Power, Value::Number(2)) } else { value })
    }

    fn operand(&mut self) -> Parsed<Value> {
        if let Some(Key::Symbol(_)) = self.rest.first() {
            return self.number();
        }
        let digits: Vec<_> = self.wheels().map(Value::digit).collect();
        Ok(match self.next()? {
            Key::Wheel(first) => self.digits_from(first)?,
            Key::Sign(Sum) => Value::joined(Operator::Plus, digits).ok_or(Impossible)?,
            Key::Sign(Product) => Value::joined(Operator::Times, digits).ok_or(Impossible)?,
            Key::Sign(Code) => Value::Digits(self.wheels().collect()),
            Key::Sign(Reversed) => Value::Digits(self.wheels().rev().collect()),
            Key::Sign(Largest) => Value::Greatest(digits),
            Key::Sign(Smallest) => Value::Least(digits),
            Key::Sign(Open) => self.value().and_then(|inner| self.expect(Close).map(|()| inner))?,
            _ => return Err(Impossible),
        })
    }

    /// Wheels side by side are read as one number.
    fn digits_from(&mut self, first: usize) -> Parsed<Value> {
        let mut wheels = vec![first];
        while let [Key::Wheel(wheel), rest @ ..] = self.rest
            && !wheels.contains(wheel)
        {
            wheels.push(*wheel);
            self.rest = rest;
        }
        let are_on_the_lock = wheels.iter().all(|&wheel| wheel < self.lock.wheels());
        if are_on_the_lock { Ok(Value::Digits(wheels)) } else { Err(Impossible) }
    }

    fn number(&mut self) -> Parsed<Value> {
        let mut figures = String::new();
        while let [Key::Symbol(figure @ '0'..='9'), rest @ ..] = self.rest {
            figures.push(*figure);
            self.rest = rest;
        }
        match figures.parse() {
            Ok(number) => Ok(Value::Number(number)),
            Err(_) if figures.is_empty() => Err(Unfinished),
            Err(_) => Err(Impossible),
        }
    }
}
