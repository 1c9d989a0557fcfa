//! Telling a title or a footer, which may be passed over, from a clue that was not understood.

use super::line::Line;
use super::verdict;
use super::word::Word::{self, *};
use super::word::{AMOUNTS, JUDGEMENTS, MARKS, POSITIONS, Run, TALK, Token};

/// Seldom said but of a code.
const ARITHMETIC: &[Word] =
    &[Maths, AddsUpTo, Thrice, Previous, Repeat, Prime, Ascending, Descending];
/// Said of much else too: "even a genius", "more puzzles".
#[rustfmt::skip]
const COMPARING: &[Word] = &[
    Odd, Even, Square, More, Less, AtLeast, AtMost, Same, Different, Twice, Half, Once, Times, Plus,
    Minus,
];

/// Whether the words look like a clue, whatever stands around them.
pub(super) fn is_telling(sentence: &[Token<'_>]) -> bool {
    let sentence = sentence.rewritten(&[(&[All, Label], &[Chat]), (&[All, Of, Label], &[Chat])]);
    let has = |words| sentence.has(words);
    // What follows "the code is", "the digits have" and the like.
    let said_of = |subjects| {
        let is_subject = |&index: &usize| {
            sentence.at(index, subjects) && sentence.at(index + 1, &[Is, Has, Not])
        };
        (0..sentence.len()).find(is_subject).map_or(&[][..], |index| &sentence[index + 1..])
    };
    let (is_talk, of_digits) = (has(TALK), has(&[Digit, Letter]));
    let states_a_number = !is_talk && has(&[Number]) && has(&[Is, Has]);
    let of_code = of_digits
        || !said_of(&[Code, Answer]).is_empty()
        || !is_talk && has(&[Code, Stated])
        || states_a_number;

    let follows = |first, second| {
        (1..sentence.len()).any(|at| sentence.at(at - 1, first) && sentence.at(at, second))
    };
    // "It is divisible by 7", "the last is odd".
    let calculates = has(ARITHMETIC)
        && (!is_talk || of_code || has(&[Code, Is, Label]) || has(POSITIONS))
        || has(&[Sum]) && (of_code || !is_talk || has(&[Stated, Is]))
        || has(COMPARING) && (of_code || !is_talk && has(&[Than]) && has(&[Is]))
        || follows(&[Same], &[Hedge])
        || follows(&[Is, All], &[Odd, Even]) && !follows(&[Even], &[Unknown, Chat, May]);
    // "The first digit is my age".
    let places = follows(&[Starts, Ends], &[Number, A])
        || has(POSITIONS)
            && (of_digits
                || states_a_number
                || follows(POSITIONS, &[Is]) && (has(&[Number]) || has(COMPARING))
                || !is_talk && has(&[Place, Wheel]));
    // "One is right, sort of".
    let judges = has(AMOUNTS)
        && has(JUDGEMENTS)
        && (of_digits || has(&[Place, Placed, Misplaced, Bull, Cow]));
    // "There is a 7 lurking".
    let names_a_digit = has(&[Has]) && follows(&[A, No], &[Number])
        || has(&[Number])
            && (has(&[Not, No]) && (of_code || !is_talk)
                || !is_talk && (of_digits || sentence.iter().any(|token| token.text == "=")));
    // "The code is a year".
    let describes = !has(&[Chat, Question])
        && said_of(&[Code, Answer, Digit, Letter, Stated]).has(&[Unknown, Number, Hedge]);
    // "One of these clues is a lie".
    let doubts_a_clue = has(&[Label]) && (has(&[Hedge]) && !is_talk || has(&[Wrong]) && has(&[Is]))
        || singles_out_a_clue(&sentence);
    calculates || places || judges || names_a_digit || describes || doubts_a_clue
}

/// "One of the clues…"
fn singles_out_a_clue(sentence: &[Token<'_>]) -> bool {
    sentence.without(&[Filler]).windows(3).any(|run| run.opens(&[Number, Of, Label]))
}

/// Whether a sentence of `line` that may be telling is still more like talk: it has words strange to
/// clues, and neither says anything of the digits nor casts doubt on the other clues.
pub(super) fn is_faint(sentence: &[Token<'_>], line: &Line<'_>, wheels: usize) -> bool {
    let has = |words| sentence.has(words);
    let judges = has(AMOUNTS) && has(&[Right, Wrong, Placed, Misplaced, Bull, Cow]);
    if has(&[Guess]) {
        // "I use Prolog 9.0.4", but not "614 warm" or "I tried 614".
        let fits = line.guesses.iter().any(|guess| guess.chars().count() == wheels);
        let leads = line.tokens.without(MARKS).at(0, &[Guess]) && !line.tokens.has(TALK);
        let is_in_passing = line.tokens.has(&[Unknown, Chat]) && !leads;
        let is_weighed = fits && has(&[Not, More, Less]);
        return (!fits || is_in_passing) && !is_weighed && !has(&[Label]) && !has(JUDGEMENTS);
    }
    let calculates = has(ARITHMETIC) || has(&[Sum, Odd, Hedge]);
    let of_digits = has(&[Digit, Letter]) && (has(POSITIONS) || calculates || judges)
        || (has(&[Code]) || sentence.at(0, &[Is]))
            && has(&[Maths, AddsUpTo, Sum, Prime, Ascending, Descending]);
    let of_clues = has(&[Label]) && has(&[Hedge, Wrong])
        || singles_out_a_clue(sentence)
        || has(&[Bull, Cow]) && has(&[Place, Placed, Misplaced]);
    let is_strange = match sentence.len() - sentence.without(&[Unknown]).len() {
        0 if has(TALK) => !judges,
        0 => sentence.without(MARKS).without(&[Number]).is_empty(),
        1 => has(TALK) || !is_telling(sentence),
        _ => true,
    };
    is_strange && !of_digits && !of_clues
}

/// Whether it tells of people and things, in no word that a clue needs: "the guard is coming".
pub(super) fn is_story(sentence: &[Token<'_>]) -> bool {
    let rest = sentence.rewritten(&[(&[Has, Number, Label], &[])]).without(MARKS);
    sentence.without(MARKS).len() > 1
        && rest.without(&[Unknown, Lock, A, Is, Has, In, Of, To, And, But]).is_empty()
}

/// Whether it explains pegs, or bulls and cows, and as we take them. `None` if it is no such key.
pub(super) fn agrees_as_key(sentence: &[Token<'_>]) -> Option<bool> {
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
    let words = verdict::boiled_down(sentence).rewritten(&[(&[Not, Placed], &[Misplaced])]);
    let is_first = |pair: [Word; 2]| words.find(&pair).map(|at| words[at].word == pair[0]);
    Some(is_first([Bull, Cow]) == Some(is_first([Placed, Misplaced])?))
}
