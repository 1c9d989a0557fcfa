//! Bundling the pages.
//!
//! A page's `index.html` gets its `page.css` and `boot.ts` inlined, so that it shows after one
//! request. All else goes to `assets/` under a name with its hash, and a source learns that name
//! from the constant `ASSETS`.

use std::collections::BTreeMap;

use anyhow::Context;
use base64ct::{Base64, Encoding};
use picklock::link::Page;
use picklock::progress::{Catalogue, Pack};
use picklock_engine::json;
use picklock_engine::play::main_pack;
use picklock_engine::view::{Constants, first_lock_texts};
use sha2::{Digest, Sha256};
use xshell::Shell;

use super::bundler::Bundler;
use super::engine::{GENERATED, MODULES};
use super::offline::{self, MANIFEST};
use super::words::Catalogues;
use super::{Files, faces, stamp};
use crate::dailies;

/// Each page's folder in `web/src`, and its address.
pub const PAGES: &[(&str, &str)] = &[
    ("home", ""),
    ("lock", "lock/"),
    ("breach", "breach/"),
    ("solve", "solve/"),
    ("make", "make/"),
    ("hunt", "hunt/"),
    ("progress", "progress/"),
];

/// The picture that chats show with a link. No page fetches it.
pub const PREVIEW: &str = "preview.png";

/// The pages that have a twin without navigation, for other sites to frame.
const FRAMED: [&str; 2] = ["lock", "breach"];

/// The key in `ASSETS` and the source of each bundle. One may name only those before it.
const BUNDLES: &[(&str, &str)] = &[
    ("worker", "shared/engine/worker.ts"),
    ("extrasStyles", "extras/extras.css"),
    ("extras", "extras/extras.ts"),
    ("screenWorker", "solve/board/picture/worker.ts"),
    ("watchWorker", "solve/board/picture/watch-worker.ts"),
    ("screenView", "solve/board/picture/pictures.ts"),
    ("solve", "solve/app.ts"),
    ("dialogs", "lock/dialogs/dialogs.ts"),
    ("dialogStyles", "lock/dialogs/dialogs.css"),
    ("art", "lock/art/art.ts"),
    ("artStyles", "lock/art/art.css"),
    ("pins", "lock/pins/pins.ts"),
    ("pinStyles", "lock/pins/pins.css"),
    ("lockStyles", "lock/late.css"),
    ("lock", "lock/app.ts"),
    ("breachLate", "breach/late/late.ts"),
    ("breachLateStyles", "breach/late/late.css"),
    ("breach", "breach/app.ts"),
    ("home", "home/app.ts"),
    ("progress", "progress/app.ts"),
    ("make", "make/app.ts"),
    ("hunt", "hunt/app.ts"),
];

/// Each game's bundle, and the module that its first visit starts with.
const DOORS: [(&str, &str); 2] = [("lock", "lockDoor"), ("breach", "boardDoor")];

/// What every page names in its head. Paths are from the site's root.
struct Head {
    release: String,
    icon: String,
    /// The smallest first.
    icons: Vec<String>,
    catalogues: Catalogues,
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
    bundler.add_asset("wordCredit", "txt", shell.read_binary_file("LICENSE-WORDS")?);
    faces::add(&mut bundler)?;
    add_dailies(&mut bundler)?;
    let catalogues = Catalogues::read()?;
    catalogues.add(&mut bundler);
    // One by one, so that a bundle holds only those that it uses.
    let constants = Constants::of(&main_pack()).context("the first lock has no answer")?;
    for (name, value) in serde_json::to_value(constants)?.as_object().into_iter().flatten() {
        bundler.define(&format!("BUILT.{name}"), &value.to_string());
    }
    for (key, source) in BUNDLES {
        let extension = if source.ends_with(".css") { "css" } else { "js" };
        let bundle = match DOORS.iter().find(|(game, _)| game == key) {
            Some((game, door)) => with_door_words(&mut bundler, &catalogues, game, door)?,
            None => bundler.bundle(source, "esm")?,
        };
        bundler.add_asset(key, extension, catalogues.in_english(&bundle)?.into());
    }
    let texts = first_lock_texts(&main_pack()).context("the first lock does not open")?;
    let page = page_code(&bundler, "lock")?;
    catalogues.add_for_first_lock(&mut bundler, &page, &texts)?;

    let icon =
        bundler.add_asset("icon", "svg", shell.read_binary_file("web/src/shared/look/icon.svg")?);
    let icons = offline::add_icons(&mut bundler)?;
    // The files that have no hash in their names hold the release's name, so they are built twice:
    // first without it, to take the hash of all that is shipped.
    let unnamed = Head { release: String::new(), icon, icons, catalogues };
    let hash = stamp::hash(&finish(bundler.clone(), &unnamed)?);
    let release = format!("{}+{}", env!("CARGO_PKG_VERSION"), &hash[..8]);
    let mut files = finish(bundler, &Head { release, ..unnamed })?;

    files.insert(PREVIEW.to_owned(), shell.read_binary_file("web/src/shared/look/preview.png")?);
    // No part of a release, so that a host can change it.
    let bonus = Pack::read(&shell.read_file("web/packs/bonus.json")?)?;
    let catalogue = Catalogue { public_url: None, packs: vec![bonus] };
    files.insert(Catalogue::FILE.to_owned(), json(&catalogue).into());
    Ok(files)
}

/// A game's bundle, which names the files with just the words that it, its page and its door need.
fn with_door_words(
    bundler: &mut Bundler,
    catalogues: &Catalogues,
    game: &str,
    door: &str,
) -> anyhow::Result<String> {
    let source = format!("{game}/app.ts");
    let module = bundler.shell.read_binary_file(format!("{GENERATED}/{door}_bg.wasm"))?;
    let page = page_code(bundler, game)?;
    let script = bundler.bundle(&source, "esm")?;
    let names =
        catalogues.add_for_door(bundler, door, &[&module, page.as_bytes(), script.as_bytes()]);
    let mut bundler = bundler.clone();
    bundler.define("DOOR_WORDS", &names);
    bundler.bundle(&source, "esm")
}

/// A page's markup and its inlined script, with the ids of their phrases.
fn page_code(bundler: &Bundler, folder: &str) -> anyhow::Result<String> {
    let markup = bundler.shell.read_file(format!("web/src/{folder}/index.html"))?;
    Ok(markup + &bundler.bundle_unchecked(&format!("{folder}/boot.ts"), "iife")?)
}

/// A file for each month, with the id of each date's lock. `DAILIES` has their names.
fn add_dailies(bundler: &mut Bundler) -> anyhow::Result<()> {
    let table = bundler.shell.read_file(dailies::FILE)?;
    let mut months: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
    for (date, id) in table.lines().filter_map(|line| line.split_once(' ')) {
        let (month, _) = date.rsplit_once('-').context("a daily has no date")?;
        months.entry(month).or_default().insert(date, id);
    }
    let mut paths = BTreeMap::new();
    for (month, ids) in months {
        paths.insert(month, bundler.add_file("dailies", "json", json(&ids).into()));
    }
    bundler.define("DAILIES", &json(&paths));
    Ok(())
}

/// Adds the manifest, the pages and the service worker.
fn finish(mut bundler: Bundler, head: &Head) -> anyhow::Result<Files> {
    offline::add_manifest(&mut bundler, &head.release, &head.icons);
    for (folder, address) in PAGES {
        let html = page(&bundler, folder, address, head)?;
        if FRAMED.contains(folder) {
            let framed = html.replacen("<html ", "<html data-framed ", 1);
            bundler.files.insert(format!("{address}{}", Page::FRAMED), framed.into());
        }
        bundler.files.insert(format!("{address}index.html"), html.into());
    }
    offline::add_service_worker(&mut bundler, &head.release)?;
    Ok(bundler.files)
}

fn page(bundler: &Bundler, folder: &str, address: &str, head: &Head) -> anyhow::Result<String> {
    let up = if address.is_empty() { "./" } else { "../" };
    let (Head { release, icon, .. }, touch_icon) = (head, &head.icons[0]);
    let style = bundler.bundle(&format!("{folder}/page.css"), "esm")?;
    let script =
        head.catalogues.in_english(&bundler.bundle(&format!("{folder}/boot.ts"), "iife")?)?;
    let hash =
        |inline: &str| format!("'sha256-{}'", Base64::encode_string(&Sha256::digest(inline)));
    // In the page rather than a header, so that every static host serves it too.
    let policy = format!(
        "default-src 'self';script-src 'self' 'wasm-unsafe-eval' {};style-src 'self' {};img-src 'self' blob: data:;object-src 'none';base-uri 'none';form-action 'none'",
        hash(&script),
        hash(&style)
    );
    let links = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\"><meta name=\"release\" content=\"{release}\">\
         <link rel=\"icon\" href=\"{up}{icon}\"><link rel=\"apple-touch-icon\" href=\"{up}{touch_icon}\">\
         <link rel=\"manifest\" href=\"{up}{MANIFEST}\"><style>{style}</style>"
    );
    let source = bundler.shell.read_file(format!("web/src/{folder}/index.html"))?;
    let nav = (bundler.shell.read_file("web/src/shared/site/nav.html")?)
        .replace(&format!("ROOT/{address}\""), &format!("ROOT/{address}\" aria-current=\"page\""))
        .replace("ROOT/", up);
    let source = head.catalogues.in_english(&source.replace("<nav></nav>", nav.trim()))?;
    let head =
        links + &link_preview(&source, up).with_context(|| format!("{folder} has no preview"))?;
    let html = source.lines().map(str::trim).collect::<Vec<_>>().join("\n").replace(">\n<", "><");
    // A classic script, since a module would wait until after the first paint.
    Ok(html
        .replace("</head>", &format!("{head}</head>"))
        .replace("</body>", &format!("<script>{script}</script></body>")))
}

/// What a chat shows of a link to a page. `--public-url` completes the picture's address.
fn link_preview(source: &str, up: &str) -> Option<String> {
    let between = |start, end| Some(source.split_once(start)?.1.split_once(end)?.0);
    let title = between("<title>", "</title>")?;
    let description = between("name=\"description\" content=\"", "\"")?;
    Some(format!(
        "<meta property=\"og:title\" content=\"{title}\">\
         <meta property=\"og:description\" content=\"{description}\">\
         <meta property=\"og:image\" content=\"{up}{PREVIEW}\">"
    ))
}
