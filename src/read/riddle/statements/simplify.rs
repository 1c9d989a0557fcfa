//! A claim as clues, of the simplest kinds that can say it.

use crate::lock::formula::{Claim, Formula, Operator, Relation, Value};
use crate::lock::model::limits::{MAX_WEIGHT, MAX_WHEELS};
use crate::lock::{Clue, Comparison, Lock, Property};

/// `is_of_all` is for a claim about "the digits", which names no wheel.
pub fn clues(lock: &Lock, claim: Claim, is_of_all: bool) -> Option<Vec<Clue>> {
    if let Some(clues) = presence(lock, &claim) {
        return Some(clues);
    }
    if let Claim::All(parts) = claim {
        let each = parts.into_iter().map(|part| clues(lock, part, is_of_all));
        return Some(each.collect::<Option<Vec<_>>>()?.concat());
    }
    let simple = of_sum(lock, &claim).filter(|_| is_of_all).or_else(|| linear(lock, &claim));
    Some(vec![simple.or_else(|| Some(Clue::Formula { formula: Formula::new(claim).ok()? }))?])
}

/// Turns a claim that says the same of every wheel into the digits that are absent, or present.
fn presence(lock: &Lock, claim: &Claim) -> Option<Vec<Clue>> {
    use Relation::{AtLeast, Equal};
    // The clues are about the digits for which each wheel's claim comes out as `outcome`.
    let (each, outcome, holds) = match claim {
        // "All are odd": the even digits are absent.
        Claim::All(each) => (each, false, false),
        // "None is odd": the odd digits are absent.
        Claim::Compare(Value::Count(each), Equal, Value::Number(0)) => (each, true, false),
        // "At least one is 7": it is present.
        Claim::Compare(Value::Count(each), AtLeast, Value::Number(1)) => (each, true, true),
        _ => return None,
    };
    let alphabet = lock.alphabet();
    let digits = |(wheel, claim): (usize, &Claim)| -> Option<Vec<_>> {
        let formula = Formula::new(claim.clone()).ok()?;
        (0..MAX_WHEELS).all(|other| formula.uses(other) == (other == wheel)).then_some(())?;
        let fits = |&symbol: &_| formula.holds((alphabet.digit(symbol) as u64) << (4 * wheel));
        Some(alphabet.all().iter().filter(|it| fits(it) == outcome).collect())
    };
    let sets: Vec<_> = each.iter().enumerate().map(digits).collect::<Option<_>>()?;
    let is_alike = sets.len() == lock.wheels() && sets.iter().all(|set| *set == sets[0]);
    (is_alike && (!holds || sets[0].len() == 1))
        .then(|| sets[0].iter().map(|&symbol| Clue::Has { symbol, holds }).collect())
}

/// The claim without its "not", and whether it had none.
fn affirmed(claim: &Claim) -> (&Claim, bool) {
    if let Claim::Not(denied) = claim { (denied, false) } else { (claim, true) }
}

fn of_sum(lock: &Lock, claim: &Claim) -> Option<Clue> {
    let sum = Value::joined(Operator::Plus, (0..lock.wheels()).map(Value::digit))?;
    match affirmed(claim) {
        (Claim::Compare(own, Relation::Equal, Value::Number(total)), true) if *own == sum => {
            Some(Clue::Sum { total: (*total).try_into().ok()? })
        }
        (Claim::Is(own, sort), holds) if *own == sum => {
            let property = Property::ALL.into_iter().find(|it| it.sort() == *sort)?;
            Some(Clue::SumIs { property, holds })
        }
        _ => None,
    }
}

pub fn linear(lock: &Lock, claim: &Claim) -> Option<Clue> {
    use Relation::*;
    let (Claim::Compare(left, relation, right), holds) = affirmed(claim) else { return None };
    // Digits read as one number are clearer in a formula, except in "the code is below 500".
    let is_code = |wheels: &[usize]| wheels.len() == lock.wheels() && wheels.is_sorted();
    let is_bound = matches!((left, right), (Value::Digits(own), Value::Number(_)) if is_code(own));
    let divisor = |value: &Value| match value {
        Value::Of(Operator::Over, both) if let Value::Number(by) = both[1] => i64::from(by),
        _ => 1,
    };
    let unit = Some(divisor(left).checked_mul(divisor(right))?).filter(|&unit| unit > 0)?;
    let mut terms = [0; MAX_WHEELS + 1];
    add(&mut terms, left, unit, is_bound)?;
    add(&mut terms, right, -unit, false)?;
    let weight = |&it: &i64| i32::try_from(it).ok().filter(|it| it.abs() <= MAX_WEIGHT);
    let weights: Vec<_> = terms[..lock.wheels()].iter().map(weight).collect::<Option<_>>()?;
    let (size, constant) = (weights.iter().map(|it| it.abs()).sum::<i32>(), terms[MAX_WHEELS]);
    let is_one_digit = size == 1 && weights.contains(&1);
    let (op, shift) = match (relation, holds) {
        _ if size == 0 => return None,
        (Equal, true) => (Comparison::Equal, 0),
        (Greater, true) | (AtMost, false) => (Comparison::Greater, 0),
        (Less, true) | (AtLeast, false) => (Comparison::Less, 0),
        (AtLeast, true) | (Less, false) => (Comparison::Greater, -1),
        (AtMost, true) | (Greater, false) => (Comparison::Less, 1),
        (Unequal, true) if is_one_digit && constant == 0 => (Comparison::Greater, 0),
        (Unequal, true) if is_one_digit && constant == -9 => (Comparison::Less, 0),
        _ => return None,
    };
    Some(Clue::Linear { weights, op, value: i32::try_from(shift - constant).ok()? })
}

/// Adds `scale` times `value` to a weight for each wheel, and last a constant.
fn add(terms: &mut [i64; MAX_WHEELS + 1], value: &Value, scale: i64, is_bound: bool) -> Option<()> {
    (scale.abs() < 1 << 20).then_some(())?;
    match value {
        Value::Number(number) => terms[MAX_WHEELS] += scale * i64::from(*number),
        Value::Digits(wheels) if wheels.len() == 1 || is_bound => {
            for (place, &wheel) in (0..).zip(wheels.iter().rev()) {
                terms[wheel] += scale * 10_i64.pow(place);
            }
        }
        Value::Of(operator, both) => match (operator, &**both) {
            (Operator::Plus | Operator::Minus, [left, right]) => {
                add(terms, left, scale, false)?;
                add(terms, right, if *operator == Operator::Plus { scale } else { -scale }, false)?;
            }
            (Operator::Times, [Value::Number(times), of] | [of, Value::Number(times)]) => {
                add(terms, of, scale * i64::from(*times), false)?;
            }
            (Operator::Over, [of, Value::Number(by @ 1..)]) if scale % i64::from(*by) == 0 => {
                add(terms, of, scale / i64::from(*by), false)?;
            }
            _ => return None,
        },
        _ => return None,
    }
    Some(())
}
