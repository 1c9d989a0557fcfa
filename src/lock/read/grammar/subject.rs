//! A plain sentence: its subject, and how what is said falls on one digit, on each or on so many.

use super::predicate::{pairs, relation};
use super::statement::{Reader, Subject, Tokens};
use crate::lock::formula::Relation::{self, Equal};
use crate::lock::formula::{Claim, Value};
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{SORTS, Shade};
use crate::lock::read::words::{Run, Token};

impl Reader<'_> {
    /// A subject and what is said of it.
    pub fn plain(&self, tokens: Tokens<'_>) -> Option<Claim> {
        (0..tokens.len()).find_map(|at| {
            let (named, said) = tokens.split_at(at);
            let is_verb = said.at(0, VERBS) || said.at(0, SORTS) && said.len() == 1
                // "Digit sum 12", but not "the sum of the first two is…".
                || named.before(at, &[Sum]) && !said[..said.find(&[Is]).unwrap_or(0)].has(&[Wheels])
                // Russian has no "is".
                || said.has(&[More, Less]) && said.at(0, &[In, Number, Thrice, Twice]) && at > 0;
            // "9 more than the code" is a subject, and compares nothing.
            let is_margin =
                named.reads(&[Number]) && said.at(0, &[More, Less]) && !said[0].is_relation();
            let subject = (is_verb && !is_margin).then(|| self.subject(named, said))??;
            let claim = self.said_of(&subject, said)?;
            // After "the sum is 9", "it" may still be the code.
            let is_topic =
                named.has(&[Wheels, Code, Digit]) && !matches!(subject, Subject::Count(..));
            if is_topic {
                self.topic.replace(Some(subject));
            }
            Some(claim)
        })
    }

    fn subject(&self, named: Tokens<'_>, said: Tokens<'_>) -> Option<Subject> {
        if named.is_empty() {
            let topic = self.topic.borrow().clone();
            let is_plural = said[0].lead == Shade::They || said.past(&[Not, Is]).at(0, &[AddsUpTo]);
            return match topic {
                _ if said.past(&[Is, A]).reads(&[Code]) => None,
                _ if is_plural => Some(Subject::Each(self.topic_digits())),
                _ if !said.at(0, &[Is, Has, Not, No, Starts, Ends, Multiple, Palindrome]) => None,
                // After a digit, "it" may be that digit or the code.
                Some(Subject::One(value))
                    if said[0].lead != Shade::Me
                        && !said.has(&[Has, Starts, Ends])
                        && (said[0].lead != Shade::It
                            || value == self.code()
                            || said.has(&[Wheels])
                            || self.is_loose()) =>
                {
                    Some(Subject::One(value))
                }
                _ => Some(Subject::One(self.code())),
            };
        }
        if named.past(&[All, Both]).is_empty() {
            return Some(Subject::Each(self.topic_digits()));
        } else if let Some(value) = self.value(named) {
            // In "one is twice the first", "one" is some digit.
            return (named.len() > 1 || named[0].word != Number || named[0].figures() > 0)
                .then_some(Subject::One(value));
        }
        if let Some(wheels) = self.group(named) {
            return Some(Subject::Each(wheels));
        }
        let (relation, count, rest) = self.amount(named)?;
        let wheels = if rest.is_empty() && named.has(&[All, Only, No]) {
            self.all()
        } else {
            self.group(rest)?
        };
        Some(Subject::Count(relation, count, wheels))
    }

    /// "At least two", "no", "a", and what follows.
    pub fn amount<'t>(&self, tokens: Tokens<'t>) -> Option<(Option<Relation>, u32, Tokens<'t>)> {
        let first = tokens.first()?;
        let (relation, rest) = match first.word {
            No => return Some((Some(Equal), 0, &tokens[1..])),
            A | Any => return Some((Some(Relation::AtLeast), 1, &tokens[1..])),
            Only => (Some(Equal), &tokens[1..]),
            Number => ((first.lead == Shade::Exactly).then_some(Equal), tokens),
            word => (Some(relation(word).filter(|_| word != Is)?), tokens[1..].past(&[Than])),
        };
        let count =
            rest.first().filter(|it| it.word == Number && it.value as usize <= self.wheels)?;
        Some((relation, count.value, rest[1..].past(&[Only])))
    }

    pub fn counted(&self, claims: Vec<Claim>, relation: Option<Relation>, count: u32) -> Claim {
        let is_loose = || count > 0 && (count as usize) < claims.len() && self.is_loose();
        let relation =
            relation.unwrap_or_else(|| if is_loose() { Relation::AtLeast } else { Equal });
        Claim::Compare(Value::Count(claims), relation, Value::Number(count))
    }

    fn said_of(&self, subject: &Subject, said: Tokens<'_>) -> Option<Claim> {
        match subject {
            Subject::One(value)
                if *value == self.code() && said.past(&[Not, No]).at(0, &[Has, Starts, Ends])
                    || said.at(0, &[No]) && *value == self.code() =>
            {
                self.having(said)
            }
            // Of one place, "has" means "is": "the tens place holds a zero".
            Subject::One(value @ Value::Digits(it)) if it.len() == 1 && said.at(0, &[Has]) => {
                self.predicate(value, &said[1..])
            }
            Subject::One(_) if said.at(0, &[Sum, Product, Formed]) => None,
            Subject::One(value) => self
                .predicate(value, said.past(&[AddsUpTo]))
                .filter(|_| !said.at(0, &[AddsUpTo]) || !matches!(value, Value::Digits(_))),
            Subject::Each(wheels) => {
                self.joint(wheels, said).or_else(|| self.of_each(wheels, said))
            }
            Subject::Count(relation, count, wheels) => {
                let (claims, count) = self.of_so_many(*count, wheels, said)?;
                Some(self.counted(claims, *relation, count))
            }
        }
    }

    /// The claims to count, and how many of them hold. Words that compare digits count pairs.
    fn of_so_many(
        &self,
        count: u32,
        wheels: &[usize],
        said: Tokens<'_>,
    ) -> Option<(Vec<Claim>, u32)> {
        // "One digit is twice another".
        if let Some(at) = said.find(&[Another]).filter(|_| count < 2) {
            let other = [Token::implied(Wheels, 0)];
            let said = [&said[..at], &other, said[at + 1..].past(&[Digit])].concat();
            let both_ways = pairs(wheels).flat_map(|[a, b]| [[a, b], [b, a]]);
            let claims = both_ways.map(|[own, other]| self.beside(own, other, &said));
            return Some((claims.collect::<Option<_>>()?, count));
        }
        // "Two digits are the same".
        if count == 2 && self.joint(&[0, 1], said).is_some() {
            let claims = pairs(wheels).map(|pair| self.joint(&pair, said));
            return Some((claims.collect::<Option<_>>()?, 1));
        }
        Some((self.each(wheels, said)?, count))
    }

    fn of_each(&self, wheels: &[usize], said: Tokens<'_>) -> Option<Claim> {
        let rest = said.past(&[Is, Not]);
        let is_run = wheels.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        // Digits are read as one number if no single digit could be meant: "are 25", "are a square".
        let is_number = rest.at(0, &[A])
            || rest.iter().any(|it| it.word == Number && it.value > 9 || it.figures() > 1);
        let claims = match said.split_last()? {
            // "The first and last make 9", but "the last two make 25".
            _ if said.reads(&[Is, Number])
                && said[0].shade == Shade::Outcome
                && (!is_run || wheels.len() == self.wheels) =>
            {
                return self.joint(wheels, &[Token::implied(Sum, 0), said[1]]);
            }
            _ if is_number && rest.past(&[Multiple, Factor, Of]).len() < rest.len() => return None,
            _ if is_number => {
                return self
                    .predicate(&Value::Digits(wheels.to_vec()), said)
                    .filter(|_| is_run && wheels.len() < self.wheels);
            }
            (end, start) if end.word == Previous => {
                let said = [start, &[Token::implied(Than, 0), Token::implied(Wheels, 0)]].concat();
                wheels
                    .windows(2)
                    .map(|it| self.beside(it[1], it[0], &said))
                    .collect::<Option<_>>()?
            }
            // "Are not all odd", or "are greater than the last two", could be either.
            _ if said.has_pair(&[Not], &[All, Both])
                || said.iter().any(|it| it.word == Wheels && !it.value.is_power_of_two()) =>
            {
                return None;
            }
            // A longer verb than "are" could mean their sum or each of them: "the first two make 9".
            _ if said.reads(&[Is, Number]) && said[0].text.len() > 3 => return None,
            _ => self.each(wheels, &said.without(&[All]))?,
        };
        Claim::joined(Claim::All, claims)
    }

    /// `said` of one wheel, with another in its empty `Wheels`.
    fn beside(&self, own: usize, other: usize, said: Tokens<'_>) -> Option<Claim> {
        let mut said = said.to_vec();
        said.iter_mut()
            .filter(|it| it.word == Wheels && it.value == 0)
            .for_each(|it| it.value = 1 << other);
        self.predicate(&Value::digit(own), &said)
    }
}

#[rustfmt::skip]
const VERBS: &[Word] = &[
    Is, Colon, Not, No, Has, Starts, Ends, AddsUpTo, Sum, Product, Formed, Than, Same, Different,
    More, Less, AtLeast, AtMost, Multiple, Factor, Palindrome,
];
