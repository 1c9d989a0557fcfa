//! The typefaces, from Fontsource's Latin subsets, and their licences.

use std::collections::BTreeSet;

use super::bundler::Bundler;

/// Each one's key in `ASSETS`, its package and its file there.
const FACES: [(&str, &str, &str); 4] = [
    ("textFace", "@fontsource/onest", "onest-latin-400-normal"),
    ("boldFace", "@fontsource/onest", "onest-latin-700-normal"),
    ("brassFace", "@fontsource/literata", "literata-latin-700-normal"),
    ("terminalFace", "@fontsource-variable/kode-mono", "kode-mono-latin-wght-normal"),
];

pub fn add(bundler: &mut Bundler) -> anyhow::Result<()> {
    let mut licences = BTreeSet::new();
    for (key, package, file) in FACES {
        let folder = format!("web/node_modules/{package}");
        let face = bundler.shell.read_binary_file(format!("{folder}/files/{file}.woff2"))?;
        bundler.add_asset(key, "woff2", face);
        licences.insert(bundler.shell.read_file(format!("{folder}/LICENSE"))? + "\n\n");
    }
    bundler.add_asset("faceCredit", "txt", String::from_iter(licences).into());
    Ok(())
}
