//! Reading typed lines one after another.

use super::layout::{Bare, Entry, Page};
use super::line::{self, LineKind, Reader};
use super::words::{self, DAEMON};
use super::{Draft, Lined};
use crate::common::text::{ReadError, excerpt};

/// More ignored lines than this are not worth naming one by one.
const MAX_IGNORED: usize = 10;
/// Far more runs and numbers than the largest board has.
const MAX_ITEMS: usize = 200;

/// Answers a question about the whole text, by adding up the votes of its lines.
pub fn poll(lines: &[(usize, &str)], vote: fn(&[words::Token]) -> i32) -> bool {
    lines.iter().map(|(_, line)| vote(&words::split(&words::plain(line)))).sum::<i32>() > 0
}

pub fn read(lines: &[(usize, &str)]) -> Result<Draft, ReadError> {
    let has_line = |ours: &str| lines.iter().any(|&(_, line)| line == ours);
    let mut reader = Reader::default();
    reader.is_printed = has_line("Grid:") && has_line("Daemons:");
    // Under our own headings, `15 55` is two codes and not four.
    reader.by_initials = poll(lines, line::vote_for_initials)
        && (!reader.is_printed || poll(lines, line::vote_against_pairs));
    let mut page = Page::default();
    let (mut in_daemons, mut has_grid_heading) = (false, false);
    for &(line, typed) in lines {
        let plain = words::plain(typed);
        let words = words::split(&plain);
        let divider = line::divider(&words);
        in_daemons |= divider.is_some() && words::any(&words, DAEMON);
        for part in words.chunk_by(|_, next| !divider.is_some_and(|mark| next.follows(mark))) {
            let Page { draft, entries, numbers } = &mut page;
            if entries.len() + numbers.len() > MAX_ITEMS {
                return Err(ReadError::at(line, message!("board-too-much")));
            }
            let again =
                || Err(ReadError::at(line, message!("board-line-twice", text = excerpt(typed))));
            match reader.read(part).map_err(|cause| ReadError::at(line, cause))? {
                LineKind::Codes { codes, is_daemon, reward } => {
                    entries.push(Entry { line, codes, is_daemon: is_daemon || in_daemons, reward });
                }
                LineKind::Numbers(values) => {
                    let (after, among) = (entries.len(), values.len());
                    numbers.extend(values.iter().map(|&value| Bare { line, value, after, among }));
                }
                LineKind::Rewards(mut values) => {
                    let rewards = draft.rewards.get_or_insert(Lined { line, value: Vec::new() });
                    rewards.value.append(&mut values);
                }
                LineKind::Buffer(_) if draft.buffer.is_some() => return again(),
                LineKind::Buffer(value) => draft.buffer = Some(Lined { line, value }),
                LineKind::GridHeading if has_grid_heading && !entries.is_empty() => return again(),
                LineKind::GridHeading => (in_daemons, has_grid_heading) = (false, true),
                LineKind::DaemonsHeading => in_daemons = true,
                LineKind::Ignored if draft.warnings.len() < MAX_IGNORED => {
                    draft.warn(line, message!("board-line-ignored", text = excerpt(typed)));
                }
                LineKind::Ignored | LineKind::Nothing => {}
            }
        }
    }
    page.arrange()
}
