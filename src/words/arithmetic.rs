//! Formulas in the languages other than English. They are said in signs, with
//! each wheel by its name, which any maths class can read.

use super::Language;
use super::language::Filling::{Count, Text};
use crate::lock::Formula;
use crate::lock::formula::{Claim, Sort, Value};

/// The words of our syntax, in the order of a catalogue's `keywords`.
const KEYWORDS: &str = "odd even prime square cube multiple count not and or if then";
/// Our signs, and those of a schoolbook.
const SIGNS: &str = "* / != <= >=";
const SCHOOL_SIGNS: &str = "× ÷ ≠ ≤ ≥";

pub(super) fn say(language: Language, formula: &Formula, wheels: usize) -> String {
    let (voice, code) = (language.voice(), Value::Digits((0..wheels).collect()));
    match formula.claim() {
        Claim::Is(Value::Digits(own), sort) if own.len() == 1 && *sort != Sort::Cube => {
            let (place, sort) = (place(language, own[0]), language.phrase(sort.text()));
            return voice.say("digit_is", &[("place", Text(&place)), ("sort", Text(sort))]);
        }
        Claim::Multiple(value, Value::Number(factor)) if *value == code => {
            return voice.say("multiple", &[("total", Count(*factor as usize))]);
        }
        _ => {}
    }
    let signs = swapped(&formula.to_string(), SIGNS, SCHOOL_SIGNS);
    if words(&signs).all(|word| word.len() == 1 || !word.starts_with(char::is_alphabetic)) {
        let named = |word: &str| match *word.as_bytes() {
            [letter @ b'A'..=b'H'] => place(language, (letter - b'A').into()),
            _ => word.to_owned(),
        };
        return words(&signs).map(named).collect();
    }
    let said = swapped(&signs, KEYWORDS, language.phrase("keywords"));
    voice.say("signs", &[("letters", Text(&code.to_string())), ("formula", Text(&said))])
}

/// "2nd digit".
pub(super) fn place(language: Language, wheel: usize) -> String {
    language.voice().count("place", wheel + 1)
}

/// The words, numbers and signs of a formula, and each space, comma and bracket between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    const GAPS: [char; 4] = [' ', ',', '(', ')'];
    let parts = text.split_inclusive(GAPS).map(|it| it.split_at(it.trim_end_matches(GAPS).len()));
    parts.flat_map(|(word, gap)| [word, gap])
}

/// `text` with each word of one list in place of its like in the other.
fn swapped(text: &str, from: &str, to: &str) -> String {
    let pairs = from.split(' ').zip(to.split(' '));
    words(text).map(|word| pairs.clone().find(|it| it.0 == word).map_or(word, |it| it.1)).collect()
}
