//! A sentence of rules, cut into clauses that are each a rule or an aside.

use super::general::{IDLE, NEGATIONS, general};
use super::naming::named;
pub use super::statement::Reader;
use super::{simplify, verdict};
use crate::lock::formula::{Claim, Relation, Value};
use crate::lock::read::judge;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{MARKS, POSITIONS, Shade};
use crate::lock::read::words::{Run, Token};
use crate::lock::{Clue, Lock};

/// Longer sentences are not worth cutting into clauses in every way.
const LONGEST: usize = 120;

#[derive(Default)]
pub struct Rules {
    pub clues: Vec<Clue>,
    /// Whether unknown words were passed over as an opening.
    pub is_assumed: bool,
    pub allows_zero: bool,
}

/// The clues in a sentence that is all rules. "Digits may repeat" is one, and gives no clue.
pub fn read(reader: &Reader<'_>, sentence: &[Token<'_>]) -> Option<Rules> {
    // "Can you find the code, if it is odd?" tells something. "Is it odd?" does not.
    let only_asks = sentence.has(&[Question]) && !sentence.has(&[Chat]);
    if sentence.len() > LONGEST || only_asks || sentence.has(&[Opinion]) {
        return None;
    }
    let sentence = with_all(reader.lock, sentence);
    // In "if it is odd, what is the code?", it is odd.
    let is_given = sentence.at(0, &[If]) && sentence.has_pair(&[Pause, And], &[Chat]);
    is_given
        .then(|| clauses(reader, &sentence[1..]))
        .flatten()
        .or_else(|| clauses(reader, &sentence))
}

fn clauses(reader: &Reader<'_>, sentence: &[Token<'_>]) -> Option<Rules> {
    let (mut rest, mut rules, mut is_rule) = (sentence, Rules::default(), false);
    let mut is_conditional = false;
    while !rest.is_empty() {
        let is_break = |&end: &usize| {
            // Neither a minus nor a bracket of a sum parts clauses.
            let is_sign = |at| {
                rest.at(at, &[Dash, Bracket])
                    && rest.iter().any(Token::is_relation)
                    && !rest[..at].has(&[Stated])
            };
            end == rest.len()
                || (rest.at(end, MARKS) || rest.at(end, &[And, But, Question])) && !is_sign(end)
                || end > 0
                    && (rest[end].lead == Shade::That
                        || rest[end].word == If && rest[..end].has(&[Chat]))
        };
        let (end, found) = (0..=rest.len()).rev().filter(is_break).find_map(|end| {
            let (clause, so_far) = (&rest[..end], &sentence[..sentence.len() - rest.len() + end]);
            let found = clause_rule(reader, clause, so_far).filter(|_| !is_conditional);
            (found.is_some() || is_aside(clause, !is_rule)).then_some((end, found))
        })?;
        is_rule |= found.is_some();
        is_conditional |= rest[..end].has(&[If]) && rest[..end].has(POSITIONS);
        rules.is_assumed |= found.is_none()
            && rest[..end].has(&[Unknown])
            && !rest[..end].has(&[Chat, Label, Lock, Stated, Code]);
        rules.allows_zero |= allows_zero(&rest[..end]);
        rules.clues.append(&mut found.unwrap_or_default());
        let is_kept =
            rest.get(end).is_some_and(|it| !it.is(MARKS) && !it.is(&[And, But, Question, If]));
        rest = rest.get(end + usize::from(!is_kept)..).unwrap_or_default();
    }
    is_rule.then_some(rules)
}

/// The clues of one clause. `so_far` is its sentence, up to its end.
fn clause_rule(
    reader: &Reader<'_>,
    clause: &[Token<'_>],
    so_far: &[Token<'_>],
) -> Option<Vec<Clue>> {
    if allows_zero(clause) {
        return Some(Vec::new());
    } else if negates_talk(clause) {
        return None;
    }
    // In "the first two add up to 5 and differ", it is not all the digits that differ.
    let is_about_some = so_far.has(POSITIONS) && !clause.has(&[Digit, Letter, Code, No]);
    let bare = without_owner(&without_seeker(clause));
    general(reader.lock, &bare).filter(|_| !is_about_some).or_else(|| statement(reader, &bare))
}

fn statement(reader: &Reader<'_>, clause: &[Token<'_>]) -> Option<Vec<Clue>> {
    let end = clause.iter().rposition(|token| !token.is(&[Stop, Question]))?;
    let tokens = named(clause[..=end].past(&[Label, Colon, To]), reader.wheels)?;
    (reader.lock.alphabet().is_numeric() && !tokens.has(&[Unknown, Chat])).then_some(())?;
    let was_open = reader.is_open.get();
    let claim = reader.claim(&tokens).filter(|claim| !is_no_clue(claim, &reader.code()));
    let clues = claim.and_then(|it| simplify::clues(reader.lock, it, !tokens.has(&[Wheels])));
    reader.is_open.set(was_open || clues.is_some() && reader.is_open.get());
    clues
}

/// "The code is 042" is someone's answer, and "it is a number" says nothing.
fn is_no_clue(claim: &Claim, code: &Value) -> bool {
    match claim {
        Claim::Compare(left, Relation::Equal, right) => [(left, right), (right, left)]
            .iter()
            .any(|&(own, other)| own == other || own == code && matches!(other, Value::Number(_))),
        Claim::All(claims) => claims.iter().any(|claim| is_no_clue(claim, code)),
        _ => false,
    }
}

/// On a lock of three wheels, "the three digits" are all of them. "Not one digit" is none.
fn with_all<'a>(lock: &Lock, sentence: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = sentence.to_vec();
    for index in 0..tokens.len() {
        let is_one = tokens[index].value == 1 && tokens[index].word == Number;
        if is_one && tokens.before(index, &[No]) && tokens.at(index + 1, &[Digit]) {
            tokens[index].word = One;
        }
        if tokens[index].value as usize == lock.wheels()
            && tokens[index].word == Number
            && (tokens.at(index + 1, &[Digit, Letter])
                || tokens.before(index, &[All])
                || tokens[index + 1..].opens(&[Place, Pause]))
            && !tokens.before(index, POSITIONS)
        {
            tokens[index] = Token::implied(All, 0);
        }
    }
    tokens.rewritten(&[
        (&[All, All, AddsUpTo], &[All, Digit, AddsUpTo]),
        (&[All, All, Is], &[All, Digit, Is]),
        (&[All, All], &[All]),
        (&[No, One], &[No]),
        (&[All, Place, Pause], &[Pause]),
    ])
}

/// "Ana is thinking of a number between 30 and 90" says that it is one.
fn without_seeker<'a>(clause: &[Token<'a>]) -> Vec<Token<'a>> {
    let start = clause.windows(2).position(|pair| pair.opens(&[Chat, A]));
    match start.filter(|&at| clause[..at].without(IDLE).without(&[Unknown]).is_empty()) {
        Some(at) => [&[Token::implied(Is, 0)], &clause[at + 1..]].concat(),
        None => clause.to_vec(),
    }
}

/// "Ana's bike code" and "the code of her case" are just the code, and so is "I thought of four
/// digits".
fn without_owner<'a>(clause: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_size =
        |token: &Token<'_>| token.word == Stated || token.word == All && token.text.is_empty();
    let (opening, rest) = clause.split_at(clause.iter().position(is_size).unwrap_or(0));
    // Several languages have one word for "a" and "one".
    let mut opening =
        opening.without(&[Unknown, Than, Label]).rewritten(&[(&[Number, Digit, Of], &[])]);
    opening.pop_if(|token| token.spells(1));
    let clause = &[&opening, rest].concat();
    let Some(code) = clause.find(&[Code]) else { return clause.to_vec() };
    let (before, after) = (&clause[..code], &clause[code + 1..]);
    let is_name = |token: &Token<'_>| token.is(&[Unknown, Chat, Lock, Of, To, A]);
    // Chinese names often start with "little" or "big".
    let is_named =
        |token: &&Token<'_>| is_name(token) || token.word == Less && before.has(&[Unknown]);
    let named =
        before[code - before.iter().rev().take_while(is_named).count()..].past(&[Of, To]).len();
    let owner = &after[..after.iter().take_while(|token| is_name(token)).count()];
    let is_owned = owner.at(0, &[Of, To]) && owner.has(&[Unknown, Chat, Lock]);
    let after = if is_owned { &after[owner.len()..] } else { after };
    [&before[..code - named], &clause[code..=code], after].concat()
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
    let may = !after_may.is_empty() && !after_may.without(&[Digit, Place]).has_pair(&[Nth], &[Is]);
    let is_right = clause.has(&[Starts]) && clause.find(&[Right]) > clause.find(&[Number]);
    matches!(rest[..], [Token { word: Number, value: 0, .. }])
        && (may || is_right)
        && !clause.has(&[Only, Chat, Pause])
}

/// Words beside a rule that add nothing to it: "Hint:", "Sam forgot the code, but". Before the
/// first rule, unknown words are an opening. After it they may go on with that rule.
fn is_aside(clause: &[Token<'_>], is_opening: bool) -> bool {
    if clause.without(IDLE).at(0, &[Bull, Cow]) && verdict::agrees_as_key(clause) == Some(true) {
        return true;
    }
    let clause = &clause.rewritten(&[(&[Not, Chat], &[Chat])])[..];
    let of_digits = &clause[clause.find(&[Digit, Letter]).unwrap_or(clause.len())..];
    let mut rest = clause.without(IDLE).without(&[Label]);
    // "Where A and B are digits".
    rest.retain(|token| token.word != Unknown || token.text.len() > 1);
    // "An old one from my uncle".
    let is_idle =
        |it: &Token<'_>| it.word == Unknown || it.spells(1) && clause.has(&[Unknown, Stated]);
    let opens = is_opening && rest.iter().all(is_idle) && !of_digits.has(&[Unknown]);
    let is_talk = clause.has(&[Chat, Lock]) && !clause.has(&[Number, Guess, Hedge, Not, No, If]);
    rest.is_empty() || (is_talk || opens) && !judge::is_telling(clause)
}
