//! The keys from which a statement is tapped in.

use super::english::{ORDINALS, capitalised};
use crate::read::mend::{Key, Sign};

/// What is on a key, and how it is said within a statement.
pub fn key_words(key: Key) -> (String, String) {
    const SHORT_ORDINALS: [&str; 8] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
    match key {
        Key::Wheel(wheel) => {
            (SHORT_ORDINALS[wheel].into(), format!("the {} digit", ORDINALS[wheel]))
        }
        Key::Symbol(symbol) => (symbol.into(), symbol.into()),
        Key::Sign(sign) => (sign_words(sign).0.into(), sign_words(sign).1.into()),
    }
}

/// A statement as far as it has come: "The first digit plus…".
pub fn keys_so_far(keys: &[Key]) -> String {
    let mut said = String::new();
    for (place, &key) in keys.iter().enumerate() {
        let words = key_words(key).1;
        match (place.checked_sub(1).map(|before| keys[before]), key) {
            (None, _) | (Some(Key::Symbol(_)), Key::Symbol(_)) => said += &words,
            (Some(Key::Wheel(_)), Key::Wheel(_)) => said += &format!(" followed by {words}"),
            // These have said their "is" already.
            (Some(Key::Sign(Sign::Not | Sign::DigitsAre)), _) => {
                said += words.strip_prefix("is").unwrap_or(&format!(" {words}"));
            }
            _ => said += &format!(" {words}"),
        }
    }
    capitalised(said) + "…"
}

fn sign_words(sign: Sign) -> (&'static str, &'static str) {
    match sign {
        Sign::Sum => ("sum", "the sum of the digits"),
        Sign::Product => ("product", "the product of the digits"),
        Sign::Code => ("code", "the code"),
        Sign::Reversed => ("reversed", "the code reversed"),
        Sign::Largest => ("largest", "the largest digit"),
        Sign::Smallest => ("smallest", "the smallest digit"),
        Sign::Plus => ("+", "plus"),
        Sign::Minus => ("−", "minus"),
        Sign::Times => ("×", "times"),
        Sign::Over => ("÷", "divided by"),
        Sign::Difference => ("differs from", "differs from"),
        Sign::Squared => ("squared", "squared"),
        Sign::Open => ("(", "("),
        Sign::Close => (")", ")"),
        Sign::Equal => ("=", "is"),
        Sign::Unequal => ("≠", "is not"),
        Sign::Less => ("<", "is less than"),
        Sign::Greater => (">", "is greater than"),
        Sign::AtMost => ("≤", "is at most"),
        Sign::AtLeast => ("≥", "is at least"),
        Sign::Not => ("not", "is not"),
        Sign::Odd => ("odd", "is odd"),
        Sign::Even => ("even", "is even"),
        Sign::Prime => ("prime", "is prime"),
        Sign::Square => ("a square", "is a square"),
        Sign::MultipleOf => ("multiple of", "is a multiple of"),
        Sign::EveryDigit => ("every digit", "every digit"),
        Sign::DigitsAre => ("digits are", "of the digits are"),
        Sign::Or => ("or", "or"),
        Sign::If => ("if", "if"),
        Sign::Then => ("then", "then"),
        Sign::Contains => ("contains", "the code contains"),
        Sign::Lacks => ("has no", "the code has no"),
        Sign::AllDifferent => ("no repeats", "nothing repeats"),
        Sign::Rising => ("going up", "it goes up"),
        Sign::Falling => ("going down", "it goes down"),
    }
}
