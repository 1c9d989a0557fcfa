//! The formulas that a person would enjoy: one digit's kind, a product, a multiple.

use crate::common::random::Random;
use crate::lock::formula::{Claim, Operator, Relation, Sort, Value};
use crate::lock::model::clue::digits;
use crate::lock::{Clue, Code, Formula, Lock};

/// Each has a test that is taught at school.
const FACTORS: [u32; 4] = [3, 4, 5, 9];

/// One that is true of `answer`. `None` when this draw came to nothing worth saying.
pub(super) fn formula(lock: &Lock, answer: Code, random: &mut Random) -> Option<Clue> {
    let (wheels, own): (_, Vec<_>) = (lock.wheels(), digits(lock, &answer).collect());
    let one = random.below(wheels);
    let other = (one + 1 + random.below(wheels - 1)) % wheels;
    let product = |of: &[usize]| {
        let total = of.iter().map(|&wheel| own[wheel] as u32).product();
        let product = Value::joined(Operator::Times, of.iter().copied().map(Value::digit))?;
        (total > 1).then_some(Claim::Compare(product, Relation::Equal, Value::Number(total)))
    };
    let all: Vec<_> = (0..wheels).collect();
    let claim = match random.below(6) {
        0 | 1 => Claim::Is(Value::digit(one), random.pick(&[Sort::Odd, Sort::Even, Sort::Prime])),
        2 | 3 => product(&[one.min(other), one.max(other)])?,
        4 if wheels <= 3 => product(&all)?,
        _ if wheels <= 4 => {
            Claim::Multiple(Value::Digits(all), Value::Number(random.pick(&FACTORS)))
        }
        _ => return None,
    };
    let clue = Clue::Formula { formula: Formula::new(claim).ok()? };
    clue.fits(lock, &answer).then_some(clue)
}

/// Whether a clue is a formula with something to work out, and not just one digit's kind.
pub fn is_arithmetic(clue: &Clue) -> bool {
    matches!(clue, Clue::Formula { formula } if !matches!(formula.claim(), Claim::Is(..)))
}
