//! The checks that `cargo test` leaves out.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{api, root, setup, site};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    /// rustfmt, clippy and rustdoc
    Rust,
    /// The library's documented API keeps all that was released
    Api,
    /// Biome and the type checker
    Web,
    /// site/ is fresh, within its budgets and free of local paths
    Site,
    /// Both games, played in real browsers through the real binary
    Browser,
    /// The packaged crate builds a binary that serves both games
    Package,
}

pub fn run(shell: &Shell, parts: &[Part]) -> anyhow::Result<()> {
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        println!("== {part:?}");
        match part {
            Part::Rust => rust(shell)?,
            Part::Api => api::check(shell)?,
            Part::Web => web(shell)?,
            Part::Site => site::check()?,
            Part::Browser => browser(shell, &["tests", "touch"])?,
            Part::Package => package(shell)?,
        }
    }
    Ok(())
}

fn rust(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?;
    // The fuzz targets are outside the workspace.
    let fuzz = ["--manifest-path", ".fuzz/Cargo.toml"];
    cmd!(shell, "cargo fmt {fuzz...} --check").run()?;
    cmd!(shell, "cargo clippy {fuzz...} --target-dir target -- -D warnings").run()?;
    let doc = cmd!(shell, "cargo doc --no-deps --no-default-features --document-private-items");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}

fn web(shell: &Shell) -> anyhow::Result<()> {
    // The sources import the engine's generated bindings.
    site::generate_types(shell)?;
    setup::npm_packages(shell)?;
    let _web = shell.push_dir("web");
    cmd!(shell, "npx biome ci --error-on-warnings").run()?;
    cmd!(shell, "npx tsc").run()?;
    Ok(cmd!(shell, "npx tsc --project src/offline").run()?)
}

/// Runs some of the Playwright projects.
pub fn browser(shell: &Shell, projects: &[&str]) -> anyhow::Result<()> {
    setup::npm_packages(shell)?;
    setup::browsers(shell)?;
    // The binary as `cargo test` builds it. A plain build has other features, and would start again.
    cmd!(shell, "cargo test --no-run --test cli").run()?;
    let _web = shell.push_dir("web");
    let tests = cmd!(shell, "npx playwright test --project {projects...}");
    Ok(tests.env("PICKLOCK", root().join("target/debug/picklock")).run()?)
}

fn package(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo package --package picklock --allow-dirty --no-verify").run()?;
    let name = format!("picklock-{}", env!("CARGO_PKG_VERSION"));
    let (archive, scratch) =
        (root().join(format!("target/package/{name}.crate")), tempfile::tempdir()?);
    let (_outside, build) = (shell.push_dir(scratch.path()), root().join("target/install"));
    cmd!(shell, "tar -xzmf {archive}").run()?;
    cmd!(shell, "cargo install --path {name} --locked --debug --root . --target-dir {build}")
        // It has only to serve files, and optimising takes most of the time.
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()?;
    serves_both_games(&scratch.path().join("bin/picklock"))
}

fn serves_both_games(binary: &Path) -> anyhow::Result<()> {
    let mut server = Command::new(binary)
        .args(["play", "--no-open", "--port", "0"])
        .stdout(Stdio::piped())
        .spawn()?;
    let output = server.stdout.take().context("no output")?;
    let check = || {
        let mut greeting = String::new();
        BufReader::new(output).read_line(&mut greeting)?;
        let address = greeting.split('/').nth(2).context("the server printed no address")?;
        for name in site::committed()?.keys() {
            let (mut connection, mut response) = (TcpStream::connect(address)?, Vec::new());
            write!(connection, "GET /{name} HTTP/1.0\r\n\r\n")?;
            connection.read_to_end(&mut response)?;
            ensure!(
                response.starts_with(b"HTTP/1.0 200"),
                "the installed binary does not serve {name}"
            );
        }
        Ok(())
    };
    let result = check();
    server.kill()?;
    server.wait()?;
    result
}
