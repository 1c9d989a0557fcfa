//! esbuild, and the hashed names of what it makes.

use anyhow::ensure;
use picklock_engine::json;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use super::{Files, stamp};
use crate::root;

const BROWSERS: &str = "chrome111,firefox121,safari16.4";

#[derive(Clone)]
pub struct Bundler<'a> {
    pub shell: &'a Shell,
    pub files: Files,
    defines: Vec<String>,
}

impl<'a> Bundler<'a> {
    pub fn new(shell: &'a Shell) -> Self {
        Self { shell, files: Files::new(), defines: Vec::new() }
    }

    pub fn define(&mut self, name: &str, value: &str) {
        self.defines.push(format!("--define:{name}={value}"));
    }

    /// Gives the asset's path from the site's root.
    pub fn add_asset(&mut self, key: &str, extension: &str, content: Vec<u8>) -> String {
        let path = self.add_file(key, extension, content);
        self.define(&format!("ASSETS.{key}"), &json(&path.trim_start_matches("assets/")));
        path
    }

    /// The same for one of many, which `ASSETS` does not name.
    pub fn add_file(&mut self, kind: &str, extension: &str, content: Vec<u8>) -> String {
        let hash = stamp::hex(&Sha256::digest(&content));
        let path = format!("assets/{kind}-{}.{extension}", &hash[..10]);
        self.files.insert(path.clone(), content);
        path
    }

    pub fn bundle(&self, source: &str, format: &str) -> anyhow::Result<String> {
        let bundle = self.bundle_unchecked(source, format)?;
        ensure!(!bundle.contains("ASSETS."), "{source} names an asset that is not built before it");
        Ok(bundle)
    }

    /// Only to look through: it may name assets that are yet to be built.
    pub fn bundle_unchecked(&self, source: &str, format: &str) -> anyhow::Result<String> {
        let (esbuild, defines) = (root().join("web/node_modules/.bin/esbuild"), &self.defines);
        let command = cmd!(
            self.shell,
            "{esbuild} web/src/{source} --bundle --loader:.svg=text --minify --format={format} --charset=utf8 --target={BROWSERS} --log-level=warning {defines...}"
        );
        Ok(command.quiet().read()?)
    }
}
