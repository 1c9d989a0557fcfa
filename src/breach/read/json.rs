//! Just enough of a JSON parser for boards. `serde_json`'s would add 38 kB to the page.

use crate::text::{ReadError, quoted};

/// No board nests nearly this deep, and the stack must hold.
const MAX_DEPTH: usize = 32;

pub struct Value<'a> {
    pub line: usize,
    /// Its name in the object that holds it, if one does.
    pub key: &'a str,
    /// A string, with its escapes left in, or a number or a boolean as it is written.
    pub text: Option<&'a str>,
    /// What a list or an object holds, less an object's nulls.
    pub items: Vec<Value<'a>>,
}

/// Parses trimmed, numbered lines. No token of JSON spans two.
pub fn parse<'a>(lines: &'a [(usize, &'a str)]) -> Result<Value<'a>, ReadError> {
    let mut parser = Parser { line: 1, rest: "", later: lines };
    let expected = match parser.value("", 0) {
        Ok(value) if parser.peek().is_none() => return Ok(value),
        Ok(_) => "nothing more",
        Err(expected) => expected,
    };
    let found = if parser.rest.is_empty() { "the end".into() } else { quoted(parser.rest) };
    Err(ReadError::at(parser.line, format!("bad JSON: expected {expected}, but found {found}")))
}

/// Its errors are what it expected, at the place where it stopped.
struct Parser<'a> {
    line: usize,
    rest: &'a str,
    later: &'a [(usize, &'a str)],
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        if let ("", [next, later @ ..]) = (self.rest, self.later) {
            ((self.line, self.rest), self.later) = (*next, later);
        }
        self.rest.bytes().next()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at_checked(length).unwrap_or_default();
        taken
    }

    fn eat(&mut self, mark: u8) -> bool {
        self.peek() == Some(mark) && !self.take(1).is_empty()
    }

    fn value(&mut self, key: &'a str, depth: usize) -> Result<Value<'a>, &'static str> {
        let first = self.peek();
        let mut value = Value { line: self.line, key, text: None, items: Vec::new() };
        match first {
            _ if depth == MAX_DEPTH => return Err("less nesting"),
            Some(b'[') => value.items = self.items(b']', depth)?,
            Some(b'{') => value.items = self.items(b'}', depth)?,
            Some(b'"') => value.text = Some(self.string()?),
            Some(b'-' | b'0'..=b'9' | b't' | b'f' | b'n') => {
                let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
                value.text = Some(self.take(self.rest.bytes().take_while(is_part).count()));
            }
            _ => return Err("a value"),
        }
        Ok(value)
    }

    /// A comma before the close is forgiven.
    fn items(&mut self, close: u8, depth: usize) -> Result<Vec<Value<'a>>, &'static str> {
        let (mut items, mut is_parted) = (Vec::new(), true);
        self.take(1);
        while !self.eat(close) {
            if !is_parted {
                return Err("a comma or a closing bracket");
            }
            let key = if close == b'}' { self.string()? } else { "" };
            if close == b'}' && !self.eat(b':') {
                return Err("a colon");
            }
            let item = self.value(key, depth + 1)?;
            if close == b']' || item.text != Some("null") {
                items.push(item);
            }
            is_parted = self.eat(b',');
        }
        Ok(items)
    }

    fn string(&mut self) -> Result<&'a str, &'static str> {
        let mut is_escaped = false;
        let is_close = |byte: u8| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        let length = if self.eat(b'"') { self.rest.bytes().position(is_close) } else { None };
        let string = self.take(length.ok_or("a string in quotes")?);
        self.take(1);
        Ok(string)
    }
}
