//! The catalogues in `locales`, held against the code and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;
use picklock::progress::Pack;
use picklock::support::Language;
use picklock::words::pack_phrase;
use regex::Regex;
use walkdir::WalkDir;

fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension() == Some(extension.as_ref()));
    wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// What a message's source names.
struct Uses {
    messages: BTreeSet<String>,
    arguments: BTreeSet<String>,
}

/// By each message's id.
fn catalogue(language: Language) -> BTreeMap<String, Uses> {
    let reference = |kind| Regex::new(&format!(r#"{kind} \{{ id: Identifier \{{ name: "([^"]+)""#));
    let references = ["MessageReference", "VariableReference"].map(|it| reference(it).unwrap());
    let mut all = BTreeMap::new();
    for (path, source) in files(&format!("locales/{language}"), "ftl") {
        let resource = parse(&*source).unwrap_or_else(|(_, faults)| panic!("{path:?}: {faults:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let named = |kind: &Regex| kind.captures_iter(&tree).map(|it| it[1].into()).collect();
            let [messages, arguments] = references.each_ref().map(named);
            let earlier = all.insert(message.id.name.to_owned(), Uses { messages, arguments });
            assert!(earlier.is_none(), "{language} has {} twice", message.id.name);
        }
    }
    all
}

/// Those of a message and of all that it refers to.
fn arguments<'a>(catalogue: &'a BTreeMap<String, Uses>, id: &str) -> BTreeSet<&'a str> {
    let inner = catalogue[id].messages.iter().flat_map(|inner| arguments(catalogue, inner));
    catalogue[id].arguments.iter().map(String::as_str).chain(inner).collect()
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
        let referred: BTreeSet<_> = messages.values().flat_map(|it| &it.messages).collect();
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
fn every_language_has_every_message_with_the_same_arguments() {
    // A language takes or leaves these, as its grammar needs.
    let of_grammar =
        "count count_in_words times times_in_words form gender noun opens slot subjects";
    // And these messages are there for a language to choose between their arguments.
    let choices = ["clue-arithmetic", "pack-phrase"];
    let said = |catalogue, id| {
        let mut said = arguments(catalogue, id);
        said.retain(|name| !of_grammar.split(' ').any(|it| it == *name));
        said
    };
    let all = Vec::from_iter(Language::ALL.iter().map(|&it| (it, catalogue(it))));
    let english = &all[0].1;
    for (language, own) in &all {
        let lacking = english.keys().filter(|id| !own.contains_key(*id));
        assert_eq!(Vec::from_iter(lacking), [""; 0], "lacking in {language}");
        for id in english.keys().filter(|id| !choices.contains(&id.as_str())) {
            assert_eq!(said(own, id), said(english, id), "{id} in {language}");
        }
    }
}

#[test]
fn each_shipped_chapter_has_a_translation_of_its_own() {
    let packs = files("web/packs", "json").into_iter().map(|(_, json)| Pack::read(&json).unwrap());
    let mut abouts = BTreeSet::from_iter(packs.flat_map(|it| it.chapters).map(|it| it.about));
    abouts.remove("");
    for &language in &Language::ALL[1..] {
        let said = BTreeSet::from_iter(abouts.iter().map(|it| language.say(&pack_phrase(it))));
        assert_eq!(said.len(), abouts.len(), "two chapters say the same in {language}");
        assert!(said.is_disjoint(&abouts), "a chapter is English in {language}");
    }
}

#[test]
fn a_host_s_words_are_not_taken_for_ours() {
    for &language in Language::ALL {
        for text in ["The digits add up to 12.", "Урок: Garden Gate", "Abacus 算盘"] {
            assert_eq!(language.say(&pack_phrase(text)), text);
        }
    }
}
