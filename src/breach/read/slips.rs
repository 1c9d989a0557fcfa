//! Codes that were probably mistyped.

use super::{Run, Warning};
use crate::breach::Code;

/// Characters that are taken for one another.
const LOOKALIKES: [&str; 8] = ["1ILT7", "5S6", "B8", "D0OB", "9GQ", "A4", "EF3", "CG"];

pub fn find(grid: &[Run], daemons: &[Run]) -> Vec<Warning> {
    let codes = |runs: &[Run]| runs.iter().flat_map(|run| run.value.clone()).collect::<Vec<_>>();
    let cells = codes(grid);
    let all = [cells.clone(), codes(daemons)].concat();
    let count = |code: Code| all.iter().filter(|&&other| other == code).count();
    let is_usual = |code: Code| Code::USUAL.contains(&code);
    let mut known: Vec<Code> = cells.iter().copied().filter(|&code| count(code) > 2).collect();
    known.extend(all.iter().filter(|&&code| is_usual(code)));
    // Where most codes are rare, a rare one is no sign of anything.
    if 2 * all.iter().filter(|code| known.contains(code)).count() < all.len() {
        known.clear();
    } else if all.iter().any(|&code| is_usual(code)) {
        known.extend(Code::USUAL);
    }

    let mut warnings = Vec::new();
    for (row, run) in grid.iter().chain(daemons).enumerate() {
        for (column, &code) in run.value.iter().enumerate() {
            let is_lone = count(code) == 1 && !is_usual(code);
            let suggestion = nearest(code, &known).filter(|_| is_lone);
            let message = match suggestion {
                Some(meant) => format!("{code} occurs only once: did you mean {meant}?"),
                None if !cells.contains(&code) => format!("{code} is nowhere in the grid"),
                None if is_lone && !known.is_empty() => format!("{code} occurs only once"),
                None => continue,
            };
            let place = Some([row, column]);
            warnings.push(Warning { line: Some(run.line), message, place, suggestion });
        }
    }
    warnings
}

/// The known code that is one slip away: swapped, misread, or a character off.
fn nearest(code: Code, known: &[Code]) -> Option<Code> {
    let likeness = |a: u8, b: u8| {
        let confuses =
            |group: &&str| group.as_bytes().contains(&a) && group.as_bytes().contains(&b);
        if a == b { 3 } else { 2 * u8::from(LOOKALIKES.iter().any(confuses)) }
    };
    let score = |other: &Code| match *format!("{code}{other}").as_bytes() {
        [a, b, c, d] if [a, b] == [d, c] => 5,
        [a, b, c, d] => likeness(a, c) + likeness(b, d),
        _ => 0,
    };
    known.iter().copied().max_by_key(score).filter(|best| score(best) >= 3)
}
