//! Relations between digits: "the first digit is twice the third".

use super::words::Words;
use crate::lock::{Clue, Comparison, Lock};

/// Both sides brought to the left: weights, and a constant.
struct Sum {
    weights: Vec<i64>,
    constant: i64,
}

pub(super) fn read(lock: &Lock, words: &[String]) -> Option<Clue> {
    let words = &mut Words(words);
    let mut sum = Sum { weights: vec![0; lock.wheels()], constant: 0 };
    let listed = sum.side(words, 1)?;
    let op = match listed {
        true => words.take("add up to").then_some(Comparison::Equal)?,
        false if words.take("is less than|is smaller than") => Comparison::Less,
        false if words.take("is greater than|is larger than") => Comparison::Greater,
        false => words.take("is the same as|is|equals").then_some(Comparison::Equal)?,
    };
    let mut ahead = *words;
    if let (Comparison::Equal, Some(gap)) = (op, ahead.number().map(i64::from)) {
        for (phrase, sign) in [("more than", -1), ("less than", 1)] {
            if ahead.take(phrase) {
                sum.constant += sign * gap;
                *words = ahead;
                break;
            }
        }
    }
    if sum.side(words, -1)? || !words.is_empty() || sum.weights.iter().all(|&weight| weight == 0) {
        return None;
    }
    let weights = sum.weights.into_iter().map(|weight| weight.try_into().ok());
    Some(Clue::Linear {
        weights: weights.collect::<Option<_>>()?,
        op,
        value: (-sum.constant).try_into().ok()?,
    })
}

impl Sum {
    /// Adds one side's terms. Tells whether it was a list such as "the first and third digits".
    fn side(&mut self, words: &mut Words<'_>, sign: i64) -> Option<bool> {
        loop {
            let factor = match words.number().map(i64::from) {
                Some(factor) if words.take("times") => Some(factor),
                Some(constant) => {
                    self.constant += sign * constant;
                    None
                }
                None if words.take("twice") => Some(2),
                None => Some(1),
            };
            if let Some(factor) = factor {
                words.take("the").then_some(())?;
                let wheels: Vec<usize> = std::iter::from_fn(|| {
                    words.take("and");
                    words.ordinal()
                })
                .collect();
                for &wheel in &wheels {
                    *self.weights.get_mut(wheel)? += sign * factor;
                }
                match wheels.len() {
                    0 => return None,
                    1 => words.take("digit"),
                    _ => return (factor == 1 && words.take("digits")).then_some(true),
                };
            }
            if !words.take("plus") {
                return Some(false);
            }
        }
    }
}
