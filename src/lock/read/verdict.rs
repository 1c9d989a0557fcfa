//! What a line says of its guess: "one bull, two cows", "one digit is right and in its place".

use super::words::{self, Words};

/// Bulls, and cows if it says.
pub(super) type Score = (u8, Option<u8>);

const NOUN: &str = "digits|digit|numbers|number|letters|letter|symbols|symbol";
const RIGHT: &str = "right|correct";
const IN_PLACE: &str = "in its place|in their places|in the right place|in the right places|\
    in the correct place|in place|well placed|correctly placed";
const MISPLACED: &str = "misplaced|in the wrong place|in the wrong places|wrongly placed";
const UNTOLD: &str = "and others may be misplaced|though some may be misplaced";

pub(super) fn read(text: &str) -> Option<Score> {
    let words = words::split(text);
    [bulls_and_cows, right_and_placed].into_iter().find_map(|grammar| {
        let mut words = Words(&words);
        grammar(&mut words).filter(|_| words.is_empty())
    })
}

/// "one bull, no cows", in either order. A count that is left out is 0.
fn bulls_and_cows(words: &mut Words<'_>) -> Option<Score> {
    let (mut bulls, mut cows) = (None, None);
    loop {
        let count = count(words)?;
        let slot = if words.take("bulls|bull") {
            &mut bulls
        } else {
            words.take("cows|cow").then_some(&mut cows)?
        };
        if slot.replace(count).is_some() {
            return None;
        }
        if words.is_empty() {
            return Some((bulls.unwrap_or(0), cows.or(Some(0))));
        }
        words.take("and");
    }
}

/// "two digits are right", and then how they are placed.
fn right_and_placed(words: &mut Words<'_>) -> Option<Score> {
    if words.take("all") {
        words.take(NOUN);
        return words.take("are wrong|are incorrect").then_some((0, Some(0)));
    }
    let right = subject(words)?;
    if words.take(IN_PLACE) {
        return words.take(UNTOLD).then_some((right, None));
    }
    words.take(RIGHT).then_some(())?;
    if right == 0 {
        return Some((0, Some(0)));
    }
    let (mut bulls, mut cows) = (None, None);
    while !words.is_empty() {
        words.take("and|but");
        let count = match subject(words) {
            Some(count) => count,
            None => {
                words.take("it is|they are|all are|is|are");
                right
            }
        };
        let slot = if words.take(IN_PLACE) {
            &mut bulls
        } else {
            words.take(MISPLACED).then_some(&mut cows)?
        };
        if slot.replace(count).is_some() {
            return None;
        }
    }
    let (bulls, cows) = (bulls.unwrap_or(0), cows.unwrap_or(0));
    (bulls.checked_add(cows) == Some(right)).then_some((bulls, Some(cows)))
}

/// "exactly two digits are".
fn subject(words: &mut Words<'_>) -> Option<u8> {
    let mut ahead = *words;
    let count = count(&mut ahead)?;
    ahead.take(NOUN);
    ahead.take("is|are");
    *words = ahead;
    Some(count)
}

fn count(words: &mut Words<'_>) -> Option<u8> {
    words.take("exactly|only");
    if words.take("no|none|nothing") {
        Some(0)
    } else if words.take("both") {
        Some(2)
    } else {
        words.number()?.try_into().ok()
    }
}
