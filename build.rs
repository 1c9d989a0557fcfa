//! Lists the languages and joins each one's catalogue files, for the library to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    // The binary embeds `site/`, and the embedding macro alone does not notice an added file. The
    // library alone is what `site/` is built from, so a new site must not make that stale.
    if env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=site");
    }
    let mut sources = Vec::new();
    for folder in sorted(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        // Those in `pages/` are the pages' own.
        for file in sorted(folder)?.iter().filter(|path| path.extension() == Some("ftl".as_ref())) {
            let text = fs::read_to_string(file)?;
            let wanted = text.lines().filter(|line| !line.starts_with('#'));
            source.extend(wanted.flat_map(|line| [line, "\n"]));
        }
        sources.push((folder.file_name().unwrap_or_default().to_owned(), source));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("{sources:?}"))?;
    fs::write(out.join("languages.rs"), declare_languages()?)
}

/// A call of the macro in `src/common/language.rs`. The first language is the default.
fn declare_languages() -> io::Result<String> {
    let mut rows = String::new();
    for line in fs::read_to_string("locales/languages.txt")?.lines() {
        match Vec::from_iter(line.trim().splitn(3, ' '))[..] {
            [""] | ["#", ..] => {}
            [variant, code, name] => rows += &format!("{variant} {code:?} {name:?},"),
            _ => return Err(io::Error::other(format!("no language in {line:?}"))),
        }
    }
    Ok(format!("languages! {{ #[default] {rows} }}"))
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
