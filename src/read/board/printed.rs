//! A board that Picklock printed for a chat, in any language.
//!
//! `printed.txt` has every wording that was ever released, apart from the catalogues that boards are
//! written from. Rewording a label therefore adds a row there, and cannot break an older text.

use super::Lines;

/// If the lines have our own rules, leaves only the board, under the English headings.
pub fn leave_board(lines: &mut Lines<'_>) {
    for row in include_str!("printed.txt").lines().filter(|row| !row.starts_with('#')) {
        let labels = Vec::from_iter(row.split(" | "));
        let [rules, grid, daemons, par, play, first_rule] = labels[..] else { continue };
        let is_rules = |line| labelled(rules, line).is_some_and(|it| it.starts_with(first_rule));
        let Some(start) = lines.iter().position(|(_, line)| is_rules(line)) else { continue };
        // A host's title, story and names may hold anything, even codes.
        lines.drain(..=start);
        lines.retain(|(_, line)| labelled(par, line).or(labelled(play, line)).is_none());
        for (_, line) in lines {
            *line = match *line {
                _ if labelled(grid, line) == Some("") => "Grid:",
                _ if labelled(daemons, line) == Some("") => "Daemons:",
                line => line.split('—').next().unwrap_or(line),
            };
        }
        return;
    }
}

/// What follows `label` and its colon, at the start of `line`.
fn labelled<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    Some(line.strip_prefix(label)?.trim_start().strip_prefix([':', '：'])?.trim_start())
}
