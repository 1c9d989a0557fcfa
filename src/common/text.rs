//! What the readers of both games share: numbered lines, and errors that name one.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::message::{Message, ToMessage};

/// The most bytes that one puzzle's text may have.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

const FENCES: [&str; 2] = ["```", "~~~"];

/// Why a text is no puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: Message,
}

impl ReadError {
    pub(crate) fn new(cause: impl ToMessage) -> Self {
        Self { line: None, cause: cause.message() }
    }

    pub(crate) fn at(line: usize, cause: impl ToMessage) -> Self {
        Self { line: Some(line), cause: cause.message() }
    }

    /// The line at fault, counted from 1, if it is one line's fault.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl ToMessage for ReadError {
    fn message(&self) -> Message {
        on_line(self.line, self.cause.clone())
    }
}

/// `message`, led by the line that it is about, if there is one.
pub fn on_line(line: Option<usize>, message: Message) -> Message {
    match line {
        Some(line) => message!("text-on-line", line = line.to_string(), cause = message),
        None => message,
    }
}

/// What is wrong, without where.
pub fn cause_of(error: &ReadError) -> Message {
    error.cause.clone()
}

/// The same error for a text that starts on line `first` of a longer one.
pub fn shifted(error: ReadError, first: usize) -> ReadError {
    ReadError { line: Some(error.line.map_or(first, |line| line + first - 1)), ..error }
}

/// The lines of one puzzle's text that hold anything, trimmed, each with its number.
pub(crate) fn lines(text: &str) -> Result<Vec<(usize, &str)>, ReadError> {
    let lines = within_limit(text)?.lines().flat_map(|line| line.split('\r')).map(str::trim);
    Ok((1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect())
}

/// One puzzle's text as JSON, which may be in a Markdown fence.
pub(crate) fn json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(&unfenced(within_limit(text)?)).map_err(json_error)
}

/// Reads JSON that Picklock wrote itself. It reports no errors, and so is far smaller than
/// `json`.
pub fn own_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    let (value, _) = serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).ok()?;
    Some(value)
}

/// Whether `line` opens or closes a block of code in Markdown, and holds nothing else.
pub fn is_fence(line: &str) -> bool {
    let language = FENCES.iter().find_map(|fence| line.trim().strip_prefix(fence));
    language
        .is_some_and(|it| it.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphanumeric))
}

/// What comes before, in and after the text's one Markdown fence, if that holds a JSON object.
fn fenced_json(text: &str) -> Option<[&str; 3]> {
    FENCES.iter().find_map(|fence| {
        let (before, rest) = text.split_once(fence)?;
        let rest = rest.trim_start_matches(|it: char| it.is_alphanumeric() || "`~ ".contains(it));
        let (json, after) = rest.split_once(fence).unwrap_or((rest, ""));
        let after = after.trim_start_matches(['`', '~']);
        (!opens_object(text) && opens_object(json) && !after.contains(fence))
            .then_some([before, json, after])
    })
}

/// Only the JSON, on the lines that it had, if it is in a fence. Any other text is left as it is.
pub(crate) fn unfenced(text: &str) -> Cow<'_, str> {
    match fenced_json(text) {
        Some([before, json, _]) => ("\n".repeat(before.matches('\n').count()) + json).into(),
        None => text.into(),
    }
}

/// The lines that [`unfenced`] leaves out, but for the fence itself, each with its number.
pub(crate) fn around_json(text: &str) -> Vec<(usize, String)> {
    let Some([before, json, after]) = fenced_json(text) else { return Vec::new() };
    let around = [before, &"\n".repeat(json.matches('\n').count()), after].concat();
    let lines = lines(&around).unwrap_or_default();
    lines.into_iter().map(|(number, line)| (number, line.to_owned())).collect()
}

/// `text` without a byte order mark, unless it is too long for one puzzle.
pub fn within_limit(text: &str) -> Result<&str, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::new(message!("text-too-long")));
    }
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Whether `text` is a JSON object, bare or in a Markdown fence.
pub fn looks_like_json(text: &str) -> bool {
    opens_object(text) || fenced_json(text).is_some()
}

/// Whether `text` starts as a JSON object does, and not as a clue in braces such as `{682}`.
fn opens_object(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    after_brace.is_some_and(|rest| rest.is_empty() || rest.starts_with(['"', '}']))
}

fn json_error(error: serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let (column, cause) = (error.column().to_string(), printable(cause));
    ReadError::at(error.line().max(1), message!("json-bad-at", column = column, cause = cause))
}

/// `text` for a message to quote: short, and with nothing that a terminal would act on.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let shown: String = printable(text).chars().take(MAX_CHARS).collect();
    let cut = if text.chars().nth(MAX_CHARS).is_some() { "…" } else { "" };
    shown + cut
}

/// `text` with its control characters replaced.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// What follows `label:` at the start of `line`, in any case.
pub(crate) fn labelled<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(label).then(|| value.trim())
}

/// Whether it only modifies a neighbour, as an accent or an emoji's selector does, or steers layout.
pub(crate) fn takes_no_room(character: char) -> bool {
    matches!(character as u32,
        0xAD | 0x300..=0x36F | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F
        | 0x20D0..=0x20FF | 0xFE00..=0xFE0F | 0xFEFF)
}
