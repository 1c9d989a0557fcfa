//! A board from JSON: ours, or that of other solvers.

use super::json::{Json, Value};
use super::{Draft, Lined, Run, words};
use crate::breach::Error;
use crate::text::ReadError;

// Each field's names, in capitals and without `_` or `-`.
const GRID: &str = "GRID MATRIX CODEMATRIX";
const DAEMONS: &str = "DAEMONS SEQUENCES TARGETS DEMONS";
const BUFFER: &str = "BUFFER BUFFERSIZE BUFFERLENGTH";
const REWARDS: &str = "REWARDS";
const WIDTH: &str = "WIDTH COLUMNS COLS MATRIXWIDTH";
// Those of a daemon that is an object.
const CODES: &str = "CODES SEQUENCE TOKENS";
const REWARD: &str = "REWARD POINTS VALUE SCORE";

pub fn names_a_grid(json: &str) -> bool {
    json.split('"').any(|key| is_among(key, GRID) || is_among(key, DAEMONS))
}

pub fn read(json: &Value) -> Result<Draft, ReadError> {
    // What `solve` prints has the board inside it.
    let json = field(json, "BOARD")?.filter(|b| matches!(b.value, Json::Object(_))).unwrap_or(json);
    let required = |names: &str, name: &str| {
        let missing = || ReadError::at(json.line, format!("a board in JSON needs \"{name}\""));
        field(json, names)?.ok_or_else(missing)
    };
    let mut draft = Draft { grid: runs(required(GRID, "grid")?)?, ..Draft::default() };
    if draft.grid.len() > 3 && is_flat(required(GRID, "grid")?) {
        let width = field(json, WIDTH)?.map(number).transpose()?;
        draft.grid = folded(&draft.grid, width.map(|width| width.value))?;
    }
    let daemons = required(DAEMONS, "daemons")?;
    draft.daemons = runs(daemons)?;
    if draft.daemons.len() > 1 && is_flat(daemons) {
        return Err(ReadError::at(daemons.line, "each daemon must be a list of its own"));
    }
    draft.buffer = field(json, BUFFER)?.map(number).transpose()?;
    let listed = field(json, REWARDS)?;
    let mut rewards = Vec::new();
    for item in items(listed.unwrap_or(daemons)) {
        let reward = if listed.is_some() { Some(item) } else { field(item, REWARD)? };
        rewards.extend(reward.map(number).transpose()?.map(|reward| reward.value));
    }
    if listed.is_some() || !rewards.is_empty() {
        draft.rewards = Some(Lined { line: listed.unwrap_or(daemons).line, value: rewards });
    }
    Ok(draft)
}

fn is_among(key: &str, names: &str) -> bool {
    let letters = key.bytes().filter(|byte| !b"_- ".contains(byte));
    names.split(' ').any(|name| letters.clone().map(|b| b.to_ascii_uppercase()).eq(name.bytes()))
}

fn field<'a>(json: &'a Value<'a>, names: &str) -> Result<Option<&'a Value<'a>>, ReadError> {
    let Json::Object(fields) = &json.value else { return Ok(None) };
    let mut found = fields
        .iter()
        .filter(|(key, value)| is_among(key, names) && !matches!(value.value, Json::Null));
    match (found.next(), found.next()) {
        (_, Some((key, again))) => Err(ReadError::at(again.line, format!("\"{key}\" comes twice"))),
        (first, None) => Ok(first.map(|(_, value)| value)),
    }
}

/// A list's items, or any other value by itself.
fn items<'a>(json: &'a Value<'a>) -> &'a [Value<'a>] {
    match &json.value {
        Json::List(items) => items,
        _ => std::slice::from_ref(json),
    }
}

fn number(json: &Value) -> Result<Lined<i32>, ReadError> {
    let whole = match json.value {
        Json::Text(text) => text.strip_suffix(".0").unwrap_or(text).parse().ok(),
        _ => None,
    };
    let lined = whole.map(|value| Lined { line: json.line, value });
    lined.ok_or_else(|| ReadError::at(json.line, "sizes and rewards must be whole numbers"))
}

/// Whether it lists single codes, rather than rows of them.
fn is_flat(json: &Value) -> bool {
    items(json).iter().all(|item| matches!(item.value, Json::Text(code) if code.len() == 2))
}

/// Rows or daemons, each a list of codes, a string of them, or an object that has either.
fn runs(json: &Value) -> Result<Vec<Run>, ReadError> {
    if let Json::Text(lines) = json.value {
        let lines = lines.split("\\n").map(|line| line.trim_end_matches("\\r"));
        let lines = lines.filter(|line| !line.is_empty());
        return lines
            .map(|line| run(&Lined { line: json.line, value: Json::Text(line) }))
            .collect();
    }
    items(json).iter().map(|item| run(field(item, CODES)?.unwrap_or(item))).collect()
}

fn run(json: &Value) -> Result<Run, ReadError> {
    let mut codes = Vec::new();
    for item in items(json) {
        let Json::Text(text) = item.value else {
            return Err(ReadError::at(item.line, "expected a code in quotes, such as \"1C\""));
        };
        let plain = words::plain(text);
        let spelled = words::split(&plain).into_iter().map(|word| words::codes(word, false));
        let spelled = spelled.collect::<Option<Vec<_>>>().map(|codes| codes.concat());
        // In a list, each item is one code.
        let fits = |codes: &Vec<_>| codes.len() == 1 || matches!(json.value, Json::Text(_));
        let no_code = || ReadError::at(item.line, Error::Code(text.to_owned()).to_string());
        codes.extend(spelled.filter(fits).ok_or_else(no_code)?);
    }
    Ok(Lined { line: json.line, value: codes })
}

/// The rows of a grid that was given cell by cell. It is square unless it has a width.
fn folded(cells: &[Run], width: Option<i32>) -> Result<Vec<Run>, ReadError> {
    let (count, line) = (cells.len(), cells[0].line);
    let side = (1..=count).take_while(|side| side * side <= count).last().unwrap_or(1);
    let width = width.map_or((side * side == count).then_some(side), |w| w.try_into().ok());
    let Some(width) = width.filter(|&width| width > 0) else {
        return Err(ReadError::at(
            line,
            format!("{count} codes make no square: give the grid as rows"),
        ));
    };
    let row = |cells: &[Run]| Lined {
        line: cells[0].line,
        value: cells.iter().flat_map(|cell| cell.value.clone()).collect(),
    };
    Ok(cells.chunks(width).map(row).collect())
}
