//! How far a daemon has come, given the buffer.

use crate::breach::Code;

/// The daemon's length once it has appeared as a run; until then, its longest prefix that ends the
/// buffer.
pub(crate) fn matched(daemon: &[Code], buffer: &[Code]) -> usize {
    if run_start(daemon, buffer).is_some() {
        return daemon.len();
    }
    (0..daemon.len()).rfind(|&length| buffer.ends_with(&daemon[..length])).unwrap_or(0)
}

/// Where the daemon first appears in the buffer.
pub(crate) fn run_start(daemon: &[Code], buffer: &[Code]) -> Option<usize> {
    buffer.windows(daemon.len()).position(|run| run == daemon)
}

/// Whether the common shortcut, "on a mismatch restart at 0 or 1", sees the daemon uploaded. It
/// misses `1C 1C 55` in `1C 1C 1C 55`, and other games may use it.
pub(crate) fn uploads_by_shortcut(daemon: &[Code], buffer: &[Code]) -> bool {
    let advance = |matched: usize, code: &Code| match daemon.get(matched) {
        None => matched,
        Some(wanted) if wanted == code => matched + 1,
        Some(_) => usize::from(daemon[0] == *code),
    };
    buffer.iter().fold(0, advance) == daemon.len()
}

/// Whether no two daemons start alike, and none lies inside another.
pub(crate) fn are_independent(daemons: &[Vec<Code>]) -> bool {
    let clash = |a: &[Code], b: &[Code]| a[0] == b[0] || run_start(a, b).is_some();
    daemons.iter().all(|own| daemons.iter().filter(|other| clash(own, other)).count() == 1)
}
