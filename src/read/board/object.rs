//! A board from JSON: ours, or that of other solvers.

use super::json::Value;
use super::line::not_a_code;
use super::{Draft, Lined, Run, words};
use crate::common::text::{ReadError, excerpt};

// Each field's names, in capitals and without `_` or `-`.
const GRID: &[&str] = &["GRID", "MATRIX", "CODEMATRIX"];
const DAEMONS: &[&str] = &["DAEMONS", "SEQUENCES", "TARGETS", "DEMONS"];
const BUFFER: &[&str] = &["BUFFER", "BUFFERSIZE", "BUFFERLENGTH"];
const WIDTH: &[&str] = &["WIDTH", "COLUMNS", "COLS", "MATRIXWIDTH"];
// Those of a daemon that is an object.
const CODES: &[&str] = &["CODES", "SEQUENCE", "TOKENS"];
const REWARD: &[&str] = &["REWARD", "POINTS", "VALUE", "SCORE"];

pub fn names_a_board(json: &str) -> bool {
    let mut strings = json.as_bytes().split(|&byte| byte == b'"');
    strings.any(|key| is_among(key, GRID) || is_among(key, DAEMONS))
}

pub fn read(json: &Value) -> Result<Draft, ReadError> {
    // What `solve` prints has the board inside it.
    let json = field(json, &["BOARD"])?.filter(|board| board.text.is_none()).unwrap_or(json);
    let (Some(grid), Some(daemons)) = (field(json, GRID)?, field(json, DAEMONS)?) else {
        return Err(ReadError::at(json.line, message!("board-json-fields")));
    };
    let mut draft = Draft { grid: runs(grid)?, daemons: runs(daemons)?, ..Draft::default() };
    if is_flat(grid, &draft.grid) {
        let width = number(field(json, WIDTH)?)?;
        draft.grid = folded(&draft.grid, width.map(|width| width.value as usize))?;
    }
    if is_flat(daemons, &draft.daemons) {
        return Err(ReadError::at(daemons.line, message!("board-json-flat-daemons")));
    }
    draft.buffer = number(field(json, BUFFER)?)?;
    let listed = field(json, &["REWARDS"])?;
    let holder = listed.unwrap_or(daemons);
    let mut rewards = Lined { line: holder.line, value: Vec::new() };
    for item in items(holder) {
        let reward = if listed.is_some() { Some(item) } else { field(item, REWARD)? };
        rewards.value.extend(number(reward)?.map(|reward| reward.value));
    }
    draft.rewards = (listed.is_some() || !rewards.value.is_empty()).then_some(rewards);
    Ok(draft)
}

fn is_among(key: &[u8], names: &[&str]) -> bool {
    let letters =
        key.iter().filter(|it| !matches!(it, b'_' | b'-' | b' ')).map(u8::to_ascii_uppercase);
    names.iter().any(|name| letters.clone().eq(name.bytes()))
}

fn field<'a>(json: &'a Value, names: &[&str]) -> Result<Option<&'a Value<'a>>, ReadError> {
    let mut found = None;
    for item in json.items.iter().filter(|item| !item.key.is_empty()) {
        if is_among(item.key.as_bytes(), names) && found.replace(item).is_some() {
            let cause = message!("json-field-twice", name = excerpt(item.key));
            return Err(ReadError::at(item.line, cause));
        }
    }
    Ok(found)
}

/// A list's items, or a string or a number by itself.
fn items<'a>(json: &'a Value<'a>) -> &'a [Value<'a>] {
    if json.text.is_some() { std::slice::from_ref(json) } else { &json.items }
}

fn number(json: Option<&Value>) -> Result<Option<Lined<i32>>, ReadError> {
    let Some(&Value { line, text, .. }) = json else { return Ok(None) };
    let text = text.unwrap_or_default();
    let value = text.strip_suffix(".0").unwrap_or(text).parse();
    let value = value.map_err(|_| ReadError::at(line, message!("board-not-whole")))?;
    Ok(Some(Lined { line, value }))
}

/// Whether it lists single codes, rather than rows of them.
fn is_flat(json: &Value, runs: &[Run]) -> bool {
    runs.len() > 1
        && json.items.iter().all(|item| item.text.is_some())
        && runs.iter().all(|run| run.value.len() == 1)
}

/// Rows or daemons: lists of codes, objects that have such a list, or strings with a run a line.
fn runs(json: &Value) -> Result<Vec<Run>, ReadError> {
    let mut runs = Vec::new();
    for run in items(json) {
        let mut codes = Vec::with_capacity(run.items.len());
        for &Value { line, text, .. } in items(field(run, CODES)?.unwrap_or(run)) {
            let text = text.unwrap_or_default();
            // Nearly always it is one code, and needs no taking apart.
            if let Ok(code) = text.parse() {
                codes.push(code);
                continue;
            }
            let plain = words::plain(text);
            let words = words::split(&plain);
            if words.is_empty() {
                return Err(ReadError::at(line, not_a_code(text)));
            }
            for word in words {
                if word.follows(b'\n') && !codes.is_empty() {
                    runs.push(Lined { line, value: std::mem::take(&mut codes) });
                }
                if !word.spell(false, &mut codes) {
                    return Err(ReadError::at(line, not_a_code(word.as_str())));
                }
            }
        }
        runs.push(Lined { line: run.line, value: codes });
    }
    Ok(runs)
}

/// The rows of a grid that was given cell by cell. It is square unless it has a width.
fn folded(cells: &[Run], width: Option<usize>) -> Result<Vec<Run>, ReadError> {
    let count = cells.len();
    let width = width.or((1..count).find(|side| side.saturating_mul(*side) == count));
    let mut rows: Vec<Run> = Vec::new();
    for cell in cells {
        let no_square = || message!("board-json-no-square", count = count);
        let width = width.ok_or_else(|| ReadError::at(cell.line, no_square()))?;
        match rows.last_mut() {
            Some(row) if row.value.len() < width => row.value.extend_from_slice(&cell.value),
            _ => rows.push(Lined { line: cell.line, value: cell.value.clone() }),
        }
    }
    Ok(rows)
}
