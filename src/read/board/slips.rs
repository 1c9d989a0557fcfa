//! Codes that were probably mistyped.

use super::{Draft, Warning};
use crate::breach::Code;
use crate::breach::model::code::USUAL;

/// Groups of characters that are taken for one another.
const LOOKALIKES: &[u8] = b"1ILT7 5S6 B8 D0OB 9GQ A4 EF3 CG";

pub fn find(draft: &mut Draft) {
    let Draft { grid, daemons, warnings, .. } = draft;
    let all = || grid.iter().chain(daemons.iter()).flat_map(|run| &run.value);
    let count = |code: Code| all().filter(|&&other| other == code).count();
    let cells = || grid.iter().flat_map(|run| &run.value).copied();
    let is_usual = |code: &Code| USUAL.contains(code);
    let is_common = |code: &Code| is_usual(code) || count(*code) >= 3;
    let mut known = if cells().any(|code| is_usual(&code)) { USUAL.to_vec() } else { Vec::new() };
    known.extend(cells().filter(|code| !is_usual(code) && is_common(code)));
    let common = cells().filter(is_common).count();
    // Where most codes are rare, a rare one is no sign of anything.
    let is_telling = 2 * common >= cells().count();
    for (row, run) in grid.iter().chain(daemons.iter()).enumerate() {
        for (column, &code) in run.value.iter().enumerate() {
            let is_lone = is_telling && !known.contains(&code) && count(code) == 1;
            let suggestion = if is_lone { nearest(code, &known) } else { None };
            let message = match suggestion {
                Some(meant) => message!("board-slip", code = code.as_str(), meant = meant.as_str()),
                None if row >= grid.len() && !cells().any(|cell| cell == code) => {
                    message!("board-code-not-in-grid", code = code.as_str())
                }
                None if is_lone => message!("board-lone-code", code = code.as_str()),
                None => continue,
            };
            let place = Some([row, column]);
            warnings.push(Warning { line: Some(run.line), message, place, suggestion });
        }
    }
}

/// The known code that is one slip away: swapped, misread, or a character off.
fn nearest(code: Code, known: &[Code]) -> Option<Code> {
    let (mut best, mut best_score) = (None, 2);
    for &other in known {
        let score = match *format!("{code}{other}").as_bytes() {
            [a, b, c, d] if [a, b] == [d, c] => 5,
            [a, b, c, d] => likeness(a, c) + likeness(b, d),
            _ => 0,
        };
        if score > best_score {
            (best, best_score) = (Some(other), score);
        }
    }
    best
}

/// 3 for the same character, 2 for a lookalike, and otherwise 0.
fn likeness(a: u8, b: u8) -> u8 {
    let confuses = |group: &[u8]| group.contains(&a) && group.contains(&b);
    if a == b { 3 } else { 2 * u8::from(LOOKALIKES.split(|&byte| byte == b' ').any(confuses)) }
}
