//! What a host lays down for a linked puzzle, and its limits.

use std::borrow::Cow;

use crate::common::language::Language;
use crate::common::message::{Message, ToMessage};
use crate::common::text::printable;
use crate::common::theme::Theme;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// In characters.
const MAX_TITLE: usize = 60;
const MAX_NAME: usize = 24;
const MAX_SECONDS: u32 = 9_999;
const MINUTES: std::ops::RangeInclusive<u32> = 1..=600;

/// The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub title: String,
    /// No hints, no solution before the end, and no best path.
    pub no_hints: bool,
    /// A board's time in place of its normal one, 0 for no clock.
    pub seconds: Option<u32>,
    /// The daemons' names in order. Any may be empty or missing.
    pub names: Vec<String>,
    /// The language of a lock's clues.
    pub language: Language,
    pub theme: Theme,
    /// A hunt's countdown.
    pub minutes: Option<u32>,
}

/// A term past its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermsError {
    Title(usize),
    Name(usize),
    Seconds(u32),
    Minutes(u32),
}

impl ToMessage for TermsError {
    fn message(&self) -> Message {
        match *self {
            Self::Title(found) => message!("terms-long-title", most = MAX_TITLE, found = found),
            Self::Name(found) => message!("terms-long-name", most = MAX_NAME, found = found),
            Self::Seconds(found) => message!(
                "terms-long-time",
                most = MAX_SECONDS.to_string(),
                found = found.to_string()
            ),
            Self::Minutes(found) => {
                message!("terms-bad-countdown", most = *MINUTES.end(), found = found)
            }
        }
    }
}

impl Terms {
    /// Tidies what a host has typed, and refuses what a link would not carry whole.
    pub fn checked(mut self) -> Result<Self, TermsError> {
        let tidy = |text: &mut String, most, error: fn(usize) -> TermsError| {
            *text = printable(text.trim());
            let length = text.chars().count();
            if length > most { Err(error(length)) } else { Ok(()) }
        };
        tidy(&mut self.title, MAX_TITLE, TermsError::Title)?;
        self.names.iter_mut().try_for_each(|name| tidy(name, MAX_NAME, TermsError::Name))?;
        match (self.seconds, self.minutes) {
            (Some(seconds), _) if seconds > MAX_SECONDS => Err(TermsError::Seconds(seconds)),
            (_, Some(minutes)) if !MINUTES.contains(&minutes) => Err(TermsError::Minutes(minutes)),
            _ => Ok(self),
        }
    }

    /// A daemon's name, which may be empty.
    pub fn name(&self, daemon: usize) -> &str {
        self.names.get(daemon).map_or("", String::as_str)
    }

    /// Each as `key=value`. All punctuation is encoded, since a chat would take it for markup or
    /// for the link's end.
    pub(crate) fn parts(&self) -> Vec<String> {
        let text = |key, value: &str| {
            let encoded = utf8_percent_encode(value, NON_ALPHANUMERIC).to_string();
            format!("{key}={}", encoded.replace("%20", "+"))
        };
        let named = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let mut parts = Vec::new();
        parts.extend((!self.title.is_empty()).then(|| text("title", &self.title)));
        parts.extend(self.no_hints.then(|| "hints=off".to_owned()));
        parts.extend(self.seconds.map(|seconds| format!("time={seconds}")));
        parts.extend(self.names[..named].iter().map(|name| text("name", name)));
        parts.extend(
            (self.language != Language::English).then(|| format!("lang={}", self.language)),
        );
        parts.extend((self.theme != Theme::Plain).then(|| text("theme", self.theme.name())));
        parts.extend(self.minutes.map(|minutes| format!("minutes={minutes}")));
        parts
    }
}

pub(crate) fn pairs(encoded: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    form_urlencoded::parse(encoded.as_bytes())
}

impl From<String> for Terms {
    /// Never fails, since the puzzle should open whatever became of its terms.
    fn from(encoded: String) -> Self {
        let cut = |text: &str, most| printable(text).chars().take(most).collect();
        let mut terms = Self::default();
        for (key, value) in pairs(&encoded) {
            match &*key {
                "title" => terms.title = cut(&value, MAX_TITLE),
                "hints" => terms.no_hints |= value == "off",
                "time" => terms.seconds = value.parse().ok().filter(|&it| it <= MAX_SECONDS),
                "name" => terms.names.push(cut(&value, MAX_NAME)),
                "lang" => terms.language = value.parse().unwrap_or_default(),
                "theme" => terms.theme = Theme::named(&value).unwrap_or_default(),
                "minutes" => terms.minutes = value.parse().ok().filter(|it| MINUTES.contains(it)),
                _ => {}
            }
        }
        while terms.names.pop_if(|name| name.is_empty()).is_some() {}
        terms
    }
}

impl From<Terms> for String {
    fn from(terms: Terms) -> Self {
        terms.parts().join("&")
    }
}
