//! Mending paragraphs that a page or an email has broken into lines.

/// Shorter lines were broken on purpose.
const LEAST_WIDTH: usize = 36;

/// Each run of lines that breaks in mid-sentence as one line, with the number of its first.
pub(super) fn unwrapped(lines: &[(usize, &str)]) -> Vec<(usize, String)> {
    let runs_on = |&(above, text): &(usize, &str), &(below, _): &(usize, &str)| {
        below == above + 1 && text.len() >= LEAST_WIDTH && !text.ends_with(['.', '!', '?', ':'])
    };
    let mut mended = Vec::new();
    for run in lines.chunk_by(runs_on) {
        // A list of clues has no full stops either, but its lines start afresh.
        if run[1..]
            .iter()
            .any(|(_, text)| text.starts_with(|first: char| first.is_ascii_lowercase()))
        {
            let texts: Vec<_> = run.iter().map(|&(_, text)| text).collect();
            mended.push((run[0].0, texts.join(" ")));
        } else {
            mended.extend(run.iter().map(|&(number, text)| (number, text.to_owned())));
        }
    }
    mended
}
