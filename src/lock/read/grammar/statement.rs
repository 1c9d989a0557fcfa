//! A statement of arithmetic, read from the top down. Every word, sign and number must find a part
//! in it, or it is not read.

use std::cell::{Cell, RefCell};

use super::Sense;
use super::operand::outer;
use super::predicate::{pairs, relation};
use crate::lock::formula::{Claim, Relation, Value};
use crate::lock::read::words::word::Word::*;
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
}
