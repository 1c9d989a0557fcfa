//! Just enough of a JSON parser for boards. `serde_json`'s would add 38 kB to the page.

use super::Lined;
use crate::text::ReadError;

/// No board nests nearly this deep, and the stack must hold.
const MAX_DEPTH: usize = 32;

pub type Value<'a> = Lined<Json<'a>>;

pub enum Json<'a> {
    Null,
    /// A string, with its escapes left in, or a number or a boolean as it is written.
    Text(&'a str),
    List(Vec<Value<'a>>),
    Object(Vec<(&'a str, Value<'a>)>),
}

/// Parses trimmed, numbered lines. No token of JSON spans two.
pub fn parse<'a>(lines: &'a [(usize, &'a str)]) -> Result<Value<'a>, ReadError> {
    let mut parser = Parser { line: 1, rest: "", later: lines };
    let value = parser.value(0)?;
    if parser.peek().is_empty() { Ok(value) } else { Err(parser.expected("nothing more")) }
}

struct Parser<'a> {
    line: usize,
    rest: &'a str,
    later: &'a [(usize, &'a str)],
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_ascii_start();
        if let ("", [next, later @ ..]) = (self.rest, self.later) {
            ((self.line, self.rest), self.later) = (*next, later);
        }
        self.rest
    }

    fn eat(&mut self, mark: char) -> bool {
        self.peek().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> ReadError {
        let found =
            if self.rest.is_empty() { "the end".into() } else { crate::text::quoted(self.rest) };
        ReadError::at(self.line, format!("bad JSON: expected {what}, but found {found}"))
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, ReadError> {
        let (rest, line) = (self.peek(), self.line);
        let value = if depth == MAX_DEPTH {
            return Err(self.expected("less nesting"));
        } else if self.eat('[') {
            let mut items = Vec::new();
            while self.goes_on(']', items.is_empty())? {
                items.push(self.value(depth + 1)?);
            }
            Json::List(items)
        } else if self.eat('{') {
            let mut fields = Vec::new();
            while self.goes_on('}', fields.is_empty())? {
                let key = self.string()?;
                if !self.eat(':') {
                    return Err(self.expected("a colon"));
                }
                fields.push((key, self.value(depth + 1)?));
            }
            Json::Object(fields)
        } else if rest.starts_with('"') {
            Json::Text(self.string()?)
        } else {
            self.literal()?
        };
        Ok(Lined { line, value })
    }

    /// Whether another item follows. A comma before the close is forgiven.
    fn goes_on(&mut self, close: char, is_first: bool) -> Result<bool, ReadError> {
        let is_parted = is_first || self.eat(',');
        match self.eat(close) {
            false if !is_parted => Err(self.expected("a comma or a closing bracket")),
            is_closed => Ok(!is_closed),
        }
    }

    fn string(&mut self) -> Result<&'a str, ReadError> {
        let mut is_escaped = false;
        let is_close = |c: char| {
            let closes = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        };
        let parts = self.peek().strip_prefix('"').and_then(|inside| inside.split_once(is_close));
        let (string, rest) = parts.ok_or_else(|| self.expected("a string in quotes"))?;
        self.rest = rest;
        Ok(string)
    }

    fn literal(&mut self) -> Result<Json<'a>, ReadError> {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        let (word, rest) = self.rest.split_at(self.rest.bytes().take_while(is_part).count());
        let literal = match word.as_bytes() {
            b"null" => Json::Null,
            b"true" | b"false" | [b'-' | b'0'..=b'9', ..] => Json::Text(word),
            _ => return Err(self.expected("a value")),
        };
        self.rest = rest;
        Ok(literal)
    }
}
