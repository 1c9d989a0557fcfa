//! Installing what a fresh machine lacks.

use anyhow::{Context, bail};
use xshell::{Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Each program that the browser tests run, and its Debian package.
const BROWSERS: [(&str, &str); 5] = [
    ("chromium", "chromium"),
    ("firefox-esr", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xvfb-run", "xvfb"),
    ("xauth", "xauth"),
];

pub fn wasm_target(shell: &Shell) -> anyhow::Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !shell.path_exists(libraries) {
        cmd!(shell, "rustup target add {WASM_TARGET}")
            .run()
            .context("the site needs Rust's WebAssembly target")?;
    }
    Ok(())
}

pub fn npm_packages(shell: &Shell) -> anyhow::Result<()> {
    let _web = shell.push_dir("web");
    let installed_from = "node_modules/.installed-from.json";
    if shell.read_file(installed_from).ok() != Some(shell.read_file("package-lock.json")?) {
        cmd!(shell, "npm ci").run().context("the site needs Node.js 20 or later")?;
        shell.copy_file("package-lock.json", installed_from)?;
    }
    Ok(())
}

pub fn browsers(shell: &Shell) -> anyhow::Result<()> {
    let missing = BROWSERS.iter().filter(|(program, _)| which::which(program).is_err());
    let packages: Vec<_> = missing.map(|&(_, package)| package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    if which::which("apt-get").is_err() {
        bail!("the browser tests need these, by their Debian names: {}", packages.join(", "));
    }
    let sudo = (cmd!(shell, "id -u").read()? != "0").then_some("sudo");
    let sudo = sudo.as_slice();
    cmd!(shell, "env {sudo...} apt-get update -qq").run()?;
    cmd!(shell, "env {sudo...} DEBIAN_FRONTEND=noninteractive apt-get install -y -qq fonts-dejavu-core {packages...}").run()?;
    Ok(())
}
