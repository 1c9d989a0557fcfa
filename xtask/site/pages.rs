//! Bundling the pages.
//!
//! A page's `index.html` gets its `page.css` and `boot.ts` inlined, so that it shows after one
//! request. All else goes to `assets/` under a name with its hash, and a source learns that name
//! from the constant `ASSETS`.

use anyhow::{Context, ensure};
use base64ct::{Base64, Encoding};
use picklock::lock::Puzzle;
use picklock::lock::play::Game;
use picklock::progress::Pack;
use picklock_engine::json;
use picklock_engine::view::lock::{FirstLock, LockView, indexes};
use picklock_engine::view::progress::PackView;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use super::engine::{GENERATED, MODULES};
use super::{Files, stamp};
use crate::{campaign, root};

/// Each page's folder in `web/src`, and its address.
pub const PAGES: &[(&str, &str)] = &[
    ("home", ""),
    ("lock", "lock/"),
    ("breach", "breach/"),
    ("solve", "solve/"),
    ("make", "make/"),
    ("progress", "progress/"),
];

/// The key in `ASSETS` and the source of each bundle. One may name only those before it.
const BUNDLES: &[(&str, &str)] = &[
    ("worker", "shared/worker.ts"),
    ("screenWorker", "solve/board/picture/worker.ts"),
    ("screenView", "solve/board/picture/view.ts"),
    ("solve", "solve/app.ts"),
    ("dialogs", "lock/dialogs/dialogs.ts"),
    ("lockStyles", "lock/late.css"),
    ("lock", "lock/app.ts"),
    ("breach", "breach/app.ts"),
    ("home", "home/app.ts"),
    ("progress", "progress/app.ts"),
    ("make", "make/app.ts"),
];

const BROWSERS: &str = "chrome111,firefox115,safari16.4";

struct Bundler<'a> {
    shell: &'a Shell,
    files: Files,
    defines: Vec<String>,
}

pub fn build(shell: &Shell) -> anyhow::Result<Files> {
    let mut bundler = Bundler { shell, files: Files::new(), defines: Vec::new() };
    for (module, _) in MODULES {
        bundler.add_asset(
            module,
            "wasm",
            shell.read_binary_file(format!("{GENERATED}/{module}_bg.wasm"))?,
        );
    }
    let pack: Pack = serde_json::from_str(&shell.read_file(campaign::FILE)?)?;
    bundler.define("FIRST_LOCK", &json(&first_lock(&pack)?));
    bundler.define(
        "CAMPAIGN_SIZE",
        &pack.chapters.iter().map(|c| c.locks.len()).sum::<usize>().to_string(),
    );
    bundler.add_asset("campaign", "json", json(&PackView::of(pack)).into());
    for (key, source) in BUNDLES {
        let extension = if source.ends_with(".css") { "css" } else { "js" };
        bundler.add_asset(key, extension, bundler.bundle(source, "esm")?.into());
    }
    let icon = bundler.add_asset("icon", "svg", shell.read_binary_file("web/src/shared/icon.svg")?);
    for (folder, address) in PAGES {
        let html = bundler
            .page(folder, &format!("{}{icon}", if address.is_empty() { "" } else { "../" }))?;
        bundler.files.insert(format!("{address}index.html"), html.into());
    }
    Ok(bundler.files)
}

fn first_lock(pack: &Pack) -> anyhow::Result<FirstLock> {
    let entry = &pack.chapters[0].locks[0];
    let puzzle = Puzzle::from_id(&entry.id)?;
    let answer = indexes(&puzzle.solve().answer().context("the first lock has no answer")?);
    Ok(FirstLock {
        name: entry.name.clone(),
        lock: LockView::of(&Game::new(puzzle, true)?),
        answer,
    })
}

impl Bundler<'_> {
    fn define(&mut self, name: &str, value: &str) {
        self.defines.push(format!("--define:{name}={value}"));
    }

    /// Gives the asset's path from the site's root.
    fn add_asset(&mut self, key: &str, extension: &str, content: Vec<u8>) -> String {
        let name = format!("{key}-{}.{extension}", &stamp::hex(&Sha256::digest(&content))[..10]);
        self.define(&format!("ASSETS.{key}"), &json(&name));
        let path = format!("assets/{name}");
        self.files.insert(path.clone(), content);
        path
    }

    fn bundle(&self, source: &str, format: &str) -> anyhow::Result<String> {
        let (esbuild, defines) = (root().join("web/node_modules/.bin/esbuild"), &self.defines);
        let command = cmd!(
            self.shell,
            "{esbuild} web/src/{source} --bundle --minify --format={format} --charset=utf8 --target={BROWSERS} --log-level=warning {defines...}"
        );
        let bundle = command.quiet().read()?;
        ensure!(!bundle.contains("ASSETS."), "{source} names an asset that is not built before it");
        Ok(bundle)
    }

    fn page(&self, folder: &str, icon: &str) -> anyhow::Result<String> {
        let style = self.bundle(&format!("{folder}/page.css"), "esm")?;
        let script = self.bundle(&format!("{folder}/boot.ts"), "iife")?;
        let hash =
            |inline: &str| format!("'sha256-{}'", Base64::encode_string(&Sha256::digest(inline)));
        // In the page rather than a header, so that every static host serves it too.
        let policy = format!(
            "default-src 'self';script-src 'self' 'wasm-unsafe-eval' {};style-src 'self' {};img-src 'self' blob: data:;object-src 'none';base-uri 'none';form-action 'none'",
            hash(&script),
            hash(&style)
        );
        let head = format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\"><link rel=\"icon\" href=\"{icon}\"><style>{style}</style>"
        );
        let source = self.shell.read_file(format!("web/src/{folder}/index.html"))?;
        let html =
            source.lines().map(str::trim).collect::<Vec<_>>().join("\n").replace(">\n<", "><");
        // A classic script, since a module would wait until after the first paint.
        Ok(html
            .replace("</head>", &format!("{head}</head>"))
            .replace("</body>", &format!("<script>{script}</script></body>")))
    }
}
