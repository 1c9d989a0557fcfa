//! The code of a directional lock as a walk, of one step for each arrow.

use crate::lock::{Code, Lock};

/// How far an arrow goes to the right, and how far up.
pub(crate) fn step(arrow: char) -> (i8, i8) {
    match arrow {
        '→' => (1, 0),
        '←' => (-1, 0),
        '↑' => (0, 1),
        '↓' => (0, -1),
        _ => (0, 0),
    }
}

/// The same for a whole code.
pub(crate) fn end(lock: &Lock, code: &Code) -> (i8, i8) {
    let steps = code.iter().map(|&symbol| step(lock.alphabet().char(symbol)));
    steps.fold((0, 0), |(right, up), step| (right + step.0, up + step.1))
}

/// How many arrows differ from the one before.
pub(crate) fn turns(code: &Code) -> u8 {
    code.windows(2).filter(|pair| pair[0] != pair[1]).count() as u8
}
