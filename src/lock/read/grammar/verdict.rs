//! What a riddle says of a guess: "one bull", "two digits are right, but only one is in place".
//!
//! Its words are boiled down to amounts, each with what is said of that many symbols. Unknown words
//! are passed over. A known word that finds no part in this may turn the sense, and fails the verdict.

use super::Sense;
use super::tally::Tally;
use crate::lock::formula::{Claim, Formula, Relation, Value};
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{AMOUNTS, ARITHMETIC, JUDGEMENTS, MARKS, Shade};
use crate::lock::read::words::{Rewrite, Run, Token};
use crate::lock::{Clue, Code, Lock};

/// No verdict comes near this many words.
const LONGEST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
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

const IDLE: &[Word] = &[Filler, Is, To, Colon, Dash, Label, Chat, Question, Lock, Stated, Formed];

/// "In the wrong berth".
const UNKNOWN_PLACES: &[Rewrite] = &[
    (&[In, Wrong, Unknown], &[In, Wrong, Place, Unknown]),
    (&[In, Right, Unknown], &[In, Right, Place, Unknown]),
];

#[rustfmt::skip]
const SYNONYMS: &[Rewrite] = &[
    (&[Letter], &[Digit]), (&[Answer], &[Code]), (&[Wheel], &[Place]), (&[Same], &[Right]),
    (&[Stop], &[Pause]), (&[Bracket], &[Pause]), (&[Miss], &[No, Right]), (&[Sum], &[]),
    (&[Bull, Plus], &[Bull, And]), (&[Cow, Plus], &[Cow, And]), (&[Right, Plus], &[Right, And]),
    (&[In, In], &[In]), (&[In, A], &[In]), (&[In, One], &[In]), (&[In, Of], &[In]),
];

#[rustfmt::skip]
const COUNTING: &[Rewrite] = &[
    (&[Code, Not, Has, Any], &[No, Right]), (&[Not, Has, Any], &[No]), (&[Not, Any], &[No]), (&[No, Any], &[No]),
    (&[Has, One, Of, Digit], &[Has, One, Digit]), (&[Has, One, Digit, Pause], &[One, Right, Pause]),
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
    (&[Place, Misplaced], &[Misplaced]), (&[Placed, Place], &[Placed]), (&[Misplaced, Place], &[Misplaced]), (&[Place, Place], &[Place]),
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
pub fn boiled_down<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = tokens.without(IDLE);
    for token in tokens.iter_mut().filter(|token| token.word == Number && token.value == 1) {
        token.word = One;
    }
    tokens.push(Token::implied(Pause, 0));
    tokens.rewritten(SYNONYMS).rewritten(COUNTING).rewritten(PLACING)
}

pub fn read(tokens: &[Token<'_>], wheels: usize) -> Option<Verdict> {
    if tokens.len() > LONGEST || may_turn(tokens) {
        return None;
    }
    // Talk may run on from it: "…wrong place pls answer fast, 50 points".
    let is_said = |it: &Token<'_>| match it.word {
        Number => it.value as usize <= wheels,
        _ => it.is(JUDGEMENTS) || it.is(AMOUNTS) || it.word == Not,
    };
    let named = tokens.rewritten(UNKNOWN_PLACES);
    let (said, tail) = named.split_at(named.iter().rposition(is_said).map_or(0, |at| at + 1));
    let is_talk = tail.has(&[Unknown])
        && !tail.has(&[Hedge, If, Or, But])
        && (tail.has(&[Answer, Chat])
            || tail.without(IDLE).without(MARKS).without(&[Unknown, Number]).is_empty());
    let known = if is_talk { said } else { &named }.without(&[Unknown]);
    // In "none of them is …", the unknown word may be all that is said.
    let claim = &tokens[tokens.find(AMOUNTS).unwrap_or(0)..];
    read_known(&known, wheels).filter(|_| !claim.has(&[Unknown]) || known.has(JUDGEMENTS))
}

/// Whether words that would be passed over may turn the sense.
fn may_turn(tokens: &[Token<'_>]) -> bool {
    // "But it needs the right place".
    let after_but = &tokens[tokens.find(&[But]).unwrap_or(tokens.len())..];
    let contrast = boiled_down(after_but);
    let is_no_contrast =
        contrast.has(&[Placed]) && !contrast.has(AMOUNTS) && !contrast.has(&[Not, Misplaced]);
    // "All right, in the wrong order" may leave some in place.
    let is_order_only =
        tokens.has_shade(Shade::Order) && tokens.at(0, &[All]) && tokens.has(&[Wrong, Not]);
    let asks = tokens.before(tokens.len(), &[Question]) && !tokens.has(&[Chat, Answer]);
    is_no_contrast
        || is_order_only
        || asks
        || tokens.has_pair(&[Not], &[Unknown]) && !tokens.has_pair(&[Unknown], &[In])
}

fn read_known(tokens: &[Token<'_>], wheels: usize) -> Option<Verdict> {
    // "The digit 2 is right" counts nothing.
    let names_a_digit = (0..tokens.len()).any(|index| {
        let token = &tokens[index];
        let is_singular = tokens
            .get(index + 1)
            .is_some_and(|next| next.word == Is && next.shade == Shade::Singular);
        token.figures() > 0
            && (is_singular && token.value != 1
                || token.lead == Shade::The
                    && !tokens.at(index + 1, &[Digit])
                    && !tokens.before(index, &[Of, All])
                || tokens.before(index, &[Digit]) && tokens.at(index + 1, &[Is]))
    });
    if names_a_digit {
        return None;
    }
    // "Right number, wrong place" is of one number.
    let is_single = !tokens.has(AMOUNTS)
        && tokens.opens(&[Right, Digit])
        && matches!(tokens[1].shade, Shade::Singular | Shade::Whole);
    // "Nothing" is a verdict, but "no clue" is not.
    let is_talk = tokens[tokens.find(&[No]).unwrap_or(0)..].has(&[Label, Chat, Answer]);
    // "These numbers are not in the code" is of them all.
    let is_plural = tokens.iter().any(|token| token.word == Digit && token.shade == Shade::Plain);
    let mut tokens = boiled_down(tokens);
    if is_single {
        tokens.insert(0, Token::implied(One, 1));
    }
    let bare = tokens.without(&[Pause, And, Only]);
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

/// Whether it explains pegs, or bulls and cows, and as we take them. `None` if it is no such key.
pub fn agrees_as_key(sentence: &[Token<'_>]) -> Option<bool> {
    // "A bull is one digit in its place" counts nothing.
    let defines = |pegs| {
        (1..sentence.len()).any(|at| sentence.at(at - 1, pegs) && sentence.at(at, &[Is, Chat]))
    };
    let counts = sentence
        .iter()
        .any(|token| token.word == Number && (token.value != 1 || !defines(&[Bull, Cow])));
    if defines(&[Miss]) && !sentence.has(&[Guess]) {
        return Some(true);
    } else if !sentence.has(&[Bull, Cow])
        || counts
        || sentence.has(&[Guess])
        || sentence.has(ARITHMETIC)
    {
        return None;
    }
    let words = boiled_down(sentence).rewritten(&[(&[Not, Placed], &[Misplaced])]);
    let is_first = |pair: [Word; 2]| words.find(&pair).map(|at| words[at].word == pair[0]);
    Some(is_first([Bull, Cow]) == Some(is_first([Placed, Misplaced])?))
}

impl Verdict {
    /// Its clue, where `all` the riddle's verdicts show what this one leaves open, and else as the
    /// `sense` has it. Then it also tells what is open.
    pub fn clue(
        self,
        lock: &Lock,
        guess: Code,
        all: &[Self],
        sense: Sense,
    ) -> (Option<Clue>, Option<&'static str>) {
        let (wheels, is_tight) = (lock.wheels() as u32, sense == Sense::Tight);
        let any = |test: fn(&Self) -> bool| all.iter().any(test);
        // "One right, two misplaced" can only use "right" for "in place".
        let right_is_placed =
            any(|other| matches!(other, Self::RightAndMisplaced(right, cows) if right < cows));
        let is_terse = any(|other| matches!(other, Self::Terse(..)));
        let tells_cows =
            any(|other| matches!(other, Self::Full(_, 1..) | Self::RightAndMisplaced(..)));
        let counts_places = is_tight
            && any(|other| matches!(other, Self::Unplaced(_)))
            && !any(|other| !matches!(other, Self::Unplaced(_) | Self::Full(0, 0)));
        let (bulls, cows, open) = match self {
            Self::Full(0, 0) if counts_places => (0, None, None),
            Self::Full(bulls, cows) | Self::Terse(bulls, cows) => (bulls, Some(cows), None),
            Self::Open(bulls) => (bulls, None, None),
            Self::InPlace(bulls @ 1..) if is_terse => (bulls, Some(0), None),
            Self::InPlace(bulls)
                if !is_terse && !tells_cows || bulls == 0 || bulls + 1 >= wheels =>
            {
                (bulls, None, None)
            }
            Self::InPlace(bulls) => {
                let open = "it does not say whether others are right but misplaced";
                (bulls, is_tight.then_some(0), Some(open))
            }
            Self::Unplaced(bulls) if right_is_placed => (bulls, Some(0), None),
            Self::Unplaced(right) => {
                let open = Some("it does not say how many are in the right place");
                if !counts_places {
                    return (anywhere(lock, &guess, right), open);
                }
                (right, None, open)
            }
            Self::RightAndMisplaced(bulls, cows) if right_is_placed => (bulls, Some(cows), None),
            Self::RightAndMisplaced(right, cows) if right + cows > wheels => {
                (right - cows, Some(cows), None)
            }
            Self::RightAndMisplaced(right, cows) => {
                let open = "it does not say whether the misplaced ones are among the right ones";
                (if is_tight { right } else { right - cows }, Some(cows), Some(open))
            }
        };
        (Some(Clue::Guess { guess, bulls: bulls as u8, cows: cows.map(|cows| cows as u8) }), open)
    }
}

/// That `right` of the guess's different digits are somewhere in the code.
fn anywhere(lock: &Lock, guess: &Code, right: u32) -> Option<Clue> {
    (lock.alphabet().is_numeric() && guess.used().len() == guess.len()).then_some(())?;
    let is_present = |&symbol: &_| {
        let digit = Value::Number(lock.alphabet().digit(symbol) as u32);
        let on = |wheel| Claim::Compare(Value::digit(wheel), Relation::Equal, digit.clone());
        Claim::Any((0..guess.len()).map(on).collect())
    };
    let count = Value::Count(guess.iter().map(is_present).collect());
    let formula =
        Formula::new(Claim::Compare(count, Relation::Equal, Value::Number(right))).ok()?;
    Some(Clue::Formula { formula }).filter(|_| right as usize <= guess.len())
}
