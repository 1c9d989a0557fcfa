//! The hashes that tie `site/` to the sources it was built from.

use std::fs;

use sha2::{Digest, Sha256};

use super::{Files, read_tree};
use crate::root;

const FOLDERS: [&str; 6] = ["locales", "src", "web/engine", "web/packs", "web/src", "xtask/site"];
const FILES: [&str; 5] =
    ["build.rs", "Cargo.toml", "Cargo.lock", "LICENSE-WORDS", "web/package-lock.json"];

pub fn of(site: &Files) -> anyhow::Result<String> {
    Ok(format!("sources {}\nsite {}\n", of_sources()?, hash(site)))
}

pub fn of_sources() -> anyhow::Result<String> {
    let mut sources = Files::new();
    for folder in FOLDERS {
        let files = read_tree(&root().join(folder))?;
        sources
            .extend(files.into_iter().map(|(name, content)| (format!("{folder}/{name}"), content)));
    }
    for name in FILES {
        sources.insert(name.to_owned(), fs::read(root().join(name))?);
    }
    // The command line is no part of the site.
    sources.retain(|name, _| !name.starts_with("src/bin/"));
    Ok(hash(&sources))
}

pub fn hash(files: &Files) -> String {
    let mut hasher = Sha256::new();
    for (name, content) in files {
        hasher.update(format!("{name} {}\n", content.len()));
        hasher.update(content);
    }
    hex(&hasher.finalize())
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
