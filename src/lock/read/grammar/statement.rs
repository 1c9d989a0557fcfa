//! A statement of arithmetic, read from the top down. Every word, sign and number must find a part
//! in it, or it is not read.

use std::cell::{Cell, RefCell};

use super::Sense;
use super::operand::outer;
use super::predicate::{pairs, relation};
use crate::lock::formula::Relation::{self, Equal};
use crate::lock::formula::{Claim, Operator, Value};
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{SORTS, Shade};
use crate::lock::read::words::{Run, Token};

pub type Tokens<'t> = &'t [Token<'t>];

/// How many parts of one line may be tried. A line that needs more is no sentence.
const MOST_WORK: u32 = 20_000;

/// What "it" or "they" would mean next.
#[derive(Clone)]
pub enum Subject {
    One(Value),
    Each(Vec<usize>),
    /// So many of these wheels, exactly unless the words leave it open.
    Count(Option<Relation>, u32, Vec<usize>),
}

/// Reads the statements of one line.
pub struct Reader<'l> {
    pub lock: &'l crate::lock::Lock,
    pub wheels: usize,
    sense: Sense,
    work: Cell<u32>,
    /// Whether the sense made a difference.
    pub is_open: Cell<bool>,
    pub topic: RefCell<Option<Subject>>,
}

impl<'l> Reader<'l> {
    pub fn new(lock: &'l crate::lock::Lock, sense: Sense) -> Self {
        let (work, is_open, topic) = Default::default();
        Self { lock, wheels: lock.wheels(), sense, work, is_open, topic }
    }

    pub fn work(&self) -> Option<()> {
        (self.work.replace(self.work.get().saturating_add(1)) < MOST_WORK).then_some(())
    }

    pub fn is_loose(&self) -> bool {
        self.is_open.set(true);
        self.sense == Sense::Loose
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.wheels).collect()
    }

    pub fn topic_digits(&self) -> Vec<usize> {
        if let Some(Subject::Each(wheels)) = &*self.topic.borrow() {
            wheels.clone()
        } else {
            self.all()
        }
    }

    pub fn claim(&self, tokens: Tokens<'_>) -> Option<Claim> {
        self.work()?;
        let tokens = tokens.past(&[Any, Pause]);
        if tokens.has(&[Nearest]) {
            return self.rounded(tokens);
        } else if let Some(at) = tokens.find(&[If]) {
            return self
                .conditional(&tokens[..at], &tokens[at + 1..])
                .or_else(|| self.plain(tokens));
        }
        // "On reversing its digits, …"
        let deed = tokens.past(&[In]);
        let as_deed = || deed.at(0, &[Reverse]).then(|| self.conditional(&[], deed))?;
        let whole = self.chain(tokens).or_else(|| self.plain(tokens)).or_else(as_deed);
        whole.or_else(|| self.of_pairs(tokens)).or_else(|| {
            outer(tokens, &[Or]).into_iter().find_map(|at| {
                let left = &tokens[..at - usize::from(tokens.before(at, &[Pause]))];
                Some(Claim::Any(vec![self.plain(left)?, self.claim(&tokens[at + 1..])?]))
            })
        })
    }

    /// "If … then …", in either order. The condition may be something to do to the code.
    fn conditional(&self, before: Tokens<'_>, after: Tokens<'_>) -> Option<Claim> {
        let both = |condition: Tokens<'_>, result: Tokens<'_>| {
            self.operation(condition, result).or_else(|| {
                let parts = condition.split(|token| token.word == And).map(|it| self.claim(it));
                let condition = self
                    .claim(condition)
                    .or_else(|| Claim::joined(Claim::All, parts.collect::<Option<_>>()?))?;
                Some(Claim::If(Box::new([condition, self.claim(result)?])))
            })
        };
        if !before.is_empty() {
            // "Only if" turns it round.
            let result =
                before.split_last().filter(|it| it.0.word == Pause).map_or(before, |it| it.1);
            return both(after, result).filter(|_| !before.has(&[Only]));
        }
        (1..after.len()).find_map(|at| {
            let is_joint = |token: &&Token<'_>| token.word == Pause || token.shade == Shade::Then;
            let gap = after[at..].iter().take_while(is_joint).count();
            let is_fresh = after[at].lead != Shade::Plain || after.at(at, &[Is, Label]);
            (gap > 0 || is_fresh).then(|| both(&after[..at], &after[at + gap..]))?
        })
    }

    /// "You reverse its digits", and then "the number is 27 more".
    fn operation(&self, deed: Tokens<'_>, result: Tokens<'_>) -> Option<Claim> {
        let mut deed = deed.without(&[Is]).rewritten(&[(&[Subtract, Of], &[Subtract, Of])]);
        if let Some(at) = deed.find(&[Subtract]) {
            deed[..=at].rotate_right(1);
        }
        // "If 27 is added to it".
        if deed.before(deed.len(), &[Plus, Of]) {
            deed.push(Token::implied(Code, 0));
        }
        if deed.at(0, &[Divide, Times, Plus, Minus]) {
            // "Divide it by 7", "divide the code by 7".
            let has_object = deed.at(1, &[Code, Wheels]) && deed.at(2, &[Than]);
            if has_object { deed.swap(0, 1) } else { deed.insert(0, Token::implied(Code, 0)) }
        }
        let made = self.value(&deed).or_else(|| self.in_two_steps(&deed))?;
        (!matches!(made, Value::Number(_))).then_some(())?;
        (made != self.code() && !deed.reads(&[Wheels])).then_some(())?;
        let result = result.rewritten(&[(&[Is, Label], &[Is]), (&[Code, Pause], &[Code])]);
        let result = result.past(&[Code, Label, Formed, Sum, Product, Divide, Difference, In]);
        let left_over = result.past(&[Is, Has, A]);
        if let ([first, rest @ ..], Value::Of(Operator::Over, both)) = (left_over, &made)
            && first.word == Rest
        {
            let [of, by] = (**both).clone();
            let remainder = self.value(rest.past(&[Is]))?;
            return Some(Claim::Multiple(of.with(Operator::Minus, remainder), by));
        }
        match result.has(&[Digit, Reverse]) && !result.at(0, &[Is]) {
            true => Some(Claim::Compare(
                made,
                Equal,
                self.value(result).filter(|it| matches!(it, Value::Digits(_)))?,
            )),
            false => self.predicate(&made, result),
        }
    }

    /// "Reverse its digits and add the result to it".
    fn in_two_steps(&self, deed: Tokens<'_>) -> Option<Value> {
        let (first, second) = deed.split_at(deed.find(&[And])?);
        let Value::Digits(wheels) = self.value(first)? else { return None };
        let mut second = second[1..].to_vec();
        let outcome = second.iter_mut().find(|it| it.shade == Shade::Outcome)?;
        *outcome =
            Token::implied(Numeral, wheels.iter().fold(0, |all, &it| all << 4 | (it as u32 + 1)));
        self.value(&second)
    }

    /// "Three pairs of digits add up to 11".
    fn of_pairs(&self, tokens: Tokens<'_>) -> Option<Claim> {
        let (relation, count, rest) = self.amount(tokens).filter(|it| it.2.at(0, &[Pair]))?;
        let (all, said) = (self.all(), rest[1..].past(&[Of, Digit]));
        let claims = pairs(&all).map(|pair| self.joint(&pair, said)).collect::<Option<_>>()?;
        Some(self.counted(claims, relation, count))
    }

    /// "To the nearest ten I am 470".
    fn rounded(&self, tokens: Tokens<'_>) -> Option<Claim> {
        let core = tokens.without(&[Round, If, Is, To, Code, Pause, Label, In]);
        let is_plain = core.reads(&[Nearest, Number]) || core.reads(&[Number, Nearest]);
        let of = |word| core.find(&[word]).map(|at| core[at].value);
        let (unit, about) = (of(Nearest)?, of(Number)?);
        let is = |relation, bound| Claim::Compare(self.code(), relation, Value::Number(bound));
        let (low, high) = (about.saturating_sub(unit / 2), about.checked_add(unit / 2)?);
        is_plain.then(|| Claim::All(vec![is(Relation::AtLeast, low), is(Relation::Less, high)]))
    }

    /// "A < B < C".
    fn chain(&self, tokens: Tokens<'_>) -> Option<Claim> {
        let signs = tokens.iter().filter(|token| token.is_relation());
        let sides = tokens.split(Token::is_relation).map(|side| self.value(side));
        let sides: Vec<_> = sides.collect::<Option<_>>()?;
        let link = |(sign, pair): (&Token<'_>, &[Value])| {
            Some(Claim::Compare(pair[0].clone(), relation(sign.word)?, pair[1].clone()))
        };
        Claim::joined(Claim::All, signs.zip(sides.windows(2)).map(link).collect::<Option<_>>()?)
    }

    /// A subject and what is said of it.
    fn plain(&self, tokens: Tokens<'_>) -> Option<Claim> {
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
    fn amount<'t>(&self, tokens: Tokens<'t>) -> Option<(Option<Relation>, u32, Tokens<'t>)> {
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

    fn counted(&self, claims: Vec<Claim>, relation: Option<Relation>, count: u32) -> Claim {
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
            // "The tens place holds a zero".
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
                let with = |word| {
                    said.find(&[word]).map(|at| {
                        [&said[..at], &[Token::implied(Wheels, 0)], said[at + 1..].past(&[Digit])]
                            .concat()
                    })
                };
                let (claims, count) = match with(Another) {
                    // "One digit is twice another".
                    Some(said) if *count < 2 => {
                        let both_ways = pairs(wheels).flat_map(|[a, b]| [[a, b], [b, a]]);
                        (
                            both_ways
                                .map(|[own, other]| self.beside(own, other, &said))
                                .collect::<Option<_>>()?,
                            *count,
                        )
                    }
                    // "Two digits are the same".
                    _ if *count == 2 && self.joint(&[0, 1], said).is_some() => (
                        pairs(wheels).map(|pair| self.joint(&pair, said)).collect::<Option<_>>()?,
                        1,
                    ),
                    _ => (self.each(wheels, said)?, *count),
                };
                Some(self.counted(claims, *relation, count))
            }
        }
    }

    fn of_each(&self, wheels: &[usize], said: Tokens<'_>) -> Option<Claim> {
        let rest = said.past(&[Is, Not]);
        let is_run = wheels.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        // "The last two digits are 25", "… are a square".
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
            // "The first two make 9".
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

    /// What the code has: "two 4s", "3 tens", "a 5 in the last place", "starts with 04".
    fn having(&self, said: Tokens<'_>) -> Option<Claim> {
        self.work()?;
        let (first, rest) = said.split_first()?;
        match first.word {
            Not if !rest.has(&[And]) => return Some(self.having(rest)?.negated()),
            No if rest.at(0, &[Has, Starts, Ends]) => return Some(self.having(rest)?.negated()),
            Has => return self.having(rest),
            Starts | Ends => {
                let length = if rest.past(&[A]).reads(&[Number]) {
                    rest.last()?.figures().max(1)
                } else {
                    1
                };
                let spare = self.wheels.checked_sub(length)?;
                let start = if first.word == Starts { 0 } else { spare };
                return self.predicate(
                    &Value::Digits((start..start + length).collect()),
                    &rest.rewritten(&[(&[Or, A], &[Or])]),
                );
            }
            _ => {}
        }
        let is = |wheel: &Token<'_>, what| self.predicate(&self.value(&[*wheel])?, what);
        let one = match said {
            [_, wheel] if said.reads(&[No, Wheels]) && wheel.shade == Shade::Value => {
                is(wheel, &[Token::implied(Number, 0)])
            }
            [_, wheel] if said.reads(&[Number, Wheels]) && wheel.shade == Shade::Value => {
                is(wheel, &said[..1])
            }
            [what @ .., within, wheel] if within.word == In && wheel.word == Wheels => {
                is(wheel, what)
            }
            _ if said.has(&[Sum, Product]) => self.joint(&self.all(), said.past(&[A, Digit])),
            _ => self.amount(said).and_then(|(relation, count, what)| {
                let what = what.without(&[Digit, In, Code]);
                let is_figure = what.reads(&[Number])
                    && what[0].value < 10
                    && (what[0].figures() == 1 || what[0].value != 1);
                (is_figure || what.at(0, SORTS)).then_some(())?;
                Some(self.counted(self.each(&self.all(), &what)?, relation, count))
            }),
        };
        one.or_else(|| {
            let at = said.find(&[And, Or, Pause])?;
            let both = vec![self.having(&said[..at])?, self.having(said[at + 1..].past(&[And]))?];
            Some(if said[at].word == Or { Claim::Any(both) } else { Claim::All(both) })
        })
    }
}

#[rustfmt::skip]
const VERBS: &[Word] = &[
    Is, Colon, Not, No, Has, Starts, Ends, AddsUpTo, Sum, Product, Formed, Than, Same, Different,
    More, Less, AtLeast, AtMost, Multiple, Factor, Palindrome,
];
