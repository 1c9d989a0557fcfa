//! One token for each way to name digits: "the last two", "my tens digit", "B", "CBA".

use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{SORTS, Shade};
use crate::lock::read::words::{Rewrite, Run, Token};

const NOUNS: &[Word] = &[Digit, Place, Wheel];

/// What can follow "its".
const NAMES: &[Word] =
    &[Digit, Nth, NthLast, Middle, Sum, Product, Largest, Smallest, Reverse, Factor, Multiple];

#[rustfmt::skip]
const PHRASES: &[Rewrite] = &[
    (&[Code, Code], &[Code]), (&[Code, Of, Code], &[Code]), (&[Code, Of, Lock], &[Code]),
    (&[Lock, Code], &[Code]), (&[Code, Digit], &[Digit]), (&[Code, Wheels], &[Wheels]),
    (&[Digit, In, Wheels], &[Wheels]), (&[Code, In, Wheels], &[Wheels]), (&[Digit, Wheels], &[Wheels]),
    (&[Of, A, Code], &[Of, Code]), (&[In, A, Code], &[In, Code]),
    (&[Wheels, Of, Code], &[Wheels]), (&[Wheels, In, Code], &[Wheels]),
    (&[Digit, Of, Code], &[Digit]), (&[Digit, In, Code], &[Digit]), (&[Of, In], &[Of]),
    (&[More, Of, Number, Of, Wheels], &[Number, More, Than, Wheels]),
    (&[In, Number, Multiple], &[Multiple, Number]),
    (&[Is, Is], &[Is]), (&[Not, Is], &[Is, Not]), (&[Is, Is], &[Is]),
    // "Odd or greater than 6" only seems to have "or greater".
    (&[AtLeast, Than], &[Or, More, Than]), (&[AtMost, Than], &[Or, Less, Than]),
    (&[Or, Same, To], &[Or, Same]), (&[Than, Or, Same], &[Or, Same]),
    (&[More, Or, Same], &[AtLeast]), (&[Less, Or, Same], &[AtMost]),
    (&[No, More, Than], &[AtMost]), (&[No, Less, Than], &[AtLeast]),
    (&[All, Only], &[All, Digit]), (&[Sum, AddsUpTo], &[AddsUpTo]),
    (&[Is, AddsUpTo], &[AddsUpTo]), (&[Sum, Sum], &[Sum]), (&[Sum, Of, Sum], &[Sum]),
];

/// The clause with `Wheels`, `Numeral`, `Code` and `Number` for all that has a value. `Digit` is
/// left for the digits at large.
pub fn named<'a>(clause: &[Token<'a>], wheels: usize) -> Option<Vec<Token<'a>>> {
    let has_signs = clause.iter().any(Token::is_relation);
    // "A" may be only an article.
    let is_lettered = has_signs
        || clause.iter().any(|it| letters(it, wheels) > 1)
        || clause.has_pair(&[A], &[Is, Not]);
    let mut tokens: Vec<Token<'a>> = Vec::new();
    let mut rest = clause;
    while let [first, ..] = *rest {
        let spelled = match is_lettered {
            // Among signs, small letters name wheels too: "a + b = 7".
            true if has_signs && !rest.at(1, NAMES) && !rest.at(1, SORTS) => {
                letters(&Token { text: &first.text.to_ascii_uppercase(), ..first }, wheels)
            }
            true => letters(&first, wheels),
            false => 0,
        };
        let (length, token) = match spelled {
            0 => next_name(rest, &mut tokens, wheels)?,
            1..=15 => (1, Token { word: Wheels, value: 1 << (spelled - 1), ..first }),
            _ => (1, Token { word: Numeral, value: spelled, ..first }),
        };
        tokens.extend((token.word != Filler).then_some(token));
        rest = &rest[length..];
    }
    Some(with_others(with_place_value(tokens.rewritten(PHRASES), wheels), wheels))
}

/// How many tokens at the start of `rest` go together, and what stands for them after `tokens`.
fn next_name<'a>(
    rest: &[Token<'a>],
    tokens: &mut Vec<Token<'a>>,
    wheels: usize,
) -> Option<(usize, Token<'a>)> {
    let first = *rest.first()?;
    let as_a = |word, value| Token { word, value, ..first };
    Some(match first.word {
        _ if let Some((length, named)) = position(rest, wheels as u32) => (length, named?),
        // "It's odd", but not "its digits".
        In if first.shade == Shade::It
            && !rest.at(1, NAMES)
            && tokens.last().is_none_or(|it| it.is(&[And, But, Or, If, Pause])) =>
        {
            (1, Token { word: Is, lead: Shade::It, ..first })
        }
        // "The one in the tens place", and "of a number" where "a" is also "one".
        Number
            if first.spells(1)
                && (first.lead == Shade::The && rest.at(1, &[In])
                    || first.shade == Shade::Article && tokens.before(tokens.len(), &[Of])) =>
        {
            (1, as_a(Filler, 0))
        }
        // A new subject ends a condition that has no comma: "if 9 is taken from the number the
        // digits are reversed".
        Digit
            if first.lead == Shade::The
                && tokens.before(tokens.len(), &[Code])
                && tokens.has(&[If]) =>
        {
            tokens.push(Token::implied(Pause, 0));
            (1, first)
        }
        // In a margin, "units" names no place: "27 units more".
        Number
            if rest.get(1).is_some_and(|it| it.shade == Shade::Value && it.value == 0)
                && (rest.at(2, &[More, Less])
                    || tokens.before(tokens.len(), &[Plus, Minus, Than])) =>
        {
            (2, first)
        }
        Guess => (1, as_a(Number, first.text.parse().ok()?)),
        Another if rest.at(1, &[Than, Previous]) => {
            tokens.push(as_a(Number, 1));
            (1, Token::implied(More, 0))
        }
        // A noun after its sort adds nothing: "an even number".
        Digit | Stated | Code if tokens.before(tokens.len(), SORTS) && !is_counted(tokens) => {
            (1, as_a(Filler, 0))
        }
        Outer => (1 + usize::from(rest.at(1, NOUNS)), as_a(Wheels, 1 | 1 << (wheels - 1))),
        Number if first.spells(2) && rest.at(1, &[Outer]) => (1, as_a(Filler, 0)),
        Stated | Answer => (1, as_a(Code, 0)),
        Digit if first.shade == Shade::Whole && !tokens.before(tokens.len(), COUNTS) => {
            (1, as_a(Code, 0))
        }
        _ => (1, first),
    })
}

/// "The value of my hundreds digit is 700" says that it is 7.
fn with_place_value(mut tokens: Vec<Token<'_>>, wheels: usize) -> Vec<Token<'_>> {
    if !tokens.past(&[Digit, Of]).reads(&[Wheels, Is, Number]) {
        return tokens;
    }
    if let [.., wheel, _, worth] = &mut tokens[..]
        && wheel.shade == Shade::Value
    {
        let unit = 10_u32.pow(wheels as u32 - 1 - wheel.value.ilog2());
        worth.value /= if worth.value.is_multiple_of(unit) { unit } else { 1 };
    }
    tokens
}

const COUNTS: &[Word] = &[Number, All, No, Any, Largest, Smallest];

/// Whether the sort that ends `tokens` picks out digits of the code: "two odd digits".
fn is_counted(tokens: &[Token<'_>]) -> bool {
    tokens.before(tokens.len() - 1, &[Number, No, Of, Only]) && !tokens.has(&[Multiple, Factor])
}

/// Capitals that each stand for a wheel, as one hexadecimal figure each from 1. Otherwise 0.
fn letters(token: &Token<'_>, wheels: usize) -> u32 {
    let wheel = |letter: u8| Some(letter.wrapping_sub(b'@')).filter(|&it| it as usize <= wheels);
    let mut text = token.text.bytes().filter(|_| token.text.len() <= wheels);
    text.try_fold(0, |all, it| Some(all << 4 | u32::from(wheel(it).filter(|&it| it > 0)?)))
        .unwrap_or(0)
}

/// The length of the phrase of position that `tokens` start with, and its token if the lock has
/// such wheels.
fn position<'a>(tokens: &[Token<'a>], wheels: u32) -> Option<(usize, Option<Token<'a>>)> {
    let is_run = |count: usize, place: usize| {
        let (count, place) = (tokens.get(count), tokens.get(place));
        count.is_some_and(|it| it.word == Number && it.value > 1 || it.word == Both)
            && place.is_some_and(|it| it.is(&[Nth, NthLast, Middle]) && it.shade != Shade::Value)
    };
    let is_amount = |at| tokens.at(at, &[More, Less, Times, Than]);
    let first = tokens[0];
    let (mut length, place, count) = match first.word {
        // "Position 2". "The digit 2" is a 2.
        Place | Wheel | Digit
            if tokens.get(1).is_some_and(|it| it.figures() == 1 && it.value > 0)
                && (first.word != Digit || first.shade == Shade::Singular)
                && first.lead != Shade::The
                && !tokens.at(2, &[Has, In, Not])
                && !tokens.has_pair(&[Is], &[In, Has]) =>
        {
            (2, Token { word: Nth, value: tokens[1].value - 1, ..first }, None)
        }
        // "El dígito de las decenas".
        Digit if tokens.at(1, &[Of]) && tokens.get(2)?.shade == Shade::Value => {
            (3, tokens[2], None)
        }
        _ if is_run(0, 1) && first.figures() == 0 => (2, tokens[1], Some(first.value.max(2))),
        _ if is_run(1, 0) && !is_amount(2) && (tokens[1].figures() == 0 || tokens.at(2, NOUNS)) => {
            (2, first, Some(tokens[1].value.max(2)))
        }
        Nth | NthLast | Middle => (1, first, None),
        _ => return None,
    };
    // "The last one".
    length +=
        usize::from(tokens.get(length).is_some_and(|it| it.spells(1)) && !is_amount(length + 1));
    length = tokens.len() - tokens[length..].past(NOUNS).len();
    let run = count.unwrap_or(if place.word == Middle { 2 - wheels % 2 } else { 1 });
    let start = wheels.checked_sub(run).and_then(|spare| match place.word {
        _ if count.is_some() && place.value > 0 => None,
        Nth => Some(place.value).filter(|&start| start <= spare),
        NthLast => spare.checked_sub(place.value),
        _ => (spare % 2 == 0).then_some(spare / 2),
    });
    let token = |start: u32| Token {
        word: Wheels,
        value: ((1 << run) - 1) << start,
        lead: first.lead,
        ..place
    };
    Some((length, start.map(token)))
}

/// "The other two" are those that the clause does not name.
fn with_others(mut tokens: Vec<Token<'_>>, wheels: usize) -> Vec<Token<'_>> {
    let named = tokens.iter().filter(|it| it.word == Wheels).fold(0, |all, it| all | it.value);
    let others = ((1 << wheels) - 1) & !named;
    let Some(at) = tokens.find(&[Rest]).filter(|_| named > 0 && others > 0) else { return tokens };
    let count = tokens.get(at + 1).filter(|it| it.word == Number);
    // "Are different from each other".
    let is_mutual = tokens.before(at, &[All]) && tokens[at - 1].shade == Shade::Each;
    if count.is_none_or(|count| count.value == others.count_ones()) && !is_mutual {
        let after = tokens[at + 1 + usize::from(count.is_some())..].past(&[Of, Digit]).len();
        tokens.drain(at + 1..tokens.len() - after);
        (tokens[at].word, tokens[at].value) = (Wheels, others);
    }
    tokens
}
