//! Statements with an "if": a condition, or something to do to the code.

use super::statement::{Reader, Tokens};
use crate::lock::formula::Relation::Equal;
use crate::lock::formula::{Claim, Operator, Value};
use crate::lock::read::words::word::Shade;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::{Run, Token};

impl Reader<'_> {
    /// "If … then …", in either order. The condition may be something to do to the code.
    pub fn conditional(&self, before: Tokens<'_>, after: Tokens<'_>) -> Option<Claim> {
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
        let mut deed = deed.without(&[Is]);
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
}
