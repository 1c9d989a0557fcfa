//! Messages into sentences, through the Fluent catalogues in `locales`.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::common::language::Language;
use crate::common::message::{Message, Value};

type Catalogue = FluentBundle<FluentResource>;

/// Each language's code and its files, which the build script has joined.
const SOURCES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A page's way to word a message. With the feature `unworded` the library has no catalogues of its
/// own, since the page has fetched just the languages that it needs.
pub static PAGE_WORDS: OnceLock<fn(Language, &Message) -> String> = OnceLock::new();

impl Language {
    /// A message in this language, or in English if the catalogue lacks it.
    pub fn say(self, message: &Message) -> String {
        if cfg!(all(feature = "unworded", target_family = "wasm")) {
            return PAGE_WORDS.get().map_or(message.id().to_owned(), |say| say(self, message));
        }
        let mut arguments = FluentArgs::with_capacity(message.arguments().len());
        for (name, value) in message.arguments() {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Text(text) => arguments.set(*name, text),
                Value::Message(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        let found = [self, Self::English].into_iter().find_map(|language| {
            let catalogue = language.bundle();
            Some((catalogue, catalogue.get_message(message.id())?.value()?))
        });
        debug_assert!(found.is_some(), "no catalogue has {}", message.id());
        let Some((catalogue, pattern)) = found else { return message.id().to_owned() };
        let mut faults = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut faults);
        debug_assert!(faults.is_empty(), "{} in {self}: {faults:?}", message.id());
        text.into_owned()
    }

    fn bundle(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        CATALOGUES[self as usize].get_or_init(|| load(self))
    }
}

fn load(language: Language) -> Catalogue {
    let source = SOURCES.iter().find(|(code, _)| *code == language.code()).map_or("", |it| it.1);
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(valid, _)| valid);
    let mut catalogue = Catalogue::new_concurrent(Vec::from_iter(language.code().parse()));
    // No catalogue is written from right to left, and the marks would end up in pasted text.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(match language {
        Language::English | Language::Chinese => |value, _| grouped(value, ","),
        _ => |value, _| grouped(value, "\u{202f}"),
    }));
    catalogue.add_builtins().expect("the catalogue is new");
    catalogue.add_function("CAPITAL", capital).expect("the catalogue is new");
    catalogue.add_resource_overriding(resource);
    catalogue
}

/// A number with `separator` between its thousands.
fn grouped(value: &FluentValue<'_>, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut text = (number.value as i64).to_string();
    let sign = usize::from(text.starts_with('-'));
    for place in (sign + 1..=text.len().saturating_sub(3)).rev().step_by(3) {
        text.insert_str(place, separator);
    }
    Some(text)
}

/// `CAPITAL($text)` in a catalogue, for a sentence that opens with a gap.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match values {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect::<String>().into()
        }
        [number] => number.clone(),
        _ => FluentValue::Error,
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::English.say(self))
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_listed() {
        let list = Message::and([999, -1_000, -100, 12_345_678]);
        assert_eq!(list.to_string(), "999, -1,000, -100 and 12,345,678");
    }
}
