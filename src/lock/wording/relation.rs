//! Linear clues, said with positive numbers on both sides.

use super::formula::{Slot, digit, digits, is, related};
use super::number;
use super::signs::{joined, place};
use crate::common::message::{Message, Value};
use crate::lock::Comparison;
use crate::lock::formula::Relation;

/// A wheel, and how many times it counts.
type Term = (usize, u32);

fn sides(weights: &[i32]) -> [Vec<Term>; 2] {
    [1, -1].map(|sign| {
        let on_side = weights.iter().enumerate().filter(|(_, weight)| weight.signum() == sign);
        on_side.map(|(wheel, weight)| (wheel, weight.unsigned_abs())).collect()
    })
}

fn relation(op: Comparison) -> Relation {
    match op {
        Comparison::Equal => Relation::Equal,
        Comparison::Less => Relation::Less,
        Comparison::Greater => Relation::Greater,
    }
}

/// "the first digit is twice the third digit".
pub(super) fn in_words(weights: &[i32], op: Comparison, value: i32) -> Message {
    let [left, right] = sides(weights);
    let amount = value.unsigned_abs().to_string();
    let is_related = |left, right| is(left, related(relation(op), right, 1));
    let places = (0..weights.len() as u32).rev().map(|place| 10_i32.pow(place));
    if weights.iter().copied().eq(places) && op != Comparison::Equal && value >= 0 {
        let code = Slot::Subject.holding(message!("formula-code"));
        return is_related(code, Slot::Compared.holding_signs(amount));
    }
    let plain = left.iter().chain(&right).all(|&(_, times)| times == 1);
    match (&left[..], &right[..]) {
        _ if op != Comparison::Equal || !plain => {}
        (&[(one, _)], &[(other, _)]) => {
            let gap = match value {
                0 => message!("linear-same"),
                1.. => message!("linear-more", gap = amount),
                _ => message!("linear-less", gap = amount),
            };
            let (one, other) = (digit(one, Slot::Subject), digit(other, Slot::Compared));
            return gap.with("one", one).with("other", other);
        }
        ([_, _, ..], _) if value >= 0 && right.len() + usize::from(value > 0) <= 1 => {
            let digits = digits(left.iter().map(|&(wheel, _)| wheel), Slot::Subject);
            let total = match right.first() {
                Some(&(wheel, _)) => digit(wheel, Slot::Operand),
                None => Message::verbatim(amount),
            };
            return message!("linear-add-up", digits = digits, total = total);
        }
        _ => {}
    }
    let plus = |start, end| message!("linear-plus", start = start, end = end);
    let [left, right] = equation(weights, value, plus, |(wheel, times), is_alone| {
        let digit = digit(wheel, Slot::Operand);
        match times {
            1 => digit,
            _ if !is_alone => message!("linear-times-in-a-sum", times = times, digit = digit),
            _ => message!("linear-times", times = times, digit = digit)
                .with("times_in_words", number(times as usize)),
        }
    });
    is_related(Slot::Subject.holding_signs(left), Slot::Compared.holding_signs(right))
}

/// "1st digit = 2 × 3rd digit".
pub(super) fn in_signs(weights: &[i32], op: Comparison, value: i32) -> Message {
    let around = |start: Value, sign: &str, end: Message| {
        Message::verbatim(joined(&[start, format!(" {sign} ").into(), end.into()]))
    };
    let plus = |start: Message, end| around(start.into(), "+", end);
    let [left, right] = equation(weights, value, plus, |(wheel, times), _| match times {
        1 => place(wheel),
        _ => around(times.into(), "×", place(wheel)),
    });
    around(left.into(), relation(op).text(), right)
}

/// Its two sides. `say` is told whether its term is alone on its side.
fn equation(
    weights: &[i32],
    value: i32,
    plus: impl Fn(Message, Message) -> Message,
    say: impl Fn(Term, bool) -> Message,
) -> [Message; 2] {
    let side = |terms: &[Term], has_value: bool| {
        let is_alone = terms.len() == 1 && !has_value;
        let amount = has_value.then(|| Message::verbatim(value.unsigned_abs().to_string()));
        let parts = terms.iter().map(|&term| say(term, is_alone)).chain(amount);
        parts.reduce(&plus).unwrap_or_else(|| Message::verbatim(0))
    };
    let [left, right] = sides(weights);
    [side(&left, value < 0), side(&right, value > 0)]
}
