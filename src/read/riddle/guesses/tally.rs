//! Adding up a verdict's amounts, each with what is said of that many symbols.

use std::mem::take;

use super::verdict::Verdict;
use crate::read::riddle::words::*;

/// An amount, and what is said of that many symbols.
struct Clause<'a> {
    amount: Token<'a>,
    said: Vec<Token<'a>>,
}

fn clauses<'a>(tokens: &[Token<'a>]) -> Option<Vec<Clause<'a>>> {
    let mut clauses: Vec<Clause<'a>> = Vec::new();
    let mut waiting = Vec::new();
    for phrase in tokens.split(|token| token.is(&[Pause, And, But])) {
        let phrase = phrase.without(&[Only]);
        // "Bulls: 1 Cows: 2".
        let counts_last = !phrase.at(0, AMOUNTS) && phrase.last().is_some_and(|it| it.is(AMOUNTS));
        for token in phrase {
            match clauses.last_mut() {
                _ if token.is(AMOUNTS) => {
                    clauses.push(Clause { amount: token, said: take(&mut waiting) })
                }
                _ if !token.is(&[Right, Wrong, Placed, Misplaced, Bull, Cow, Not]) => return None,
                Some(last) if !counts_last => last.said.push(token),
                _ => waiting.push(token),
            }
        }
    }
    (waiting.is_empty() && !clauses.is_empty()).then_some(clauses)
}

/// What is said, with each "not" worked in. Several languages say "none is not right" for "none is".
fn roles(Clause { amount, said }: &Clause<'_>) -> Vec<Word> {
    let mut roles = Vec::new();
    for (at, token) in said.iter().enumerate() {
        let is_denied = said.at(at.wrapping_sub(1), &[Not]) && amount.word != No;
        match (token.word, is_denied) {
            (Not, _) if at + 1 < said.len() || amount.word == No => {}
            (Right, true) => roles.push(Wrong),
            (Placed, true) => roles.push(Misplaced),
            (_, true) => roles.push(Hedge),
            (Bull, _) => roles.extend([Right, Placed]),
            (Cow, _) => roles.extend([Right, Misplaced]),
            (word, _) => roles.push(word),
        }
    }
    roles
}

#[derive(Default)]
pub struct Tally {
    right: Option<u32>,
    wrong: Option<u32>,
    bulls: Option<u32>,
    cows: Option<u32>,
    /// Whether no other symbols are right, as "one is right and in place" implies.
    is_complete: bool,
    /// Whether the cows come from "not in place", which is also true of a wrong digit.
    is_negated: bool,
}

impl Tally {
    /// `tokens` are boiled down.
    pub fn of(tokens: &[Token<'_>], wheels: u32) -> Option<Self> {
        let clauses = clauses(tokens)?;
        let is_peg = |clause: &Clause<'_>| clause.said.has(&[Bull, Cow]);
        let mut tally = Self::default();
        for (index, clause) in clauses.iter().enumerate() {
            let (amount, mut roles) = (clause.amount, roles(clause));
            tally.is_negated |=
                amount.word != No && clause.said.has(&[Not]) && !clause.said.has(&[Right]);
            match roles[..] {
                // "It has two, but neither is in place".
                [] if index == 0 && clauses.len() > 1 && !is_peg(&clauses[1]) => {
                    roles = vec![Right]
                }
                // "…one is in place and one is not".
                [Not] if tally.right.and(tally.bulls).is_some() => roles = vec![Misplaced],
                [Wrong] if amount.word == Rest => {
                    tally.is_complete = true;
                    continue;
                }
                _ => {}
            }
            let count = tally.count(&amount, &roles, wheels).filter(|&it| it <= u8::MAX.into())?;
            let has = |word| roles.contains(&word);
            let slot = match (has(Wrong), has(Placed), has(Misplaced)) {
                _ if has(Not) || has(Hedge) => return None,
                // In "one is right and in place, and one is right", the second may be a cow.
                (false, false, false) if tally.is_complete && count > 0 => return None,
                (false, false, false) if has(Right) => &mut tally.right,
                (true, false, false) if !has(Right) => &mut tally.wrong,
                (false, true, false) => &mut tally.bulls,
                (false, false, true) => &mut tally.cows,
                _ => return None,
            };
            // "One in place (1 bull)" repeats a count, but "one in place, one in place" may be two.
            let may_echo = roles.len() == 1 && !has(Placed) && !has(Misplaced)
                || is_peg(clause) != is_peg(&clauses[0]);
            slot.replace(count).is_none_or(|was| was == count && may_echo).then_some(())?;
            let is_placing = has(Placed) || has(Misplaced);
            tally.is_complete |= has(Right) && is_placing && (count > 0 || is_peg(clause));
        }
        Some(tally)
    }

    fn count(&self, amount: &Token<'_>, roles: &[Word], wheels: u32) -> Option<u32> {
        let placed = self.bulls.or(self.cows);
        match amount.word {
            No => Some(0),
            Rest => self.right?.checked_sub(placed?),
            All if roles == [Wrong] && self.right == Some(0) => Some(wheels),
            All => self.right.or((roles.contains(&Right) || roles == [Wrong]).then_some(wheels)),
            Both => self.right.is_none_or(|right| right == 2).then_some(2),
            Another => placed.map(|_| 1),
            _ => Some(amount.value),
        }
    }

    /// `is_part` tells that a word such as "but" or "of them" makes one count part of another.
    pub fn verdict(&self, is_part: bool, wheels: u32) -> Option<Verdict> {
        let found = match self.wrong {
            Some(wrong) => Some(wheels.checked_sub(wrong)?),
            None => None,
        };
        // In "one well placed, one wrong", the second may be wrongly placed: it only confirms.
        let right = self.right.or(found.filter(|_| self.bulls.or(self.cows).is_none()));
        let (bulls, cows) = match (right, self.bulls, self.cows) {
            (_, Some(bulls), Some(cows)) => {
                self.right.is_none_or(|right| right == bulls + cows).then_some((bulls, cows))?
            }
            (Some(0), None, None) => (0, 0),
            (Some(right), None, None) => return Some(Verdict::Unplaced(right)),
            (Some(right), Some(bulls), None) => (bulls, right.checked_sub(bulls)?),
            (Some(right), None, Some(cows)) if found == Some(right + cows) => (right, cows),
            (Some(right), None, Some(cows)) => {
                if cows > 0 && !is_part && !self.is_negated && found.is_none() {
                    return Some(Verdict::RightAndMisplaced(right, cows));
                }
                (right.checked_sub(cows)?, cows)
            }
            (None, Some(bulls), None) if self.is_complete || found.is_some() => (bulls, 0),
            (None, Some(bulls), None) => return Some(Verdict::InPlace(bulls)),
            (None, None, Some(cows)) if self.is_complete || cows > 0 && !self.is_negated => {
                (0, cows)
            }
            (None, None, _) => return None,
        };
        let is_terse = self.cows.is_some() && self.right.is_none() && !self.is_complete;
        let verdict = if is_terse { Verdict::Terse } else { Verdict::Full };
        found.is_none_or(|found| found == bulls + cows).then_some(verdict(bulls, cows))
    }
}
