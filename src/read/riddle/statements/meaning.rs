//! The terms that state something, as claims and as clues.

use std::cell::RefCell;

use super::simplify;
use super::term::Term;
use super::values::{PLACES, wheel_of};
use crate::common::sort::Arrange;
use crate::lock::formula::{Claim, Relation, Sort, Value};
use crate::lock::model::palette::written_like;
use crate::lock::model::walk;
use crate::lock::{Clue, Direction, Lock, Majority, Puzzle};
use crate::read::riddle::reading::Senses;
use crate::read::riddle::weighing::leave_the_same;
use crate::read::riddle::words::look_up;

/// A sentence with more meanings than this is left unread, without comparing them.
const MOST_MEANINGS: usize = 8;

const RELATIONS: [(&str, Relation); 5] = [
    ("eq", Relation::Equal),
    ("lt", Relation::Less),
    ("le", Relation::AtMost),
    ("gt", Relation::Greater),
    ("ge", Relation::AtLeast),
];
/// In the order that `sort(0)` counts them.
const SORTS: [Sort; 5] = [Sort::Odd, Sort::Even, Sort::Prime, Sort::Square, Sort::Cube];

/// Terms that are short for others.
const DEFINED: [(&str, &str); 7] = [
    ("has", "ge(count(digits, eq(it, $1)), 1)"),
    ("lacks", "eq(count(digits, any($1, eq(it, other))), 0)"),
    ("same", "steps(eq(other, it))"),
    ("different", "every_pair(not(same))"),
    ("rising", "steps(le(other, it))"),
    ("falling", "steps(ge(other, it))"),
    ("palindrome", "own(eq(code, reversed))"),
];

/// What the statements of one riddle are read against.
#[derive(Clone)]
pub struct Context<'c> {
    pub lock: &'c Lock,
    pub senses: Senses,
    /// The last subject, which "it" or "they" may mean.
    pub topic: RefCell<Vec<Value>>,
}

/// What `it` and `other` stand for within a term.
#[derive(Clone, Default)]
pub struct Scope {
    pub it: Vec<Value>,
    pub other: Option<Value>,
    /// The wheels that the clause names, which "the other digits" are not.
    pub named: Vec<Value>,
}

impl Scope {
    fn with(&self, it: &[Value], other: Option<&Value>) -> Self {
        Self { it: it.to_vec(), other: other.cloned(), named: self.named.clone() }
    }
}

/// From the legs of a walk: a number of steps and then an arrow, for each.
fn walk_to(legs: &[u32]) -> Option<Clue> {
    let (mut right, mut up) = (0, 0);
    for leg in legs.chunks_exact(2) {
        let (x, y) = Some(walk::step(char::from_u32(leg[1])?)).filter(|&step| step != (0, 0))?;
        right += i64::from(x) * i64::from(leg[0]);
        up += i64::from(y) * i64::from(leg[0]);
    }
    Some(Clue::Ends { right: right.try_into().ok()?, up: up.try_into().ok()? })
}

impl Context<'_> {
    /// The clues of a sentence that may mean any of `terms`. Only the meanings that assume least are
    /// considered, and they must all leave the same codes.
    pub fn read(&mut self, terms: &[Term]) -> Option<Vec<Clue>> {
        let meant = |term: &Term| {
            let after = self.clone();
            let clues = after.clues(term, &Scope::default().with(&[self.code()], None))?;
            let doubts = (term.mentions(&["assumed"]), after.senses.met.borrow().len());
            Some((doubts, Puzzle::new(self.lock.clone(), clues).ok()?, after))
        };
        let mut meanings: Vec<_> = terms.iter().filter_map(meant).collect();
        meanings.arrange_by_key(|(doubts, puzzle, _)| (*doubts, puzzle.clues().len()));
        meanings.dedup_by(|(_, one, _), (_, other, _)| one == other);
        let (fewest, puzzle, after) = meanings.first()?.clone();
        meanings.retain(|(doubts, ..)| *doubts == fewest);
        let agree = || meanings.iter().all(|(_, rival, _)| leave_the_same(rival, &puzzle));
        (meanings.len() <= MOST_MEANINGS && agree()).then_some(())?;
        *self = after;
        Some(puzzle.clues().to_vec())
    }

    /// The plain kinds of clue are tried before formulas, since they serve for any symbols.
    fn clues(&self, term: &Term, scope: &Scope) -> Option<Vec<Clue>> {
        let (alphabet, wheels) = (self.lock.alphabet(), self.lock.wheels() as u8);
        let (is_all, is_code) = (scope.it == self.digits(), scope.it == [self.code()]);
        let symbol = |named| alphabet.symbol(written_like(named, &alphabet.to_string()));
        let symbols = || term.symbols().into_iter().flatten().map(symbol);
        let has = |holds| move |symbol| Clue::Has { symbol, holds };
        let count = || term.numbers().first().map_or(Some(wheels), |&it| it.try_into().ok());
        let direction = |way: &Term| match way.name() {
            "rising" => Some(Direction::Ascending).filter(|_| is_all),
            "falling" => Some(Direction::Descending).filter(|_| is_all),
            _ => None,
        };
        Some(match term.parts() {
            ("nothing" | "allowed" | "may_start_with_zero", _) => Vec::new(),
            ("and", [one, other]) => [self.clues(one, scope)?, self.clues(other, scope)?].concat(),
            ("of", [subject, said]) => self.clues(said, &self.subject(subject, term, scope)?)?,
            ("own" | "assumed", [said]) if is_code => self.clues(said, scope)?,
            ("size" | "whole", _) if is_code && count()? == wheels => Vec::new(),
            ("hues", _) if usize::from(count()?) == alphabet.len() => Vec::new(),
            ("range" | "among", _) => {
                let named: Vec<_> =
                    symbols().collect::<Option<_>>().filter(|it: &Vec<_>| it.len() > 1)?;
                alphabet.all().iter().filter(|it| !named.contains(it)).map(has(false)).collect()
            }
            ("has", _) => symbols().map(|it| it.map(has(true))).collect::<Option<_>>()?,
            ("lacks", _) => symbols().flatten().map(has(false)).collect(),
            // "It is 42" is someone's answer.
            ("eq", [own, Term::Number(_)]) if is_code && own.name() == "it" => return None,
            ("distinct", _) => vec![Clue::Distinct { count: count()? }],
            ("different", []) if is_all => vec![Clue::Distinct { count: wheels }],
            ("same", []) if is_all => vec![Clue::Distinct { count: 1 }],
            ("neighbours", _) => vec![Clue::Neighbours { count: count()? }],
            ("turns", _) => vec![Clue::Turns { count: count()? }],
            ("ends", _) => vec![walk_to(&term.numbers())?],
            _ if let Some(direction) = direction(term) => {
                vec![Clue::Order { direction, holds: true }]
            }
            ("not", [way]) if let Some(direction) = direction(way) => {
                vec![Clue::Order { direction, holds: false }]
            }
            ("more_odd", []) => vec![Clue::Parity { more: Majority::Odd }],
            ("more_even", []) => vec![Clue::Parity { more: Majority::Even }],
            ("as_many", []) => vec![Clue::Parity { more: Majority::Neither }],
            _ if !alphabet.is_numeric() => return None,
            _ => {
                let names_none = scope.named.is_empty() && !term.mentions(PLACES);
                simplify::clues(self.lock, self.claim(term, scope)?, names_none)?
            }
        })
    }

    /// The scope for what a `clause` says of its `subject`.
    fn subject(&self, subject: &Term, clause: &Term, scope: &Scope) -> Option<Scope> {
        let named = [scope.named.clone(), self.named(clause)].concat();
        let scope = Scope { named, ..scope.clone() };
        let it = self.values(subject, &scope)?;
        if !subject.mentions(&["count", "pairs", "it"]) {
            self.topic.replace(it.clone());
        }
        Some(Scope { it, ..scope })
    }

    pub fn claim(&self, term: &Term, scope: &Scope) -> Option<Claim> {
        let it = Term::filled("it", &[]);
        let (value, claim) = (|term| self.value(term, scope), |term| self.claim(term, scope));
        let all = |claims| Claim::joined(Claim::All, claims);
        let against = |list, said: &Term| -> Option<Vec<_>> {
            let others = self.values(list, scope)?.into_iter().filter(|it| !scope.it.contains(it));
            others.map(|other| self.claim(said, &scope.with(&scope.it, Some(&other)))).collect()
        };
        let is_code = scope.it == [self.code()];
        match term.parts() {
            (name, [left, right]) if let Some(relation) = look_up(&RELATIONS, name) => {
                let (left, right) = (value(left)?, value(right)?);
                // "It is a number" says nothing.
                let is_empty = left == right && left == self.code();
                (!is_empty).then_some(Claim::Compare(left, relation, right))
            }
            (name, given) if let Some(meaning) = look_up(&DEFINED, name) => {
                self.claim(&Term::filled(meaning, given), scope)
            }
            ("sort", [index]) => {
                Some(Claim::Is(value(&it)?, *SORTS.get(index.number()? as usize)?))
            }
            ("multiple", [left, right]) => Some(Claim::Multiple(value(left)?, value(right)?)),
            // "Not divisible by 2 and 3" may deny both, or only one.
            ("not", [denied]) => claim(denied)
                .filter(|it| !matches!(it, Claim::All(_)) || denied.name() != "every")
                .map(Claim::negated),
            ("and", [left, right]) => Some(Claim::All(vec![claim(left)?, claim(right)?])),
            ("or", [left, right]) => Some(Claim::Any(vec![claim(left)?, claim(right)?])),
            ("if", [left, right]) => Some(Claim::If([claim(left)?, claim(right)?].into())),
            ("either", [doubt, usual, other]) => {
                claim(if self.senses.takes(doubt.name()) { other } else { usual })
            }
            ("of", [subject, said]) => self.claim(said, &self.subject(subject, term, scope)?),
            ("own", [said]) if is_code => claim(said),
            ("every", [list, said]) => all(against(list, said)?),
            ("any", [list, said]) => Claim::joined(Claim::Any, against(list, said)?),
            ("each", [said]) => match self.as_one_number(said, scope) {
                Some(number) => self.claim(said, &scope.with(&[number], None)),
                None => all(self.of_each(&it, said, scope)?),
            },
            ("steps", [said]) => {
                let step =
                    |pair: &[Value]| self.claim(said, &scope.with(&pair[1..], Some(&pair[0])));
                all(scope.it.windows(2).map(step).collect::<Option<_>>()?)
            }
            ("every_pair", [said]) => all(self.of_pairs(&it, said, scope)?),
            _ => None,
        }
    }

    /// "The last two digits are above 25" is said of one number, and "are a multiple of 4" may be.
    fn as_one_number(&self, said: &Term, scope: &Scope) -> Option<Value> {
        let wheels: Vec<_> = scope.it.iter().map(wheel_of).collect::<Option<_>>()?;
        let is_run = wheels.windows(2).all(|it| it[0] + 1 == it[1])
            && (2..self.lock.wheels()).contains(&wheels.len());
        let is_large = said.numbers().iter().any(|&it| it > 9);
        let may_be = || said.mentions(&["multiple"]) && self.senses.takes("one_number");
        (is_run && (is_large || may_be())).then_some(Value::Digits(wheels))
    }

    /// What is `said` of each in a list. "Each is above the first" leaves out the first.
    pub fn of_each(&self, list: &Term, said: &Term, scope: &Scope) -> Option<Vec<Claim>> {
        let named = self.named(said);
        let each = self.values(list, scope)?.into_iter().filter(|it| !named.contains(it));
        let claims: Vec<_> =
            each.map(|it| self.claim(said, &scope.with(&[it], None))).collect::<Option<_>>()?;
        (!claims.is_empty()).then_some(claims)
    }

    pub fn of_pairs(&self, list: &Term, said: &Term, scope: &Scope) -> Option<Vec<Claim>> {
        let values = self.values(list, scope).filter(|all| all.len() > 1)?;
        let pairs = (1..values.len()).flat_map(|end| (0..end).map(move |start| [start, end]));
        let of_pair = |pair: [usize; 2]| scope.with(&pair.map(|at| values[at].clone()), None);
        pairs.map(|pair| self.claim(said, &of_pair(pair))).collect()
    }
}
