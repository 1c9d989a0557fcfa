//! Mending paragraphs that a page or an email has broken into lines.

/// Shorter lines were broken on purpose.
const LEAST_WIDTH: usize = 36;

/// Each run of lines that breaks in mid-sentence as one line, with the number of its first.
pub(super) fn unwrapped(lines: &[(usize, &str)]) -> Vec<(usize, String)> {
    let runs_on = |&(above, text): &(usize, &str), &(below, _): &(usize, &str)| {
        let is_full = text.len() >= LEAST_WIDTH && !text.ends_with(['.', '!', '?', ':']);
        below == above + 1 && (is_full || before_hyphen(text).is_some())
    };
    let mut mended = Vec::new();
    for run in lines.chunk_by(runs_on) {
        // A list of clues has no full stops either, but its lines start afresh.
        if run[1..]
            .iter()
            .any(|(_, text)| text.starts_with(|first: char| first.is_ascii_lowercase()))
        {
            let mut whole = String::new();
            for &(_, text) in run {
                whole.extend(before_hyphen(text).map_or([text, " "], |start| [start, ""]));
            }
            mended.push((run[0].0, whole.trim_end().to_owned()));
        } else {
            mended.extend(run.iter().map(|&(number, text)| (number, text.to_owned())));
        }
    }
    mended
}

/// The line up to its hyphen, if it breaks off within a word.
fn before_hyphen(line: &str) -> Option<&str> {
    line.strip_suffix('-').filter(|start| start.ends_with(|last: char| last.is_ascii_lowercase()))
}
