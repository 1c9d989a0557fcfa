//! What makes the site an app: its manifest and its service worker.

use std::collections::BTreeMap;

use picklock_engine::json;
use serde_json::json;

use super::bundler::Bundler;
use super::pages::PREVIEW;

pub const MANIFEST: &str = "manifest.webmanifest";
const ICON_SIZES: [u32; 2] = [192, 512];
/// That of the icons' background.
const COLOUR: &str = "#15171c";

/// Gives their paths.
pub fn add_icons(bundler: &mut Bundler) -> anyhow::Result<Vec<String>> {
    let mut paths = Vec::new();
    for size in ICON_SIZES {
        let picture = bundler.shell.read_binary_file(format!("web/src/offline/icon-{size}.png"))?;
        paths.push(bundler.add_asset(&format!("icon{size}"), "png", picture));
    }
    Ok(paths)
}

pub fn add_manifest(bundler: &mut Bundler, release: &str, paths: &[String]) {
    let icons = ICON_SIZES.iter().zip(paths).map(|(size, path)| {
        json!({ "src": path, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable" })
    });
    let manifest = json!({
        "name": "Picklock",
        "description": "Two code-cracking games, proven fair.",
        "version": release,
        "start_url": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons.collect::<Vec<_>>(),
        "share_target": {
            "action": "solve/",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {
                "text": "text",
                "url": "url",
                "files": [{ "name": "file", "accept": ["image/*", "text/plain"] }],
            },
        },
        "shortcuts": [
            { "name": "Daily lock", "url": "lock/#daily" },
            { "name": "Daily board", "url": "breach/#daily" },
            { "name": "Solve", "url": "solve/" },
        ],
    });
    bundler.files.insert(MANIFEST.to_owned(), manifest.to_string().into());
}

/// The language that a file is only for, unless that is English, which the engine itself writes.
fn language_of(name: &str) -> Option<&str> {
    let (code, _) = name.strip_prefix("assets/words-")?.split_once('-')?;
    (code != "en").then_some(code)
}

/// A door and the first lock's words are only for a visit before the site is stored. Licences and the
/// picture for links are no part of play.
fn is_of_use_offline(name: &str) -> bool {
    !["Door-", "-first-", "Credit-", PREVIEW].iter().any(|part| name.contains(part))
}

/// Whether a file is kept for playing offline, whatever the language.
pub fn is_stored(name: &str) -> bool {
    is_of_use_offline(name) && language_of(name).is_none()
}

/// Comes last, since it lists every other file.
pub fn add_service_worker(bundler: &mut Bundler, release: &str) -> anyhow::Result<()> {
    let files = bundler.files.keys().filter(|name| is_stored(name));
    let addresses =
        json(&files.map(|name| name.trim_end_matches("index.html")).collect::<Vec<_>>());
    let mut by_language: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for name in bundler.files.keys().filter(|name| is_of_use_offline(name)) {
        if let Some(language) = language_of(name) {
            by_language.entry(language).or_default().push(name);
        }
    }
    let by_language = json(&by_language);
    bundler.define("FILES", &addresses);
    bundler.define("LANGUAGE_FILES", &by_language);
    bundler.define("RELEASE", &json(&release));
    // A classic script: Firefox came late to module workers.
    let script = bundler.bundle("offline/sw.ts", "iife")?;
    bundler.files.insert("sw.js".to_owned(), script.into());
    Ok(())
}
