//! The typefaces, from Fontsource's subsets, and their licences.

use std::collections::BTreeSet;

use picklock_engine::json;

use super::bundler::Bundler;

/// Each one's key in `ASSETS`, its package and its file there.
const FACES: [(&str, &str, &str); 4] = [
    ("textFace", "@fontsource/onest", "onest-latin-400-normal"),
    ("boldFace", "@fontsource/onest", "onest-latin-700-normal"),
    ("brassFace", "@fontsource/literata", "literata-latin-700-normal"),
    ("terminalFace", "@fontsource-variable/kode-mono", "kode-mono-latin-wght-normal"),
];
/// So many of them, from the first, also have Cyrillic letters.
const WITH_CYRILLIC: usize = 3;

pub fn add(bundler: &mut Bundler) -> anyhow::Result<()> {
    let shell = bundler.shell;
    let read = |package, file: &str| {
        shell.read_binary_file(format!("web/node_modules/{package}/files/{file}.woff2"))
    };
    let mut licences = BTreeSet::new();
    for (key, package, file) in FACES {
        bundler.add_asset(key, "woff2", read(package, file)?);
        licences.insert(shell.read_file(format!("web/node_modules/{package}/LICENSE"))? + "\n\n");
    }
    bundler.add_asset("faceCredit", "txt", String::from_iter(licences).into());
    let mut cyrillic = Vec::new();
    for (_, package, file) in &FACES[..WITH_CYRILLIC] {
        let face = read(package, &file.replace("latin", "cyrillic"))?;
        // Under this name it is stored only where Russian is used.
        cyrillic.push(bundler.add_file("words-ru-face", "woff2", face).replace("assets/", ""));
    }
    bundler.define("CYRILLIC_FACES", &json(&cyrillic));
    Ok(())
}
