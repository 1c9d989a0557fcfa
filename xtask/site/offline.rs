//! What makes the site an app: its manifest and its service worker.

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

/// Whether a file is kept for playing offline. A door is only for a visit before that.
pub fn is_stored(name: &str) -> bool {
    !name.contains("Door-") && name != PREVIEW
}

/// Comes last, since it lists every other file.
pub fn add_service_worker(bundler: &mut Bundler, release: &str) -> anyhow::Result<()> {
    let files = bundler.files.keys().filter(|name| is_stored(name));
    let addresses =
        json(&files.map(|name| name.trim_end_matches("index.html")).collect::<Vec<_>>());
    bundler.define("FILES", &addresses);
    bundler.define("RELEASE", &json(&release));
    // A classic script: Firefox came late to module workers.
    let script = bundler.bundle("offline/sw.ts", "iife")?;
    bundler.files.insert("sw.js".to_owned(), script.into());
    Ok(())
}
