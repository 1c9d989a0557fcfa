//! The catalogues that the pages fetch.

use std::collections::BTreeMap;

use anyhow::anyhow;
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use picklock::support::Language;
use picklock_engine::json;

use super::bundler::Bundler;
use super::read_tree;
use crate::root;

/// A file for each language. `CATALOGUES` has their names.
pub fn add_catalogues(bundler: &mut Bundler) -> anyhow::Result<()> {
    let mut names = BTreeMap::new();
    for &language in Language::ALL {
        let source = messages(language)?.into_values().collect::<String>();
        let path = bundler.add_file(&format!("words-{language}"), "txt", source.into());
        names.insert(language.code(), path.replace("assets/", ""));
    }
    bundler.define("CATALOGUES", &json(&names));
    Ok(())
}

/// The English messages whose ids are in some built code, with all that those refer to.
pub fn needed_by(code: &[&[u8]]) -> anyhow::Result<String> {
    let (mut left, mut needed) = (messages(Language::English)?, String::new());
    let mut searched: String = code.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    while !searched.is_empty() {
        let found: BTreeMap<_, _>;
        (found, left) = left.into_iter().partition(|(id, _)| searched.contains(id));
        searched = found.into_values().collect();
        needed += &searched;
    }
    Ok(needed)
}

/// Each one's source without its comments, by its id.
fn messages(language: Language) -> anyhow::Result<BTreeMap<String, String>> {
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
