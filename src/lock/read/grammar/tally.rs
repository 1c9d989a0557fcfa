//! Adding up a verdict's amounts, each with what is said of that many symbols.

use super::verdict::Verdict;
use crate::lock::read::words::word::AMOUNTS;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::{Run, Token};

/// An amount, and what is said of that many symbols.
type Group<'a> = (Token<'a>, Vec<Token<'a>>);

fn groups<'a>(tokens: &[Token<'a>]) -> Option<Vec<Group<'a>>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    let mut waiting = Vec::new();
    for clause in tokens.split(|token| token.is(&[Pause, And, But])) {
        let clause = clause.without(&[Only]);
        // "Bulls: 1 Cows: 2".
        let counts_last =
            !clause.at(0, AMOUNTS) && clause.at(clause.len().wrapping_sub(1), AMOUNTS);
        for token in clause {
            match groups.last_mut() {
                // "Two are both right".
                Some((_, said)) if said.is_empty() && token.is(&[All, Both]) => {}
                // "Not all are in place".
                Some((_, said)) if token.is(&[All, Both]) && said.at(said.len() - 1, &[Not]) => {
                    return None;
                }
                _ if token.is(AMOUNTS) => {
                    if waiting.has(&[Not]) && !counts_last {
                        return None;
                    }
                    groups.push((token, std::mem::take(&mut waiting)));
                }
                _ if !token.is(&[Right, Wrong, Placed, Misplaced, Bull, Cow, Not]) => return None,
                Some((_, said)) if !counts_last => said.push(token),
                _ => waiting.push(token),
            }
        }
    }
    waiting.is_empty().then_some(groups)
}

/// Whether a group places some of `whole`.
fn is_part_of(whole: &Token<'_>) -> impl Fn(&Group<'_>) -> bool {
    let most = whole.value;
    move |(amount, said)| amount.value <= most && said.has(&[Placed, Misplaced])
}

#[derive(Default)]
pub struct Tally {
    right: Option<u32>,
    wrong: Option<u32>,
    bulls: Option<u32>,
    cows: Option<u32>,
    /// Whether the bulls or cows are called right, which says that no others are.
    is_complete: bool,
    /// Whether the cows are only said not to be in place, as a wrong digit is not either.
    is_negated: bool,
}

impl Tally {
    /// `tokens` are boiled down.
    pub fn of(tokens: &[Token<'_>], wheels: u32) -> Option<Self> {
        let groups = &groups(tokens)?;
        let mut tally = Self::default();
        for (index, (amount, said)) in groups.iter().enumerate() {
            // Several languages say "none is not right" for "none is right".
            let said = said.without(if amount.word == No { &[Not] } else { &[] });
            tally.is_negated |= said.has(&[Not]) && !said.has(&[Right]);
            let mut said = said.rewritten(&[
                (&[Not, Right], &[Wrong]),
                (&[Not, Placed], &[Misplaced]),
                (&[Bull], &[Right, Placed]),
                (&[Cow], &[Right, Misplaced]),
            ]);
            // "It has two, but neither is in place".
            if said.is_empty() && index == 0 && groups.get(1).is_some_and(is_part_of(amount)) {
                said.push(Token::implied(Right, 0));
            }
            // "…one is in place and one is not".
            if said.reads(&[Not]) && tally.right.and(tally.bulls).is_some() {
                said[0].word = Misplaced;
            }
            let count = match amount.word {
                Rest if said.reads(&[Wrong]) => {
                    tally.is_complete = true;
                    continue;
                }
                Rest => tally.right?.checked_sub(tally.bulls.or(tally.cows)?)?,
                All if said.reads(&[Wrong]) && tally.right == Some(0) => wheels,
                All => {
                    tally.right.unwrap_or(if said.has(&[Right, Wrong]) { wheels } else { u32::MAX })
                }
                Both => tally.right.is_none_or(|right| right == 2).then_some(2)?,
                Another => tally.bulls.or(tally.cows).map(|_| 1)?,
                One => 1,
                _ => amount.value,
            };
            let is_right = said.has(&[Right]);
            let slot = match (said.has(&[Wrong]), said.has(&[Placed]), said.has(&[Misplaced])) {
                _ if said.has(&[Not]) || count > u8::MAX.into() => return None,
                (false, false, false) if is_right => &mut tally.right,
                (true, false, false) if !is_right => &mut tally.wrong,
                (false, true, false) => &mut tally.bulls,
                (false, false, true) => &mut tally.cows,
                _ => return None,
            };
            // A second sentence may say again what the first did.
            slot.replace(count)
                .is_none_or(|was| was == count && !said.has(&[Placed, Misplaced]))
                .then_some(())?;
            let is_peg = groups.iter().any(|(_, said)| said.has(&[Bull, Cow]));
            tally.is_complete |= is_right && said.len() > 1 && (count > 0 || is_peg);
        }
        Some(tally)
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
