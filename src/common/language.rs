//! The languages that have a catalogue.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::message::Message;

/// Declares [`Language`], with each one's code and its name for itself.
macro_rules! languages {
    ($($(#[$default:meta])? $language:ident $code:literal $name:literal,)*) => {
        /// It prints and parses as its two-letter code, which names its folder in `locales`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Language { $($(#[$default])? #[serde(rename = $code)] $language),* }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$language),*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$language => $code),* }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$language => $name),* }
            }
        }
    };
}

// The build script makes this from `locales/languages.txt`.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(code: &str) -> Result<Self, Message> {
        let found = Self::ALL.iter().find(|it| it.code().eq_ignore_ascii_case(code));
        found.copied().ok_or_else(|| {
            message!("unknown-language", codes = Message::or(Self::ALL.iter().map(|it| it.code())))
        })
    }
}
