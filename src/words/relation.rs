//! Linear clues, said with positive numbers on both sides.

use super::Language;
use super::arithmetic::place;
use super::english::{ORDINALS, number, ordinals};
use crate::lock::Comparison;

/// A wheel, and how many times it counts.
type Term = (usize, u32);

fn sides(weights: &[i32]) -> [Vec<Term>; 2] {
    [1, -1].map(|sign| {
        let on_side = weights.iter().enumerate().filter(|(_, weight)| weight.signum() == sign);
        on_side.map(|(wheel, weight)| (wheel, weight.unsigned_abs())).collect()
    })
}

/// "the first digit is twice the third digit".
pub(crate) fn in_words(weights: &[i32], op: Comparison, value: i32) -> String {
    let [left, right] = sides(weights);
    let digit = |wheel: usize| format!("the {} digit", ORDINALS[wheel]);
    let places = (0..weights.len() as u32).rev().map(|place| 10_i32.pow(place));
    if weights.iter().copied().eq(places) && op != Comparison::Equal && value >= 0 {
        let way = if op == Comparison::Less { "less" } else { "greater" };
        return format!("the code is {way} than {value}");
    }
    let plain = left.iter().chain(&right).all(|&(_, times)| times == 1);
    match (&left[..], &right[..]) {
        _ if op != Comparison::Equal || !plain => {}
        (&[(a, _)], &[(b, _)]) if value != 0 => {
            let way = if value > 0 { "more" } else { "less" };
            return format!("{} is {} {way} than {}", digit(a), value.unsigned_abs(), digit(b));
        }
        (&[(a, _)], &[(b, _)]) => return format!("{} is the same as {}", digit(a), digit(b)),
        ([_, _, ..], _) if value >= 0 && right.len() + usize::from(value > 0) <= 1 => {
            let places = ordinals(left.iter().map(|&(wheel, _)| wheel), "and");
            let total = right.first().map_or(value.to_string(), |&(wheel, _)| digit(wheel));
            return format!("the {places} digits add up to {total}");
        }
        _ => {}
    }
    let verb = match op {
        Comparison::Equal => "is",
        Comparison::Less => "is less than",
        Comparison::Greater => "is greater than",
    };
    equation(weights, verb, value, " plus ", &|(wheel, times), alone| match times {
        1 => digit(wheel),
        // Brackets, or "twice A plus B" could be twice their sum.
        _ if !alone => format!("({times} times {})", digit(wheel)),
        2 => format!("twice {}", digit(wheel)),
        _ => format!("{} times {}", number(times as usize), digit(wheel)),
    })
}

/// "1st digit = 2 × 3rd digit".
pub(crate) fn in_signs(language: Language, weights: &[i32], op: Comparison, value: i32) -> String {
    let sign = match op {
        Comparison::Equal => "=",
        Comparison::Less => "<",
        Comparison::Greater => ">",
    };
    equation(weights, sign, value, " + ", &|(wheel, times), _| {
        let factor = if times == 1 { String::new() } else { format!("{times} × ") };
        factor + &place(language, wheel)
    })
}

/// `say` is told whether its term is alone on its side.
fn equation(
    weights: &[i32],
    verb: &str,
    value: i32,
    plus: &str,
    say: &dyn Fn(Term, bool) -> String,
) -> String {
    let side = |terms: &[Term], has_value: bool| {
        let alone = terms.len() == 1 && !has_value;
        let mut parts: Vec<_> = terms.iter().map(|&term| say(term, alone)).collect();
        if has_value || parts.is_empty() {
            parts.push(if has_value { value.unsigned_abs() } else { 0 }.to_string());
        }
        parts.join(plus)
    };
    let [left, right] = sides(weights);
    format!("{} {verb} {}", side(&left, value < 0), side(&right, value > 0))
}
