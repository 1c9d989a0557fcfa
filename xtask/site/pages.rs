//! Bundling the pages.
//!
//! A page's `index.html` gets its `page.css` and `boot.ts` inlined, so that it shows after one
//! request. All else goes to `assets/` under a name with its hash, and a source learns that name
//! from the constant `ASSETS`.

use anyhow::Context;
use base64ct::{Base64, Encoding};
use picklock::breach::Code;
use picklock::handout::MAX_TITLE;
use picklock::lock::Puzzle;
use picklock::lock::play::Game;
use picklock::progress::{Catalogue, Pack};
use picklock_engine::json;
use picklock_engine::view::lock::{FirstLock, LockView, indexes};
use picklock_engine::view::progress::PackView;
use sha2::{Digest, Sha256};
use xshell::Shell;

use super::bundler::Bundler;
use super::engine::{GENERATED, MODULES};
use super::offline::{self, MANIFEST};
use super::{Files, stamp};
use crate::campaign;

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
    ("extrasStyles", "extras/extras.css"),
    ("extras", "extras/extras.ts"),
    ("screenWorker", "solve/board/picture/worker.ts"),
    ("screenView", "solve/board/picture/view.ts"),
    ("solve", "solve/app.ts"),
    ("dialogs", "lock/dialogs/dialogs.ts"),
    ("dialogStyles", "lock/dialogs/dialogs.css"),
    ("lockStyles", "lock/late.css"),
    ("lock", "lock/app.ts"),
    ("breach", "breach/app.ts"),
    ("home", "home/app.ts"),
    ("progress", "progress/app.ts"),
    ("make", "make/app.ts"),
];

/// What every page names in its head. Paths are from the site's root.
struct Head {
    release: String,
    icon: String,
    touch_icon: String,
}

pub fn build(shell: &Shell) -> anyhow::Result<Files> {
    let mut bundler = Bundler::new(shell);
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
    bundler.define("MAX_TITLE", &MAX_TITLE.to_string());
    bundler.define("USUAL_CODES", &json(&Code::USUAL.map(|code| code.to_string())));
    bundler.add_asset("campaign", "json", json(&PackView::of(pack)).into());
    for (key, source) in BUNDLES {
        let extension = if source.ends_with(".css") { "css" } else { "js" };
        bundler.add_asset(key, extension, bundler.bundle(source, "esm")?.into());
    }
    let bonus = Pack::read(&shell.read_file(campaign::BONUS_FILE)?)?;
    let catalogue = Catalogue { public_url: None, packs: vec![bonus] };
    bundler.files.insert(Catalogue::FILE.to_owned(), json(&catalogue).into());

    let release = format!("{}+{}", env!("CARGO_PKG_VERSION"), &stamp::of_sources()?[..8]);
    let head = Head {
        icon: bundler.add_asset("icon", "svg", shell.read_binary_file("web/src/shared/icon.svg")?),
        touch_icon: offline::add_manifest(&mut bundler, &release)?,
        release,
    };
    for (folder, address) in PAGES {
        let html = page(&bundler, folder, if address.is_empty() { "" } else { "../" }, &head)?;
        bundler.files.insert(format!("{address}index.html"), html.into());
    }
    offline::add_service_worker(&mut bundler, &head.release)?;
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

/// `up` leads from the page to the site's root.
fn page(bundler: &Bundler, folder: &str, up: &str, head: &Head) -> anyhow::Result<String> {
    let Head { release, icon, touch_icon } = head;
    let style = bundler.bundle(&format!("{folder}/page.css"), "esm")?;
    let script = bundler.bundle(&format!("{folder}/boot.ts"), "iife")?;
    let hash =
        |inline: &str| format!("'sha256-{}'", Base64::encode_string(&Sha256::digest(inline)));
    // In the page rather than a header, so that every static host serves it too.
    let policy = format!(
        "default-src 'self';script-src 'self' 'wasm-unsafe-eval' {};style-src 'self' {};img-src 'self' blob: data:;object-src 'none';base-uri 'none';form-action 'none'",
        hash(&script),
        hash(&style)
    );
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\"><meta name=\"release\" content=\"{release}\">\
         <link rel=\"icon\" href=\"{up}{icon}\"><link rel=\"apple-touch-icon\" href=\"{up}{touch_icon}\">\
         <link rel=\"manifest\" href=\"{up}{MANIFEST}\"><style>{style}</style>"
    );
    let source = bundler.shell.read_file(format!("web/src/{folder}/index.html"))?;
    let html = source.lines().map(str::trim).collect::<Vec<_>>().join("\n").replace(">\n<", "><");
    // A classic script, since a module would wait until after the first paint.
    Ok(html
        .replace("</head>", &format!("{head}</head>"))
        .replace("</body>", &format!("<script>{script}</script></body>")))
}
