//! The catalogues that the pages fetch.

use std::collections::BTreeMap;

use picklock::support::Language;
use picklock_engine::json;

use super::bundler::Bundler;
use super::read_tree;
use crate::root;

/// A file for each language. `CATALOGUES` has their names.
pub fn add_catalogues(bundler: &mut Bundler) -> anyhow::Result<()> {
    let mut names = BTreeMap::new();
    for language in Language::ALL {
        let files = read_tree(&root().join("locales").join(language.code()))?;
        let source = files.into_values().collect::<Vec<_>>().join(&b'\n');
        let path = bundler.add_file(&format!("words-{language}"), "txt", source);
        names.insert(language.code(), path.replace("assets/", ""));
    }
    bundler.define("CATALOGUES", &json(&names));
    Ok(())
}
