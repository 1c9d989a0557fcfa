//! Sums and comparisons of digits: "the first digit is twice the third".

use super::word::Word::{self, *};
use super::word::{POSITIONS, Rewrite, Run, Token};
use crate::lock::model::limits::{MAX_WEIGHT, MAX_WHEELS};
use crate::lock::{Clue, Comparison, Lock};

const IDLE: &[Word] = &[
    Digit, Code, Answer, Lock, Stated, Wheel, Place, Of, In, To, A, Only, Has, Colon, Stop, Chat,
    Filler,
];

#[rustfmt::skip]
const PHRASES: &[Rewrite] = &[
    (&[No, Starts], &[Not, Starts]), (&[Starts], &[Nth, Is]), (&[Ends], &[NthLast, Is]),
    (&[Is, Not, Nth, Is], &[Not, Nth, Is]), (&[Not, Nth, Is], &[Nth, Not, Is]),
    (&[Not, NthLast, Is], &[NthLast, Not, Is]), (&[AddsUpTo], &[Sum, Is]), (&[Dash], &[Minus]),
    (&[Different], &[Not, Is]), (&[No], &[Not]), (&[Same], &[Is]), (&[Is, Not], &[Not, Is]),
    (&[Is, Is], &[Is]), (&[Sum, All], &[Sum]), (&[All, Sum], &[Sum]), (&[Pause], &[And]),
];

/// Both sides brought to the left.
struct Equation {
    wheels: usize,
    weights: [i64; MAX_WHEELS],
    constant: i64,
    /// Whether a sum of all the digits was taken without naming them.
    is_total: bool,
}

pub(super) fn read(lock: &Lock, tokens: &[Token<'_>]) -> Option<Clue> {
    let says_same = tokens.has(&[Same]);
    let mut tokens = operands(tokens)?.without(IDLE).rewritten(PHRASES);
    let is_negated = tokens.has(&[Not]);
    if let Some(not) = tokens.find(&[Not]) {
        tokens.remove(not);
        tokens.at(not, &[Is, More, Less]).then_some(())?;
    }
    // "The digits total 14".
    if !tokens.has(&[Is]) && tokens[tokens.len().saturating_sub(2)..].reads(&[Sum, Number]) {
        tokens.insert(tokens.len() - 1, Token::implied(Is, 0));
    }
    let (left, verb, margin, right) = split(&tokens)?;
    let wheels = lock.wheels();
    let mut sum = Equation { wheels, weights: [0; MAX_WHEELS], constant: 0, is_total: false };
    let unit = if tokens.has(&[Half]) { 2 } else { 1 };
    let by = i64::from(margin.first().map_or(0, |number| number.value));
    let ratio = if margin.reads(&[Twice]) { 2 } else { by.min(MAX_WEIGHT.into()) };
    let (mut verb, mut scales) = (verb, (unit, -unit));
    match verb {
        _ if margin.is_empty() => {}
        More | Less if margin.reads(&[Number]) => {
            sum.constant = if verb == More { -by * unit } else { by * unit };
        }
        More if margin.reads(&[Number, Times]) || margin.reads(&[Twice]) => scales.1 *= ratio,
        Less if margin.reads(&[Number, Times]) || margin.reads(&[Twice]) => scales.0 *= ratio,
        _ => return None,
    }
    if !margin.is_empty() {
        verb = Is;
    }
    match (left, right) {
        // "The first and last digits are the same".
        (_, []) if says_same && verb == Is => {
            let pair = sum.named(left).filter(|pair| pair.count_ones() == 2)?;
            sum.weights[pair.trailing_zeros() as usize] = 1;
            sum.weights[pair.ilog2() as usize] = -1;
        }
        // "The code is less than 500".
        ([], [bound]) if verb != Is && bound.figures() == wheels => {
            (0..wheels)
                .for_each(|wheel| sum.weights[wheel] = 10_i64.pow((wheels - 1 - wheel) as u32));
            sum.add_side(right, -1)?;
        }
        // In "one is twice the first", "one" is some digit.
        ([only], _) if only.word == Number && only.figures() == 0 => return None,
        _ => {
            sum.add_side(left, scales.0)?;
            sum.add_side(right, scales.1)?;
        }
    }
    sum.clue(verb, is_negated)
}

/// The tokens with A, B, C… as positions and long numbers as numbers. Fails on a number that counts
/// digits without saying which: "two digits add up to 9".
fn operands<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_formula = tokens.iter().any(|token| matches!(token.text, "=" | "<" | ">"));
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let follows = |words| tokens.at(index.wrapping_sub(1), words);
        let precedes = |words| tokens.at(index + 1, words);
        let is_one_more = token.word == Another && precedes(&[Than]);
        if token.word == Thrice || is_one_more {
            kept.push(Token::implied(Number, if is_one_more { 1 } else { 3 }));
        }
        kept.push(match (token.word, token.capital()) {
            (_, Some(letter @ b'A'..=b'H')) if is_formula => {
                Token::implied(Nth, (letter - b'A').into())
            }
            (Guess, _) => Token { word: Number, value: token.text.parse().ok()?, ..token },
            // "Last week's answer" is no digit.
            (Chat | Answer, _) if follows(POSITIONS) => return None,
            // "Total: 5 minutes".
            (Number, _) if precedes(&[Chat]) && !tokens.has(&[Digit]) => return None,
            // "The last one".
            (Number, _)
                if follows(POSITIONS) && token.text == "one" && !precedes(&[More, Less]) =>
            {
                continue;
            }
            (Number, _) if precedes(&[Digit, Of]) && !follows(&[Nth, NthLast, Middle, Rest]) => {
                return None;
            }
            // "Digit 2" may be the second digit or a 2.
            (Number, _)
                if follows(&[Digit, Place, Wheel])
                    && !tokens.at(index.wrapping_sub(2), POSITIONS)
                    && !precedes(POSITIONS) =>
            {
                return None;
            }
            // Several languages have one word for "more" and "plus".
            (More | Less, _)
                if precedes(&[Number])
                    && tokens[..index].iter().filter(|token| token.is(POSITIONS)).count() == 2
                    && tokens[..index].has(&[Is, Same])
                    && !tokens.has(&[Than]) =>
            {
                Token::implied(if token.word == More { Plus } else { Minus }, 0)
            }
            (Plus | Minus | Dash, _) if is_bracketed(tokens, index) => return None,
            (Bracket, _) => continue,
            _ if is_one_more => Token::implied(More, 0),
            (Thrice, _) => Token::implied(Times, 0),
            (Both, _) => Token::implied(Number, 2),
            _ => token,
        });
    }
    Some(kept)
}

/// Either bracket tells, since the other may have been cut off with a label or a clause.
fn is_bracketed(tokens: &[Token<'_>], index: usize) -> bool {
    let opens =
        |token: &Token<'_>| (token.word == Bracket).then_some(matches!(token.text, "(" | "["));
    tokens[..index].iter().rev().find_map(opens) == Some(true)
        || tokens[index..].iter().find_map(opens) == Some(false)
}

type Tokens<'t, 'a> = &'t [Token<'a>];

/// The left side, the verb, by how much it is more or less, and the right side.
fn split<'t, 'a>(
    tokens: Tokens<'t, 'a>,
) -> Option<(Tokens<'t, 'a>, Word, Tokens<'t, 'a>, Tokens<'t, 'a>)> {
    let verb = tokens.find(&[More, Less, AtLeast, AtMost]).or(tokens.find(&[Is]))?;
    let (before, after) = (&tokens[..verb], &tokens[verb + 1..]);
    let verb = tokens[verb].word;
    // Chinese: "A than B more 3".
    if let Some(than) = before.find(&[Than]) {
        return Some((&before[..than], verb, after, &before[than + 1..]));
    }
    let after = &after[usize::from(after.at(0, &[Than]))..];
    let (left, margin) = match before.find(&[Is]) {
        Some(is) => (&before[..is], &before[is + 1..]),
        // Russian has no "is".
        None if verb != Is && before.at(0, POSITIONS) && before.at(1, &[Number, Twice]) => {
            before.split_at(1)
        }
        None => (before, &[][..]),
    };
    Some(match after.find(&[Than]) {
        // "A exceeds B by 3".
        Some(by) if margin.is_empty() => (left, verb, &after[by + 1..], &after[..by]),
        _ => (left, verb, margin, after),
    })
}

impl Equation {
    fn add_side(&mut self, tokens: &[Token<'_>], scale: i64) -> Option<()> {
        let (mut rest, mut sign) = (tokens, 1);
        while let Some(operator) = rest.find(&[Plus, Minus]) {
            self.add_term(&rest[..operator], sign * scale)?;
            sign = if rest[operator].word == Plus { 1 } else { -1 };
            rest = &rest[operator + 1..];
        }
        self.add_term(rest, sign * scale)
    }

    /// A number, or some digits with a factor before or after them.
    fn add_term(&mut self, term: &[Token<'_>], scale: i64) -> Option<()> {
        let times =
            |number: &Token<'_>| Some(i64::from(number.value)).filter(|&n| n <= MAX_WEIGHT.into());
        let is_sum = term.has(&[Sum]);
        let (weight, digits) = match term {
            [number] if number.word == Number => {
                self.constant += scale * i64::from(number.value);
                return Some(());
            }
            [number, _, digits @ ..] if term.opens(&[Number, Times]) => {
                (scale * times(number)?, digits)
            }
            [_, digits @ ..] if term.opens(&[Twice]) => (scale * 2, digits),
            [_, digits @ ..] if term.opens(&[Half]) => (scale / 2, digits),
            [_, _, number] if !is_sum && term[1..].reads(&[Times, Number]) => {
                (scale * times(number)?, &term[..1])
            }
            [_, number, _] if !is_sum && term[1..].reads(&[Number, Times]) => {
                (scale * times(number)?, &term[..1])
            }
            [_, _] if !is_sum && term.at(1, &[Twice]) => (scale * 2, &term[..1]),
            [_, _] if !is_sum && term.at(1, &[Half]) => (scale / 2, &term[..1]),
            _ => (scale, term),
        };
        let digits = digits.without(&[Sum]);
        self.is_total |= digits.is_empty();
        let named = if digits.is_empty() { (1 << self.wheels) - 1 } else { self.named(&digits)? };
        for wheel in (0..self.wheels).filter(|wheel| named >> wheel & 1 == 1) {
            self.weights[wheel] += weight;
        }
        (is_sum || named.count_ones() == 1).then_some(())
    }

    /// A bit for each wheel in a list such as "first, third and last" or "last two".
    fn named(&self, list: &[Token<'_>]) -> Option<u32> {
        let wheels = self.wheels as u32;
        let mut named = 0;
        for item in list.split(|token| token.word == And).filter(|item| !item.is_empty()) {
            let (position, count) = match item {
                [position] => (position, None),
                [count, position] | [position, count] if count.word == Number => {
                    (position, Some(count.value))
                }
                _ => return None,
            };
            let run = count.unwrap_or(if position.word == Middle { 2 - wheels % 2 } else { 1 });
            let spare = wheels.checked_sub(run)?;
            let start = match position.word {
                _ if count.is_some() && (run < 2 || position.value > 0) => return None,
                Nth => Some(position.value).filter(|&start| start <= spare)?,
                NthLast => spare.checked_sub(position.value)?,
                Middle if spare % 2 == 0 => spare / 2,
                Rest if list.len() == item.len() => {
                    let unused = (0..self.wheels).filter(|&wheel| self.weights[wheel] == 0);
                    let rest = unused.fold(0_u32, |rest, wheel| rest | 1 << wheel);
                    let size = rest.count_ones();
                    return (size < wheels && count.is_none_or(|count| count == size))
                        .then_some(rest);
                }
                _ => return None,
            };
            named |= ((1 << run) - 1) << start;
        }
        Some(named)
    }

    fn clue(&self, verb: Word, is_negated: bool) -> Option<Clue> {
        let mut weights = Vec::new();
        for &weight in &self.weights[..self.wheels] {
            weights.push(i32::try_from(weight).ok().filter(|weight| weight.abs() <= MAX_WEIGHT)?);
        }
        let size: i32 = weights.iter().map(|weight| weight.abs()).sum();
        let is_one_digit = size == 1 && weights.contains(&1);
        let (op, shift) = match (verb, is_negated) {
            _ if size == 0 => return None,
            (Is, false) => (Comparison::Equal, 0),
            (More, false) | (AtMost, true) => (Comparison::Greater, 0),
            (Less, false) | (AtLeast, true) => (Comparison::Less, 0),
            (AtLeast, false) | (Less, true) => (Comparison::Greater, -1),
            (AtMost, false) | (More, true) => (Comparison::Less, 1),
            // No kind of clue says "not equal", but at either end of the digits one need not.
            _ if is_one_digit && self.constant == 0 => (Comparison::Greater, 0),
            _ if is_one_digit && self.constant == -9 => (Comparison::Less, 0),
            _ => return None,
        };
        let value = i32::try_from(shift - self.constant).ok()?;
        if self.is_total && op == Comparison::Equal && weights.iter().all(|&weight| weight == 1) {
            return Some(Clue::Sum { total: value.try_into().ok()? });
        }
        Some(Clue::Linear { weights, op, value })
    }
}
