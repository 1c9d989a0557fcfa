//! What a riddle says of a guess: "one bull", "two digits are right, but only one is in place".
//!
//! Its words are boiled down to amounts, each with what is said of that many symbols. A word that
//! finds no part in this fails the whole verdict.

use super::tally::Tally;
use super::word::Word::{self, *};
use super::word::{AMOUNTS, JUDGEMENTS, MARKS, Rewrite, Run, TALK, Token};

/// No verdict comes near this many words.
const LONGEST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Bulls and cows.
    Full(u32, u32),
    /// The same, in a riddle that counts the misplaced without calling them right.
    Terse(u32, u32),
    /// Bulls, and that nothing is said of cows.
    Open(u32),
    /// "One is in place": are the others wrong, or untold?
    InPlace(u32),
    /// "Two are right": where?
    Unplaced(u32),
    /// "Two right, one misplaced": is the one among the two?
    RightAndMisplaced(u32, u32),
}

const IDLE: &[Word] = &[Filler, Is, To, Colon, Dash, Label, Chat, Question, Lock, Stated];

#[rustfmt::skip]
const SYNONYMS: &[Rewrite] = &[
    (&[Letter], &[Digit]), (&[Answer], &[Code]), (&[Wheel], &[Place]), (&[Same], &[Right]),
    (&[Stop], &[Pause]), (&[Bracket], &[Pause]), (&[Miss], &[No, Right]),
    (&[Bull, Plus], &[Bull, And]), (&[Cow, Plus], &[Cow, And]), (&[Right, Plus], &[Right, And]),
    (&[In, In], &[In]), (&[In, A], &[In]), (&[In, One], &[In]), (&[In, Of], &[In]),
];

#[rustfmt::skip]
const COUNTING: &[Rewrite] = &[
    (&[Code, Not, Has, Any], &[No, Right]), (&[Not, Has, Any], &[No]), (&[Not, Any], &[No]), (&[No, Any], &[No]),
    (&[Code, Has], &[Right]), (&[Has], &[]), (&[No, Pause, All], &[All]),
    // "Shares a digit with the code".
    (&[Digit, And, Code], &[Digit, Right]), (&[Right, And, Code], &[Right]),
    (&[A, One], &[One]), (&[A, Bull], &[One, Bull]), (&[A, Cow], &[One, Cow]),
    (&[A, Digit], &[One, Digit]), (&[A, Right, Digit], &[One, Right]), (&[A], &[]),
    (&[Not, Even], &[Not]), (&[Not, One], &[No]), (&[No, One], &[No]), (&[Not, No], &[No]),
    (&[No, No], &[No]), (&[Rest, No, Pause], &[Rest, Not, Pause]),
    (&[All, Of], &[All]), (&[All, Rest], &[Rest]), (&[All, Number], &[Number]),
    (&[All, Both], &[Both]), (&[Rest, Number], &[Number]), (&[Rest, One], &[One]),
    (&[Another, One], &[Another]), (&[Another, Number], &[Number]), (&[One, Rest], &[Another]),
    (&[One, Of, Number], &[One, Only]), (&[One, Of, Both], &[One, Only]),
    (&[No, Of, Number], &[No]), (&[No, Of, Both], &[No]), (&[Number, Of, Number], &[Number, Only]),
    (&[No, Bull, Or, Cow], &[No, Bull, No, Cow]), (&[No, Cow, Or, Bull], &[No, Bull, No, Cow]),
];

#[rustfmt::skip]
const PLACING: &[Rewrite] = &[
    (&[Place, In, Code], &[Place]), (&[Placed, In, Code], &[Placed]),
    (&[Place, Of, Digit], &[Place]), (&[Digit, Of, Code], &[Digit]),
    (&[Place, In, Place], &[In, Place]), (&[Place, In, Right], &[In, Right]),
    (&[Place, In, Wrong], &[In, Wrong]), (&[Place, In, Different], &[In, Different]),
    (&[Place, Misplaced], &[Misplaced]), (&[Place, Place], &[Place]),
    // Chinese: "the places all wrong".
    (&[Place, All, Right], &[Place, Right]), (&[Place, All, Wrong], &[Place, Wrong]),
    (&[Digit, And, In, Place], &[Digit, And, Place]), (&[Both, Digit, And, Place], &[Digit, And, Place]),
    (&[Digit, And, Place, Right], &[Right, Placed]),
    (&[Place, Not, Right], &[Not, Placed]), (&[Place, Not, Pause], &[Not, Placed, Pause]),
    (&[Place, Right], &[Placed]), (&[Place, Wrong], &[Misplaced]),
    (&[Right, Place], &[Placed]), (&[Wrong, Place], &[Misplaced]),
    (&[Different, Place], &[Misplaced]), (&[Place, Different], &[Misplaced]),
    (&[In, Another, Place], &[Misplaced]), (&[In, Rest, Place], &[Misplaced]),
    (&[In, Place], &[Placed]), (&[Not, Place], &[Not, Placed]), (&[And, Place], &[And, Placed]),
    (&[In, Code], &[Right]), (&[Digit], &[]), (&[Code], &[]), (&[In], &[]), (&[Of], &[]),
    (&[No, Right, Or, Placed], &[No, Right]),
];

/// The words as amounts and judgements, and whatever else was among them.
pub(super) fn boiled_down<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = tokens.without(IDLE);
    for token in tokens.iter_mut().filter(|token| token.word == Number && token.value == 1) {
        token.word = One;
    }
    tokens.push(Token::implied(Pause, 0));
    tokens.rewritten(SYNONYMS).rewritten(COUNTING).rewritten(PLACING)
}

pub(super) fn read(tokens: &[Token<'_>], wheels: usize) -> Option<Verdict> {
    if tokens.len() > LONGEST {
        return None;
    }
    let Some(at) = tokens.find(&[Unknown]) else { return read_known(tokens, wheels) };
    let known = match () {
        _ if is_harmless(tokens, at) => [&tokens[..at], &tokens[at + 1..]].concat(),
        _ => before_talk(tokens)?.to_vec(),
    };
    read_known(&known, wheels).filter(|verdict| matches!(verdict, Verdict::Full(..)))
}

/// The words before a plea that runs on from them, as in "…wrong place pls answer fast".
fn before_talk<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let (verdict, talk) = tokens.split_at(tokens.find(&[Unknown, Chat, Answer, Question])?);
    let rest = talk
        .without(TALK)
        .without(MARKS)
        .without(&[Unknown, A, Is, Has, In, Of, To, And, Code, Lock]);
    (verdict.has(JUDGEMENTS) && talk.has(TALK) && rest.is_empty()).then_some(verdict)
}

/// Whether an unknown word can only be the noun in "one … is right" or the verb in "and … in the
/// right place". Anywhere else it may deny or hedge.
fn is_harmless(tokens: &[Token<'_>], at: usize) -> bool {
    let (word, after) = (tokens[at].text, &tokens[at + 1..]);
    let follows = |words| tokens.at(at.wrapping_sub(1), words);
    let is_noun = follows(&[Number]) && after.opens(&[Is, Right]) && !word.ends_with("ly");
    let is_verb = follows(&[And, But, Is])
        && (word.ends_with('s') || word.ends_with("ed"))
        && (after.opens(&[In, Right, Place]) || after.opens(&[In, Wrong, Place]))
        && matches!(after[0].text, "in" | "at" | "on");
    is_noun || is_verb
}

fn read_known(tokens: &[Token<'_>], wheels: usize) -> Option<Verdict> {
    // "The digit 2 is right" counts nothing.
    let names_a_digit = (0..tokens.len()).any(|index| {
        let token = &tokens[index];
        let is_singular = tokens.get(index + 1).is_some_and(|next| next.text == "is");
        token.figures() > 0
            && (is_singular && token.value != 1
                || tokens.at(index.wrapping_sub(1), &[Digit]) && tokens.at(index + 1, &[Is]))
    });
    if names_a_digit {
        return None;
    }
    // "Right number, wrong place" is of one number.
    let is_single = !tokens.has(AMOUNTS)
        && tokens.opens(&[Right, Digit])
        && ["number", "digit"].iter().any(|noun| noun.eq_ignore_ascii_case(tokens[1].text));
    // "Nothing" is a verdict, but "no clue" is not.
    let is_talk = tokens.has(&[Label, Chat, Answer]);
    // "These numbers are not in the code" is of them all.
    let is_plural = tokens.iter().any(|token| token.word == Digit && token.text.ends_with('s'));
    let mut tokens = boiled_down(tokens);
    if is_single {
        tokens.insert(0, Token::implied(One, 1));
    }
    let bare = tokens.without(&[Pause, And]);
    let denies_all = is_plural && (bare.reads(&[Not, Right]) || bare.reads(&[Wrong]));
    if (bare.reads(&[No]) || denies_all) && !is_talk {
        return Some(Verdict::Full(0, 0));
    }
    if !bare.is_empty() && bare.without(&[Bull, Cow]).is_empty() {
        let bulls = bare.without(&[Cow]).len();
        // In a full row of pegs, the hollow ones may stand for nothing at all.
        let is_clear = bare.len() < wheels || bare[0].text.is_ascii();
        return is_clear.then_some(Verdict::Full(bulls as u32, (bare.len() - bulls) as u32));
    }
    let tally = Tally::of(&tokens.without(&[Untold]), wheels as u32)?;
    match (
        tally.verdict(tokens.has(&[Only, But, Both, All]), wheels as u32)?,
        tokens.has(&[Untold]),
    ) {
        (verdict, false) => Some(verdict),
        (Verdict::InPlace(bulls), true) => Some(Verdict::Open(bulls)),
        _ => None,
    }
}

impl Verdict {
    /// Bulls and cows, where the riddle's other verdicts show what this one leaves open. The error
    /// says what is open.
    pub fn score(self, all: &[Self], wheels: u32) -> Result<(u32, Option<u32>), &'static str> {
        let any = |test: fn(&Self) -> bool| all.iter().any(test);
        // "One right, two misplaced" can only use "right" for "in place".
        let right_is_placed =
            any(|other| matches!(other, Self::RightAndMisplaced(right, cows) if right < cows));
        let is_terse = any(|other| matches!(other, Self::Terse(..)));
        let tells_cows =
            any(|other| matches!(other, Self::Full(_, 1..) | Self::RightAndMisplaced(..)));
        match self {
            Self::Full(bulls, cows) | Self::Terse(bulls, cows) => Ok((bulls, Some(cows))),
            Self::Open(bulls) => Ok((bulls, None)),
            Self::InPlace(bulls @ 1..) if is_terse => Ok((bulls, Some(0))),
            Self::InPlace(bulls)
                if !is_terse && !tells_cows || bulls == 0 || bulls + 1 >= wheels =>
            {
                Ok((bulls, None))
            }
            Self::InPlace(_) => Err("it does not say whether others are right but misplaced"),
            Self::Unplaced(bulls) if right_is_placed => Ok((bulls, Some(0))),
            Self::Unplaced(_) => Err("it does not say how many are in the right place"),
            Self::RightAndMisplaced(bulls, cows) if right_is_placed => Ok((bulls, Some(cows))),
            Self::RightAndMisplaced(right, cows) if right + cows > wheels && right >= cows => {
                Ok((right - cows, Some(cows)))
            }
            Self::RightAndMisplaced(..) => {
                Err("it does not say whether the misplaced ones are among the right ones")
            }
        }
    }
}
