//! The languages of clues and sheets, and the catalogue that each one's phrases come from.
//!
//! A line of a catalogue is `key = phrase`. Where a phrase has a count `n`, the key `key.2` serves
//! for just that count. A phrase has these holes:
//!
//! | Hole | Is filled with |
//! |---|---|
//! | `{total}` | The text or the count of that name |
//! | `{n.word}`, `{n.noun}` | A count in words, and the noun as it stands after that count |
//! | `{n:a\|b}`, `{n:a\|b\|c}` | The form for one and for several, or Russian's for 1, for 2 to 4, and for more |
//! | `{noun}`, `{nouns}` | What the lock's symbols are called |
//! | `{noun:a\|b\|c}` | The form for that noun's gender: masculine, feminine, neuter |
//!
//! A noun is its gender, its forms after a count, and last its plural.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::puzzle::noun;
use crate::common::language::Language;
use crate::lock::Lock;

fn source(language: Language) -> &'static str {
    [
        include_str!("languages/en.txt"),
        include_str!("languages/es.txt"),
        include_str!("languages/pt.txt"),
        include_str!("languages/fr.txt"),
        include_str!("languages/de.txt"),
        include_str!("languages/it.txt"),
        include_str!("languages/nl.txt"),
        include_str!("languages/ru.txt"),
        include_str!("languages/zh.txt"),
    ][language as usize]
}

type Catalogue = FxHashMap<&'static str, &'static str>;

/// What fills a hole.
#[derive(Clone, Copy)]
pub(crate) enum Filling<'a> {
    Text(&'a str),
    Count(usize),
}

pub(crate) type Fillings<'a> = [(&'a str, Filling<'a>)];

/// A language, and what it calls the symbols in question.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    pub language: Language,
    noun: &'static str,
}

impl Language {
    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let read = || source(self).lines().filter_map(|line| line.split_once(" = ")).collect();
        CATALOGUES[self as usize].get_or_init(read)
    }

    /// A phrase as the catalogue has it, holes and all.
    pub fn phrase(self, key: &str) -> &'static str {
        let phrase = self.catalogue().get(key);
        debug_assert!(phrase.is_some(), "{self} lacks {key}");
        phrase.unwrap_or(&"")
    }

    /// For phrases about the symbols of `lock`.
    pub(crate) fn about(self, lock: &Lock) -> Voice {
        Voice { language: self, noun: self.phrase(noun(lock.alphabet())) }
    }

    /// For phrases about digits, or about no symbols at all.
    pub(crate) fn voice(self) -> Voice {
        Voice { language: self, noun: self.phrase("digit") }
    }

    /// "Part 2 of 5".
    pub fn part(self, index: usize, all: usize) -> String {
        self.voice().say("part", &[("n", Filling::Count(index + 1)), ("all", Filling::Count(all))])
    }

    /// What follows the label `key` and its colon, at the start of `line`.
    pub(crate) fn labelled<'a>(self, key: &str, line: &'a str) -> Option<&'a str> {
        let rest = line.strip_prefix(self.phrase(key))?.trim_start();
        Some(rest.strip_prefix([':', '：'])?.trim_start())
    }

    /// "Title: Shed", from the `key` of its label.
    pub(crate) fn label(self, key: &str, text: &str) -> String {
        self.with_colon(self.phrase(key), text)
    }

    pub(super) fn with_colon(self, label: &str, text: &str) -> String {
        let parts = [("label", Filling::Text(label)), ("text", Filling::Text(text))];
        self.voice().say("labelled", &parts).trim_end().to_owned()
    }
}

impl Voice {
    pub fn say(self, key: &str, fillings: &Fillings<'_>) -> String {
        self.try_to_say(key, fillings).unwrap_or_else(|| self.language.phrase(key).to_owned())
    }

    /// For a phrase with nothing but a count.
    pub fn count(self, key: &str, count: usize) -> String {
        self.say(key, &[("n", Filling::Count(count))])
    }

    /// `None` if the catalogue has no such phrase.
    pub fn try_to_say(self, key: &str, fillings: &Fillings<'_>) -> Option<String> {
        let catalogue = self.language.catalogue();
        let exact = match filling(fillings, "n") {
            Some(Filling::Count(count)) => catalogue.get(format!("{key}.{count}").as_str()),
            _ => None,
        };
        Some(self.fill(exact.or(catalogue.get(key))?, fillings))
    }

    fn fill(self, phrase: &str, fillings: &Fillings<'_>) -> String {
        let mut parts = phrase.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.filter_map(|part| part.split_once('}')).fold(start, |text, (hole, after)| {
            let filled = self.hole(hole, fillings);
            debug_assert!(filled.is_some(), "nothing fills {hole} in {phrase}");
            text + &filled.unwrap_or_default() + after
        })
    }

    fn hole(self, hole: &str, fillings: &Fillings<'_>) -> Option<String> {
        let (gender, forms) = self.noun.split_once('|')?;
        let (name, wanted) = hole.split_at(hole.find([':', '.']).unwrap_or(hole.len()));
        let text = match (name, wanted, filling(fillings, name)) {
            ("noun", "", _) => forms.split('|').next()?,
            ("nouns", "", _) => forms.rsplit('|').next()?,
            ("noun", ..) => wanted[1..].split('|').nth("mfn".find(gender)?)?,
            (_, _, Some(Filling::Text(text))) => text,
            (_, "", Some(Filling::Count(count))) => return Some(count.to_string()),
            (_, ".word", Some(Filling::Count(count))) => {
                let word = self.language.phrase("numbers").split(' ').nth(count);
                return Some(word.map_or(count.to_string(), |word| self.fill(word, &[])));
            }
            (_, ".noun", Some(Filling::Count(count))) => form_for(count, forms)?,
            (_, _, Some(Filling::Count(count))) => form_for(count, &wanted[1..])?,
            (.., None) => return None,
        };
        Some(text.to_owned())
    }
}

fn filling<'a>(fillings: &Fillings<'a>, name: &str) -> Option<Filling<'a>> {
    fillings.iter().find(|(own, _)| *own == name).map(|&(_, filling)| filling)
}

/// No count here passes 20, where Russian starts over.
fn form_for(count: usize, forms: &str) -> Option<&str> {
    let place = match count {
        1 => 0,
        2..=4 => 1,
        _ => 2,
    };
    forms.split('|').take(place + 1).last()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_has_every_phrase() {
        let is_variant = |key: &str| key.ends_with(char::is_numeric) && !key.starts_with("rule");
        let is_optional = |key: &str| key.ends_with(".brief") || key.ends_with(".gist");
        let keys = |language: Language| {
            let keys = language.catalogue().keys().filter(|it| !is_variant(it) && !is_optional(it));
            keys.collect::<std::collections::BTreeSet<_>>()
        };
        assert!(keys(Language::English).is_subset(&keys(Language::German)));
        for &language in &Language::ALL[1..] {
            assert_eq!(keys(language), keys(Language::German), "{language}");
        }
    }
}
