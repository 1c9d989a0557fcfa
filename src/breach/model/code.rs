//! What a cell holds.

use std::fmt;
use std::str::FromStr;

use crate::breach::Error;

/// Two letters or digits, such as `1C`. Parsing ignores case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 2]);

/// The codes that generated boards use, in the order they are introduced. Ids rely on it.
pub const USUAL: [Code; 6] =
    [Code(*b"1C"), Code(*b"55"), Code(*b"BD"), Code(*b"E9"), Code(*b"7A"), Code(*b"FF")];

impl Code {
    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match <[u8; 2]>::try_from(text.as_bytes()) {
            Ok(pair) if pair.iter().all(u8::is_ascii_alphanumeric) => {
                Ok(Self(pair.map(|byte| byte.to_ascii_uppercase())))
            }
            _ => Err(Error::Code(text.to_owned())),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
