//! Putting typed lines together: which are the grid, and what bare numbers mean.

use super::line::Line;
use super::{Draft, Lined, Run, Warning};
use crate::breach::Code;
use crate::text::ReadError;

/// More ignored lines than this are not worth naming one by one.
const MAX_IGNORED: usize = 10;

/// A run of codes, with what the lines around it say.
struct Entry {
    run: Run,
    /// A heading or a name says so.
    is_daemon: bool,
    reward: Option<i32>,
    /// The bare numbers between it and the next run.
    numbers: Vec<Lined<Vec<i32>>>,
}

pub fn read(lines: Vec<Lined<Line>>) -> Result<Draft, ReadError> {
    let mut draft = Draft::default();
    let (mut entries, mut header) = (Vec::<Entry>::new(), Vec::new());
    let (mut in_daemons, mut has_grid_heading) = (false, false);
    for Lined { line, value } in lines {
        let again = |what: &str| {
            let advice = "part two boards with a line \"---\"";
            Err(ReadError::at(line, format!("this is a second {what}; {advice}")))
        };
        match value {
            Line::Codes { codes, is_daemon, reward } => entries.push(Entry {
                run: Lined { line, value: codes },
                is_daemon: is_daemon || in_daemons,
                reward,
                numbers: Vec::new(),
            }),
            Line::Numbers(value) => {
                let before = entries.last_mut().map_or(&mut header, |entry| &mut entry.numbers);
                before.push(Lined { line, value });
            }
            Line::Buffer(_) if draft.buffer.is_some() => return again("buffer size"),
            Line::Buffer(value) => draft.buffer = Some(Lined { line, value }),
            Line::Rewards(values) => {
                draft.rewards.get_or_insert(Lined { line, value: Vec::new() }).value.extend(values);
            }
            Line::GridHeading if has_grid_heading && !entries.is_empty() => return again("grid"),
            Line::GridHeading => (in_daemons, has_grid_heading) = (false, true),
            Line::DaemonsHeading => in_daemons = true,
            Line::Ignored(text) if draft.warnings.len() < MAX_IGNORED => {
                draft.warnings.push(Warning::at(line, format!("ignored {text}")));
            }
            Line::Ignored(_) => {}
        }
    }
    let (mut grid, daemons) = part(entries, &header, &mut draft.warnings);
    let between = grid.iter_mut().flat_map(|row| row.numbers.drain(..)).collect();
    draft.grid = grid.into_iter().map(|row| row.run).collect();
    let has_buffer = draft.buffer.is_some() || header.first().is_some_and(|n| n.value.len() != 2);
    let after = take_daemons(&mut draft, daemons, has_buffer)?;
    if !draft.grid.is_empty() && !draft.daemons.is_empty() {
        explain_numbers(&mut draft, [after, header, between])?;
    }
    Ok(draft)
}

/// The grid and the daemons.
fn part(
    mut entries: Vec<Entry>,
    header: &[Lined<Vec<i32>>],
    warnings: &mut Vec<Warning>,
) -> (Vec<Entry>, Vec<Entry>) {
    let named: Vec<Entry> = entries.extract_if(.., |entry| entry.is_daemon).collect();
    let Some(last) = entries.last() else { return (entries, named) };
    let (side, count) = (last.run.value.len(), entries.len());
    // The daemons may come first.
    if let Some(start) = count.checked_sub(side).filter(|&start| side >= 4 && start > 0)
        && width_holds(&entries[start..]) == side
        && entries[0].run.value.len() < side
        && (width_holds(&entries) < start || entries[0].run.value.len() != start)
        && entries[start].run.line > entries[start - 1].run.line + 1
    {
        let grid = entries.split_off(start);
        entries.extend(named);
        return (grid, entries);
    }
    let rows = grid_rows(&entries, header, !named.is_empty(), warnings);
    let mut daemons = entries.split_off(rows);
    daemons.extend(named);
    (entries, daemons)
}

/// How many runs in a row are as long as the first.
fn width_holds(entries: &[Entry]) -> usize {
    entries.iter().take_while(|entry| entry.run.value.len() == entries[0].run.value.len()).count()
}

/// How many of the runs are the grid. An uneven row is left in it, to be refused with its line.
fn grid_rows(
    entries: &[Entry],
    header: &[Lined<Vec<i32>>],
    has_named_daemons: bool,
    warnings: &mut Vec<Warning>,
) -> usize {
    let (width, even) = (entries[0].run.value.len(), width_holds(entries));
    let gap = |at: usize| entries[at].run.line.saturating_sub(entries[at - 1].run.line);
    // Pasted text may have a blank line, or a table's rule, after every row.
    let usual_gap = if even > 2 { gap(1).min(gap(2)).max(1) } else { 1 };
    let breaks_at = |at: usize| match at < entries.len() {
        true => {
            (gap(at) > usual_gap && (at > 1 || even < 3)) || !entries[at - 1].numbers.is_empty()
        }
        false => has_named_daemons,
    };
    if even >= width && width > 2 && breaks_at(width) {
        return width;
    }
    if has_named_daemons {
        return entries.len();
    }
    if let Some(at) = (1..entries.len()).find(|&at| breaks_at(at)) {
        return at;
    }
    if let Some(&[a, b]) = header.last().map(|sizes| &sizes.value[..]) {
        let rows = if usize::try_from(a) == Ok(width) { b } else { a };
        return usize::try_from(rows).unwrap_or(0).clamp(1, entries.len());
    }
    // With nothing to part them, the grid is square if it can be.
    let is_near_miss = |entry: &Entry| entry.run.value.len() + 1 >= width;
    if even < width && entries.iter().take(width).skip(even).any(is_near_miss) {
        return even + 1;
    }
    let rows = even.min(width);
    if let Some(first) = entries.get(rows).filter(|_| even != width) {
        let message = "took this for the first daemon; a blank line before the daemons settles it";
        warnings.push(Warning::at(first.run.line, message.to_owned()));
    }
    rows
}

/// Moves the daemons and their rewards into `draft`, and gives the numbers left after the last.
fn take_daemons(
    draft: &mut Draft,
    mut daemons: Vec<Entry>,
    has_buffer: bool,
) -> Result<Vec<Lined<Vec<i32>>>, ReadError> {
    let (mut rewards, mut left) = (Vec::new(), Vec::new());
    let has_rewards = match &daemons[..] {
        [only] => has_buffer && !only.numbers.is_empty(),
        [early @ .., _] => early.iter().any(|daemon| !daemon.numbers.is_empty()),
        [] => false,
    };
    // Among rewards on lines of their own, "55" is one too.
    daemons.dedup_by(|next, daemon| {
        let is_reward =
            has_rewards && daemon.numbers.is_empty() && next.run.value == [Code::USUAL[1]];
        if is_reward {
            daemon.numbers.push(Lined { line: next.run.line, value: vec![55] });
            daemon.numbers.append(&mut next.numbers);
        }
        is_reward
    });
    let mut unrewarded = None;
    for Entry { run, mut reward, mut numbers, .. } in daemons {
        if has_rewards && reward.is_none() && numbers.first().is_some_and(|n| n.value.len() == 1) {
            reward = numbers.remove(0).value.pop();
        }
        unrewarded = unrewarded.or(reward.is_none().then_some(run.line));
        rewards.extend(reward);
        left.append(&mut numbers);
        draft.daemons.push(run);
    }
    match (unrewarded, &draft.rewards) {
        _ if rewards.is_empty() => {}
        (Some(line), _) => {
            return Err(ReadError::at(line, "this daemon has no reward, though others have"));
        }
        (_, Some(listed)) => return Err(ReadError::at(listed.line, "the rewards come twice")),
        _ => draft.rewards = Some(Lined { line: draft.daemons[0].line, value: rewards }),
    }
    Ok(left)
}

/// The first bare number is the buffer, unless that is known. Any other must be one of the board's
/// sizes, as other solvers' files give them.
fn explain_numbers(draft: &mut Draft, places: [Vec<Lined<Vec<i32>>>; 3]) -> Result<(), ReadError> {
    let (rows, columns, daemons) =
        (draft.grid.len(), draft.grid[0].value.len(), draft.daemons.len());
    // An uneven row is the better complaint.
    draft.board(Some(1))?;
    for (place, lines) in places.into_iter().enumerate() {
        for Lined { line, value: numbers } in lines {
            let is_size = |n: &i32| [rows, columns, daemons].iter().any(|&size| size as i32 == *n);
            let counts_daemons = place == 2 && numbers == [daemons as i32];
            let is_grid_size = numbers.len() == 2 && numbers.iter().all(is_size);
            let mut numbers = numbers.into_iter();
            if draft.buffer.is_none() && !counts_daemons && !is_grid_size {
                draft.buffer = numbers.next().map(|value| Lined { line, value });
            }
            if let Some(number) = numbers.find(|number| !is_size(number)) {
                let found = format!("{rows} rows of {columns} codes, and {daemons} daemons");
                return Err(ReadError::at(line, format!("{number} fits no size here: {found}")));
            }
        }
    }
    Ok(())
}
