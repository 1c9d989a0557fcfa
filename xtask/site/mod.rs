//! Building `site/`, and checking the copy that is committed.

mod bundler;
mod engine;
mod faces;
mod offline;
mod pages;
mod stamp;
mod weight;
mod words;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use tiny_http::{Header, Response, Server};
use xshell::Shell;

pub use self::engine::{generate_bindings, generate_types};
use crate::{root, setup};

const STAMP: &str = ".stamp";
const WATCH_ADDRESS: &str = "127.0.0.1:7426";

/// Contents by their path from the site's root.
pub type Files = BTreeMap<String, Vec<u8>>;

fn build(shell: &Shell) -> anyhow::Result<Files> {
    generate_bindings(shell)?;
    setup::npm_packages(shell)?;
    pages::build(shell)
}

pub fn rebuild(shell: &Shell) -> anyhow::Result<()> {
    let files = build(shell)?;
    shell.remove_path("site")?;
    for (name, content) in &files {
        shell.write_file(Path::new("site").join(name), content)?;
    }
    shell.write_file(Path::new("site").join(STAMP), stamp::of(&files)?)?;
    check()
}

pub fn check() -> anyhow::Result<()> {
    let files = fresh()?;
    for (name, content) in &files {
        let text = String::from_utf8_lossy(content);
        let local =
            ["/home/", "/Users/", "/root/", ".cargo/", ".rustup/", &root().to_string_lossy()]
                .map(str::to_owned);
        ensure!(!local.iter().any(|path| text.contains(path)), "site/{name} holds a local path");
    }
    weight::report(&files)
}

/// What each moment of a first visit costs, in gzipped bytes.
pub fn weights() -> anyhow::Result<Vec<(&'static str, u64)>> {
    weight::totals(&fresh()?)
}

/// The committed files, if they were built from today's sources.
fn fresh() -> anyhow::Result<Files> {
    let files = committed()?;
    let stamped = fs::read_to_string(root().join("site").join(STAMP)).unwrap_or_default();
    ensure!(stamped == stamp::of(&files)?, "site/ is stale or was edited: run `cargo xtask site`");
    Ok(files)
}

pub fn committed() -> anyhow::Result<Files> {
    let mut files = read_tree(&root().join("site"))?;
    files.remove(STAMP);
    Ok(files)
}

/// Every file below `folder`, by its path from there.
fn read_tree(folder: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Builds again whenever a page is asked for and a source has changed.
pub fn watch(shell: &Shell) -> anyhow::Result<()> {
    let server =
        Server::http(WATCH_ADDRESS).ok().with_context(|| format!("{WATCH_ADDRESS} is busy"))?;
    let (mut built_from, mut files) = (stamp::of_sources()?, build(shell)?);
    println!("Serving a fresh build at http://{WATCH_ADDRESS}/");
    for request in server.incoming_requests() {
        let mut name = request.url().trim_start_matches('/').to_owned();
        if name.is_empty() || name.ends_with('/') {
            name += "index.html";
            let sources = stamp::of_sources()?;
            if sources != built_from {
                match build(shell) {
                    Ok(fresh) => (built_from, files) = (sources, fresh),
                    Err(error) => eprintln!("{error:#}"),
                }
            }
        }
        let content_type =
            format!("Content-Type: {}", mime_guess::from_path(&name).first_or_octet_stream());
        // A service worker would hold on to the build that it came with.
        let file = files.get(&name).filter(|_| name != "sw.js");
        let response = match file.zip(content_type.parse::<Header>().ok()) {
            Some((content, header)) => Response::from_data(content.clone()).with_header(header),
            None => Response::from_string("not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}
