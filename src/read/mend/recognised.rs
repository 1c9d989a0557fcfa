//! The keys for the words that are known in a sentence that was not read.

use super::statement::Key;
use super::statement::Sign::{self, *};
use crate::lock::Lock;
use crate::read::riddle::words::{Cleaned, Run, Shade, Token, Word, tokens};

/// The keys, in the order in which they would be tapped. Some may not fit together.
pub(super) fn keys_in(lock: &Lock, text: &str) -> Vec<Key> {
    let mut cleaned = Cleaned::default();
    cleaned.add(1, 0, text);
    let words = tokens(&cleaned);
    // In "the sum of the first and the last", the sign stands between the two.
    let operator = words.iter().find_map(|token| match token.word {
        Word::Sum | Word::AddsUpTo => Some(Plus),
        Word::Product => Some(Times),
        Word::Difference => Some(Difference),
        _ => None,
    });
    let operator = operator.filter(|_| words.iter().any(|it| wheel(lock, it).is_some()));
    let mut keys = Vec::new();
    for (at, token) in words.iter().enumerate() {
        if let Some(wheel) = wheel(lock, token) {
            if let Some(Key::Wheel(_)) = keys.last() {
                let Some(operator) = operator else { break };
                keys.push(Key::Sign(operator));
            }
            keys.push(Key::Wheel(wheel));
        } else if token.word == Word::Number && token.shade != Shade::Article {
            keys.extend(token.value.to_string().chars().map(Key::Symbol));
        } else if operator.is_none() || !token.is(&[Word::Sum, Word::Product, Word::Difference]) {
            keys.extend(sign(&words[at..]).map(Key::Sign));
        }
    }
    keys
}

fn wheel(lock: &Lock, token: &Token<'_>) -> Option<usize> {
    let (wheels, place) = (lock.wheels(), token.value as usize);
    match token.word {
        Word::Nth => Some(place),
        Word::NthLast => wheels.checked_sub(place + 1),
        Word::Middle => (wheels % 2 == 1).then_some(wheels / 2),
        _ => None,
    }
}

/// The sign for the first of `words`. An "is" has none if a comparison or a test follows.
fn sign(words: &[Token<'_>]) -> Option<Sign> {
    let compares = words.has(&[Word::More, Word::Less, Word::AtLeast, Word::AtMost]);
    let tests = words.has(&[Word::Odd, Word::Even, Word::Prime, Word::Square, Word::Multiple]);
    Some(match words[0].word {
        Word::Is if compares || tests => return None,
        Word::Is | Word::AddsUpTo => Equal,
        Word::Sum => Sum,
        Word::Product => Product,
        Word::Code => Code,
        Word::Reverse => Reversed,
        Word::Largest => Largest,
        Word::Smallest => Smallest,
        Word::Plus => Plus,
        Word::Minus => Minus,
        Word::Times => Times,
        Word::Divide => Over,
        Word::More => Greater,
        Word::Less => Less,
        Word::AtLeast => AtLeast,
        Word::AtMost => AtMost,
        Word::Not => Not,
        Word::Odd => Odd,
        Word::Even => Even,
        Word::Prime => Prime,
        Word::Square => Square,
        Word::Multiple => MultipleOf,
        _ => return None,
    })
}
