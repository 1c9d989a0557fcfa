//! The catalogues that the pages fetch, and the words in their markup.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use picklock::support::{Language, Message};
use picklock_engine::json;
use serde_json::json;

use super::bundler::Bundler;
use super::{Files, read_tree, stamp};
use crate::root;

/// How the id of each phrase in a page's markup, or in the first lock's script, begins. It stands there in braces.
const MARKUP: &str = "markup-";

/// Each message's source without its comments, by its id.
type Messages = BTreeMap<String, String>;

pub struct Catalogues {
    english: Messages,
    all: Vec<(Language, Messages)>,
}

impl Catalogues {
    pub fn read() -> anyhow::Result<Self> {
        let english = messages(Language::English)?;
        let mut all = Vec::new();
        for &language in Language::ALL {
            let mut whole = english.clone();
            whole.extend(messages(language)?);
            all.push((language, whole));
        }
        Ok(Self { english, all })
    }

    /// A file for each language. `CATALOGUES` has their names.
    pub fn add(&self, bundler: &mut Bundler) {
        let names = self.add_files(bundler, "", |messages| messages.clone());
        bundler.define("CATALOGUES", &names);
        bundler.define("LANGUAGES", &json(&Language::ALL));
    }

    /// The same with just the messages whose ids are in some code. Gives their names, as JSON.
    pub fn add_for_door(&self, bundler: &mut Bundler, door: &str, code: &[&[u8]]) -> String {
        let code: String = code.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
        self.add_files(bundler, &format!("-{door}"), |messages| needed_by(&code, messages))
    }

    fn add_files(
        &self,
        bundler: &mut Bundler,
        kind: &str,
        choose: impl Fn(&Messages) -> Messages,
    ) -> String {
        let mut names = BTreeMap::new();
        for (language, all) in &self.all {
            let mut spoken = choose(all);
            let phrases = self.phrases(&spoken);
            spoken.retain(|id, _| !id.starts_with(MARKUP));
            let words =
                json!({ "messages": String::from_iter(spoken.into_values()), "phrases": phrases });
            let path = bundler.add_file(
                &format!("words-{language}{kind}"),
                "json",
                words.to_string().into(),
            );
            names.insert(language.code(), path.replace("assets/", ""));
        }
        json(&names)
    }

    /// For each English phrase that is another in these messages.
    fn phrases(&self, messages: &Messages) -> BTreeMap<String, String> {
        let ids = messages.keys().filter(|id| id.starts_with(MARKUP));
        let pairs = ids.filter_map(|id| phrase(&self.english, id).zip(phrase(messages, id)));
        let changed = pairs.filter(|(english, own)| english != own);
        changed.map(|(english, own)| (english.to_owned(), own.to_owned())).collect()
    }

    /// A script for each other language, with the phrases in `code` and the first lock's `texts`.
    /// Their names end alike, since the first lock has no room to list them.
    pub fn add_for_first_lock(
        &self,
        bundler: &mut Bundler,
        code: &str,
        texts: &[Message],
    ) -> anyhow::Result<()> {
        let mut scripts = Files::new();
        for (language, all) in self.all.iter().filter(|it| it.0 != Language::English) {
            let mut phrases = self.phrases(&needed_by(code, all));
            phrases.extend(texts.iter().map(|text| (text.to_string(), language.say(text))));
            let mut own = bundler.clone();
            own.define("FIRST_PHRASES", &json(&phrases));
            scripts.insert(language.to_string(), own.bundle("lock/first-words.ts", "esm")?.into());
        }
        let ending = format!("first-{}.js", &stamp::hash(&scripts)[..8]);
        bundler.define("FIRST_WORDS", &json(&ending));
        let named = |(language, script)| (format!("assets/words-{language}-{ending}"), script);
        bundler.files.extend(scripts.into_iter().map(named));
        Ok(())
    }

    /// Markup or a script with each of its phrases in English.
    pub fn in_english(&self, markup: &str) -> anyhow::Result<String> {
        let opening = format!("{{{MARKUP}");
        let mut pieces = markup.split(&opening);
        let mut html = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once('}').context("a brace is not closed")?;
            let id = format!("{MARKUP}{name}");
            html += phrase(&self.english, &id).with_context(|| format!("no catalogue has {id}"))?;
            html += rest;
        }
        Ok(html)
    }
}

/// A message that is one line of plain text.
fn phrase<'a>(messages: &'a Messages, id: &str) -> Option<&'a str> {
    Some(messages.get(id)?.split_once(" = ")?.1.trim())
}

/// The messages whose ids are in `code`, with all that those refer to.
fn needed_by(code: &str, all: &Messages) -> Messages {
    let (mut left, mut needed) = (all.clone(), Messages::new());
    let mut searched = code.to_owned();
    while !searched.is_empty() {
        let found: Messages;
        (found, left) = left.into_iter().partition(|(id, _)| searched.contains(id));
        searched = found.values().map(String::as_str).collect();
        needed.extend(found);
    }
    needed
}

fn messages(language: Language) -> anyhow::Result<Messages> {
    let mut messages = BTreeMap::new();
    for (name, file) in read_tree(&root().join("locales").join(language.code()))? {
        let resource = parse_runtime(String::from_utf8(file)?)
            .map_err(|(_, faults)| anyhow!("locales/{language}/{name}: {faults:?}"))?;
        for entry in resource.body {
            let id = match &entry {
                Entry::Message(message) => message.id.name.clone(),
                Entry::Term(term) => format!("-{}", term.id.name),
                _ => continue,
            };
            messages.insert(id, serialize(&Resource { body: vec![entry] }));
        }
    }
    Ok(messages)
}
