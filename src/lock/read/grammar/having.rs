//! What the code has, starts with or ends with.

use super::statement::{Reader, Tokens};
use crate::lock::formula::{Claim, Value};
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{SORTS, Shade};
use crate::lock::read::words::{Run, Token};

impl Reader<'_> {
    /// "Two 4s", "3 tens", "a 5 in the last place", "starts with 04".
    pub fn having(&self, said: Tokens<'_>) -> Option<Claim> {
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
