//! Rules about all the symbols alike: "no digit repeats", "there are more odd digits than even".
//!
//! Languages order these words in many ways, so a rule is known by the words that are left once
//! those that any rule may have are set aside.

use crate::lock::read::words::word::Shade;
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::{Run, Token};
use crate::lock::{Clue, Direction, Lock, Majority};

#[rustfmt::skip]
pub const IDLE: &[Word] = &[
    Digit, Letter, Code, Answer, Lock, Wheel, Stated, Is, Has, In, Of, To, A, All, Any, And, Only,
    Chat, Question, Stop, Pause, Bracket, Dash, Colon, Filler,
];
pub const NEGATIONS: &[Word] = &[Not, No];

pub fn general(lock: &Lock, clause: &[Token<'_>]) -> Option<Vec<Clue>> {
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
        Different if core.len() == 1 && holds && (is_every || !clause.has(&[A])) => {
            return all_differ;
        }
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
        Guess if core.reads(&[Guess, Guess]) && holds && is_whole_range(lock, &core) => {
            return Some(Vec::new());
        }
        More | Less if core[1..].reads(&[Previous]) && is_every && holds => {
            let way = if core[0].word == More { Ascending } else { Descending };
            return order(lock, clause, &[way, Strictly].map(|word| Token::implied(word, 0)), true);
        }
        _ if core.has(&[Ascending, Descending]) => return order(lock, clause, &core, holds),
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
        _ => return presence(lock, clause, holds),
    };
    Some(vec![clue])
}

/// "From 000 to 999" says nothing.
fn is_whole_range(lock: &Lock, bounds: &[Token<'_>]) -> bool {
    let is_all = |bound: &Token<'_>, figure: &str| bound.text == figure.repeat(lock.wheels());
    is_all(&bounds[0], "0") && is_all(&bounds[1], "9")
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
        && let [_, article, figure, ..] = &mut clause[has..]
        && article.shade == Shade::Article
        && article.lead != Shade::Exactly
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
