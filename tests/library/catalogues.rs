//! The catalogues in `locales`, held against the code and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;
use picklock::support::Language;
use regex::Regex;
use walkdir::WalkDir;

fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension() == Some(extension.as_ref()));
    wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each message's id, and the messages that it refers to.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let reference = Regex::new(r#"MessageReference \{ id: Identifier \{ name: "([^"]+)""#).unwrap();
    let mut messages = BTreeMap::new();
    for (path, source) in files(&format!("locales/{language}"), "ftl") {
        let resource = parse(&*source).unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let referred = reference.captures_iter(&tree).map(|it| it[1].to_owned()).collect();
            let earlier = messages.insert(message.id.name.to_owned(), referred);
            assert!(earlier.is_none(), "{language} has {} twice", message.id.name);
        }
    }
    messages
}

fn ids_in_code() -> BTreeSet<String> {
    let call = Regex::new(r#"(?:message!|[^.\w]say)\(\s*"([a-z0-9-]+)""#).unwrap();
    let sources = [files("src", "rs"), files("web/engine/src", "rs"), files("web/src", "ts")];
    let lines = sources.iter().flatten().flat_map(|(_, source)| source.lines());
    let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
    let phrase = Regex::new(r"\{(markup-[a-z0-9-]+)\}").unwrap();
    let markup =
        String::from_iter(files("web/src", "html").into_iter().map(|(_, source)| source)) + &code;
    let found = call.captures_iter(&code).chain(phrase.captures_iter(&markup));
    found.map(|found| found[1].to_owned()).collect()
}

#[test]
fn english_has_every_id_that_the_code_uses() {
    let english = catalogue(Language::English);
    let undefined =
        Vec::from_iter(ids_in_code().into_iter().filter(|id| !english.contains_key(id)));
    assert_eq!(undefined, [""; 0]);
}

#[test]
fn every_message_is_used_and_every_reference_defined() {
    let (in_code, english) = (ids_in_code(), catalogue(Language::English));
    for &language in Language::ALL {
        let messages = catalogue(language);
        let referred: BTreeSet<_> = messages.values().flatten().collect();
        // A translation has all that English has, though it may find no use for some of it.
        let is_own = |id: &&String| language == Language::English || !english.contains_key(*id);
        let own = messages.keys().filter(is_own);
        let unused = own.filter(|id| !in_code.contains(*id) && !referred.contains(id));
        assert_eq!(Vec::from_iter(unused), [""; 0], "unused in {language}");
        let undefined = referred.iter().filter(|id| !messages.contains_key(**id));
        assert_eq!(Vec::from_iter(undefined.copied()), [""; 0], "undefined in {language}");
    }
}

#[test]
fn every_language_has_every_message() {
    let english = catalogue(Language::English);
    for &language in Language::ALL {
        let own = catalogue(language);
        // Only English spells its arithmetic out.
        let is_spelled_out = |id: &str| id.starts_with("formula-") || id.starts_with("linear-");
        let lacking = english.keys().filter(|id| !own.contains_key(*id) && !is_spelled_out(id));
        assert_eq!(Vec::from_iter(lacking), [""; 0], "lacking in {language}");
    }
}
