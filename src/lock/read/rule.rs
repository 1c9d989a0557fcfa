//! Clues without a guess: "no digit repeats", "there are more odd digits than even ones".
//!
//! Languages order these words in many ways, so a rule is known by the words that are left once
//! those that any rule may have are set aside.

use super::word::Word::{self, *};
use super::word::{MARKS, POSITIONS, Run, Token};
use super::{doubt, relation};
use crate::lock::{Clue, Direction, Lock, Majority, Property};

/// Longer sentences are not worth cutting into clauses in every way.
const LONGEST: usize = 120;

#[rustfmt::skip]
const IDLE: &[Word] = &[
    Digit, Letter, Code, Answer, Lock, Wheel, Stated, Is, Has, In, Of, To, A, All, Any, And, Only,
    Chat, Question, Stop, Pause, Bracket, Dash, Colon, Filler,
];
const NEGATIONS: &[Word] = &[Not, No];

/// The clues in a sentence that is all rules. "Digits may repeat" is one, and gives no clue.
pub(super) fn read(lock: &Lock, sentence: &[Token<'_>]) -> Option<Vec<Clue>> {
    if sentence.len() > LONGEST {
        return None;
    }
    let sentence = with_all(lock, sentence);
    let (mut rest, mut clues, mut is_rule) = (&sentence[..], Vec::new(), false);
    while !rest.is_empty() {
        let is_break =
            |&end: &usize| end == rest.len() || rest.at(end, MARKS) || rest.at(end, &[And, But]);
        let (end, found) = (0..=rest.len()).rev().filter(is_break).find_map(|end| {
            let (clause, so_far) = (&rest[..end], &sentence[..sentence.len() - rest.len() + end]);
            let found = clause_rule(lock, clause, so_far);
            (found.is_some() || is_aside(clause, !is_rule)).then_some((end, found))
        })?;
        is_rule |= found.is_some();
        clues.append(&mut found.unwrap_or_default());
        rest = rest.get(end + 1..).unwrap_or_default();
    }
    is_rule.then_some(clues)
}

/// The clues of one clause. `so_far` is its sentence, up to its end.
fn clause_rule(lock: &Lock, clause: &[Token<'_>], so_far: &[Token<'_>]) -> Option<Vec<Clue>> {
    if allows_zero(clause) {
        return Some(Vec::new());
    } else if negates_talk(clause) {
        return None;
    }
    // In "the first two add up to 5 and differ", it is not all the digits that differ.
    let is_about_some = so_far.has(POSITIONS) && !clause.has(&[Digit, Letter, Code, No]);
    let bare = without_owner(clause);
    let general = general(lock, &bare).filter(|_| !is_about_some);
    general.or_else(|| Some(vec![relation::read(lock, &bare)?]))
}

/// Whether talk is all that keeps a rule about the code from being read: "the code has no 4, guys".
pub(super) fn hides_in(lock: &Lock, sentence: &[Token<'_>]) -> bool {
    let Some(subject) = sentence.find(&[Code, Digit]) else { return false };
    let words = &sentence[subject..];
    let before_talk = &words[..words.find(&[Chat, Unknown]).unwrap_or(0)];
    let is_rule = |words: &[Token<'_>]| read(lock, words).is_some_and(|clues| !clues.is_empty());
    is_rule(before_talk) || is_rule(&words.without(&[Chat, Unknown]))
}

/// On a lock of three wheels, "the three digits" are all of them. "Not one digit" is none.
fn with_all<'a>(lock: &Lock, sentence: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = sentence.to_vec();
    for index in 0..tokens.len() {
        let is_one = tokens[index].value == 1 && tokens[index].word == Number;
        if is_one && tokens.at(index.wrapping_sub(1), &[No]) && tokens.at(index + 1, &[Digit]) {
            tokens[index].word = One;
        }
        if tokens[index].value as usize == lock.wheels()
            && tokens[index].word == Number
            && (tokens.at(index + 1, &[Digit, Letter])
                || tokens[index + 1..].opens(&[Place, Pause]))
            && !tokens.at(index.wrapping_sub(1), POSITIONS)
        {
            tokens[index] = Token::implied(All, 0);
        }
    }
    tokens.rewritten(&[
        (&[All, All], &[All]),
        (&[No, One], &[No]),
        (&[All, Place, Pause], &[Pause]),
    ])
}

/// "Ana's bike code" and "the code of her case" are just the code, and so is "I thought of four
/// digits".
fn without_owner<'a>(clause: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_size =
        |token: &Token<'_>| token.word == Stated || token.word == All && token.text.is_empty();
    let (opening, rest) = clause.split_at(clause.iter().position(is_size).unwrap_or(0));
    // Several languages have one word for "a" and "one".
    let opening =
        opening.without(&[Unknown, Than, Label]).rewritten(&[(&[Number, Digit, Of], &[])]);
    let clause = &[&opening, rest].concat();
    let Some(code) = clause.find(&[Code]) else { return clause.to_vec() };
    let (before, after) = (&clause[..code], &clause[code + 1..]);
    let is_name = |token: &Token<'_>| token.is(&[Unknown, Chat, Lock, Of, To, A]);
    // Chinese names often start with "little" or "big".
    let named =
        before.iter().rev().take_while(|token| is_name(token) || token.text == "小").count();
    let owned = if after.at(0, &[Of, To]) {
        after.iter().take_while(|token| is_name(token)).count()
    } else {
        0
    };
    [&before[..code - named], &clause[code..=code], &after[owned..]].concat()
}

/// Whether a "not" belongs to the words around a rule, and must not turn the rule round: "it is not
/// easy", "do not forget", "no, the code…".
fn negates_talk(clause: &[Token<'_>]) -> bool {
    let words = clause.without(&[Filler, A, Is]);
    (0..words.len()).any(|index| {
        words.at(index, NEGATIONS)
            && (words.at(index + 1, &[Chat, Unknown, Label])
                || words.at(index + 1, &[Pause, Colon, Dash])
                    && words[index + 2..].has(&[Code, Digit]))
    })
}

/// "It can start with 0", "a leading zero is right", but not "I can say the first is 0".
fn allows_zero(clause: &[Token<'_>]) -> bool {
    let rest = clause.without(IDLE).without(&[May, Right, Starts, Nth, Place]);
    let after_may = &clause[clause.find(&[May]).unwrap_or(clause.len())..];
    let may = !after_may.is_empty()
        && !after_may.without(&[Digit, Place]).windows(2).any(|pair| pair.opens(&[Nth, Is]));
    let is_right = clause.has(&[Starts]) && clause.find(&[Right]) > clause.find(&[Number]);
    matches!(rest[..], [Token { word: Number, value: 0, .. }])
        && (may || is_right)
        && !clause.has(&[Only, Chat, Pause])
}

/// Words beside a rule that add nothing to it: "Hint:", "Sam forgot the code, but". Before the
/// first rule, unknown words are an opening. After it they may go on with that rule.
fn is_aside(clause: &[Token<'_>], is_opening: bool) -> bool {
    let of_digits = &clause[clause.find(&[Digit, Letter]).unwrap_or(clause.len())..];
    let opens = is_opening
        && clause.without(IDLE).without(&[Unknown, Label]).is_empty()
        && !of_digits.has(&[Unknown]);
    if clause.without(IDLE).at(0, &[Bull, Cow]) && doubt::agrees_as_key(clause) == Some(true) {
        return true;
    }
    let clause = &clause.rewritten(&[(&[Not, Chat], &[Chat])])[..];
    let is_talk = clause.has(&[Chat, Lock]) && !clause.has(&[Number, Guess, Hedge, Not, No]);
    clause.without(IDLE).without(&[Label]).is_empty()
        || (is_talk || opens) && !doubt::is_telling(clause)
}

/// A rule about all the digits alike.
fn general(lock: &Lock, clause: &[Token<'_>]) -> Option<Vec<Clue>> {
    let negations = clause.len() - clause.without(NEGATIONS).len();
    let (holds, may) = (negations == 0, clause.has(&[May]));
    let is_elsewhere =
        clause.has(&[Answer, Question]) && !clause.has(&[Digit, Letter, Stated, Sum]);
    let is_partial =
        (0..clause.len()).any(|index| clause[index..].without(&[Is]).opens(&[Not, All]));
    if negations > 1 && !clause.has(&[No]) || is_elsewhere || is_partial {
        return None;
    }
    let core = clause.without(IDLE).without(&[Not, No, May, Than]).rewritten(&[
        (&[AddsUpTo], &[Sum]),
        (&[Same, Twice], &[Twice]),
        (&[Repeat, Twice], &[Twice]),
        (&[Number, Times], &[Number, Twice]),
    ]);
    let distinct = |count: usize| Clue::Distinct { count: count as u8 };
    let all_differ = Some(vec![distinct(lock.wheels())]);
    let number = core.find(&[Number]).map(|at| core[at].value as usize);
    let repeats = core.reads(&[Repeat]) || core.reads(&[Twice]);
    let is_every = clause.has(&[All]);
    let clue = match core.first()?.word {
        _ if repeats && holds => return may.then(Vec::new),
        _ if repeats => return all_differ,
        Once if core.len() == 1 && holds && (is_every || clause.has(&[Only])) => return all_differ,
        _ if may && holds => return None,
        Different if core.len() == 1 && holds && !clause.has(&[A]) => return all_differ,
        Different if core.reads(&[Different, Rest]) && holds => return all_differ,
        Same if core.len() == 1 && clause.has(&[No]) => return all_differ,
        Same if core.len() == 1 && holds && is_every => distinct(1),
        Number
            if number == Some(2)
                && clause.has(&[No])
                && (core[1..].reads(&[Same]) || core[1..].reads(&[Twice])) =>
        {
            return all_differ;
        }
        Number if core[1..].reads(&[Different]) && holds => distinct(number.filter(|&n| n < 10)?),
        Guess if core.reads(&[Guess, Guess]) && holds => return whole_range(lock, &core),
        More | Less if core[1..].reads(&[Previous]) && is_every && holds => {
            let way = if core[0].word == More { Ascending } else { Descending };
            return order(lock, clause, &[way, Strictly].map(|word| Token::implied(word, 0)), true);
        }
        _ if core.has(&[Ascending, Descending]) => return order(lock, clause, &core, holds),
        _ if core.has(&[Sum]) => match core.without(&[Sum])[..] {
            [kind] if !clause.has(&[No]) => Clue::SumIs { property: property(kind.word)?, holds },
            _ => return None,
        },
        _ if core.has(&[Odd]) && core.has(&[Even]) && core.len() == 3 && holds => {
            let odd_first = core.find(&[Odd]) < core.find(&[Even]);
            let more = match core.without(&[Odd, Even]).first()?.word {
                Same => Majority::Neither,
                word @ (More | Less) if odd_first == (word == More) => Majority::Odd,
                More | Less => Majority::Even,
                _ => return None,
            };
            Clue::Parity { more }
        }
        Odd | Even | Prime | More | Less
            if is_every && holds || clause.has(&[No]) && clause.has(&[Digit]) =>
        {
            return every_digit(lock, &core, holds);
        }
        _ => return presence(lock, clause, holds),
    };
    Some(vec![clue])
}

fn property(word: Word) -> Option<Property> {
    Some(Property::ALL[[Prime, Square, Even, Odd].iter().position(|&own| own == word)?])
}

/// "From 000 to 999" says nothing, and "from 100 to 999" that no 0 leads.
fn whole_range(lock: &Lock, bounds: &[Token<'_>]) -> Option<Vec<Clue>> {
    let lowest = 10_u32.pow(lock.wheels() as u32 - 1);
    match (bounds[0].text.parse().ok()?, bounds[1].text.parse() == Ok(lowest * 10 - 1)) {
        (0_u32, true) => Some(Vec::new()),
        (from, true) if from == lowest => {
            let no_leading_zero = [No, Starts, Number].map(|word| Token::implied(word, 0));
            Some(vec![relation::read(lock, &no_leading_zero)?])
        }
        _ => None,
    }
}

fn order(lock: &Lock, clause: &[Token<'_>], core: &[Token<'_>], holds: bool) -> Option<Vec<Clue>> {
    let [way] = core.without(&[Place, Strictly])[..] else { return None };
    let direction =
        if way.word == Ascending { Direction::Ascending } else { Direction::Descending };
    let mut clues = vec![Clue::Order { direction, holds }];
    if core.has(&[Strictly]) {
        clues.push(Clue::Distinct { count: lock.wheels() as u8 });
    }
    // "The digits do not rise" may mean that they never do, or not always.
    (holds || clues.len() == 1 && core.has(&[Place]) && !clause.has(&[No])).then_some(clues)
}

/// "Every digit is odd", "no digit is above 6": the other digits are absent.
fn every_digit(lock: &Lock, core: &[Token<'_>], holds: bool) -> Option<Vec<Clue>> {
    let alphabet = lock.alphabet();
    let mut clues = Vec::new();
    for symbol in alphabet.all().iter() {
        let digit = Some(alphabet.digit(symbol)).filter(|_| alphabet.is_numeric())?;
        let fits = match core {
            [kind] => property(kind.word)?.describes(digit),
            [_, bound] if core.reads(&[More, Number]) => digit as u32 > bound.value,
            [_, bound] if core.reads(&[Less, Number]) => (digit as u32) < bound.value,
            _ => return None,
        };
        if fits != holds {
            clues.push(Clue::Has { symbol, holds: false });
        }
    }
    Some(clues)
}

/// "The code contains a 7", "there is no 0 or 5".
fn presence(lock: &Lock, clause: &[Token<'_>], holds: bool) -> Option<Vec<Clue>> {
    let mut clause = clause.to_vec();
    if let Some(at) =
        clause.find(&[AtLeast]).filter(|&at| clause.get(at + 1).is_some_and(|next| next.value == 1))
    {
        clause[at].word = A;
        clause[at + 1] = Token::implied(A, 0);
    }
    // "Contiene un 8", with no "exactly" left out between the words.
    if let Some(has) = clause.find(&[Has])
        && let [verb, article, figure, ..] = &mut clause[has..]
        && ["un", "une", "um", "eine"].contains(&article.text)
        && article.start == verb.end() + 1
        && figure.figures() == 1
    {
        article.word = A;
    }
    let is_symbol = |token: &Token<'_>| {
        token.figures() == 1
            || token.word == Number && token.value == 0
            || token.capital().is_some() && !lock.alphabet().is_numeric()
    };
    let mut clues = Vec::new();
    for (index, token) in clause.iter().enumerate() {
        // "It has 3 digits", "you have 5 minutes".
        let counts = clause[index + 1..]
            .without(&[Dash])
            .at(0, &[Digit, Letter, Of, Only, Chat, Wheel, Lock, Code, Answer]);
        match token.word {
            _ if is_symbol(token) && !counts => {
                let character = token.capital().unwrap_or(b'0' + token.value as u8).into();
                match lock.alphabet().symbol(character) {
                    Some(symbol) => clues.push(Clue::Has { symbol, holds }),
                    None if holds || token.word != Number => return None,
                    None => {}
                }
            }
            Or | May if !holds => {}
            Only | All => return None,
            _ if token.is(IDLE) || token.is(NEGATIONS) => {}
            _ => return None,
        }
    }
    let named = clause.iter().filter(|token| is_symbol(token)).count();
    // "A 5 and no 7" are two clauses.
    let is_one_list = named == 1 || named > 1 && (holds || clause.has(&[Or]));
    (is_one_list && clause.has(&[Has, In, No])).then_some(clues)
}
