//! JSON as a tree in which every value knows its line. Comments and trailing commas are forgiven.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast, parse_to_ast};

use crate::common::text::{ReadError, printable};

pub struct Value<'a> {
    pub line: usize,
    /// Its name in the object that holds it, if one does.
    pub key: &'a str,
    /// A string, or a number, a boolean or a null as it is written.
    pub text: Option<&'a str>,
    /// What a list or an object holds, less an object's nulls.
    pub items: Vec<Value<'a>>,
}

/// Parses numbered lines, and gives what `read` makes of them.
pub fn parse<T>(
    lines: &[(usize, &str)],
    read: fn(&Value) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let (mut source, mut starts) = (String::new(), Vec::new());
    for (_, line) in lines {
        starts.push(source.len());
        source.extend([line, "\n"]);
    }
    let line_at = |offset| lines[starts.partition_point(|&start| start <= offset) - 1].0;
    // Without its comma, `"1C" "55"` could be one row or two.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(&source, &CollectOptions::default(), &options).map_err(|error| {
        let cause = printable(&error.kind().to_string()).to_lowercase();
        ReadError::at(line_at(error.range().start), message!("json-bad", cause = cause))
    })?;
    let root = parsed.value.ok_or_else(|| ReadError::new(message!("json-empty")))?;
    read(&lined(&root, "", &source, &line_at))
}

fn lined<'a>(
    json: &'a ast::Value,
    key: &'a str,
    source: &'a str,
    line_at: &dyn Fn(usize) -> usize,
) -> Value<'a> {
    let within = |json, key| lined(json, key, source, line_at);
    let (text, items) = match json {
        ast::Value::Array(list) => (None, list.elements.iter().map(|it| within(it, "")).collect()),
        ast::Value::Object(object) => {
            let given = object.properties.iter().filter(|it| it.value.as_null_keyword().is_none());
            (None, given.map(|it| within(&it.value, it.name.as_str())).collect())
        }
        ast::Value::StringLit(string) => (Some(&*string.value), Vec::new()),
        other => (Some(other.text(source)), Vec::new()),
    };
    Value { line: line_at(json.start()), key, text, items }
}
