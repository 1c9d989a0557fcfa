//! Fuzzing every reader. The targets are in `.fuzz`.

use anyhow::Context;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell, seconds: u32, only: &[String]) -> anyhow::Result<()> {
    let listed = cmd!(shell, "cargo fuzz list --fuzz-dir .fuzz")
        .read()
        .context("install it: cargo install --locked cargo-fuzz")?;
    let limit = format!("-max_total_time={seconds}");
    for target in
        listed.lines().filter(|name| only.is_empty() || only.iter().any(|one| one == name))
    {
        let corpus = shell.create_dir(format!(".fuzz/corpus/{target}"))?;
        // The library has no unsafe code, and without a sanitizer stable Rust will do.
        cmd!(shell, "cargo fuzz run --fuzz-dir .fuzz --sanitizer none --debug-assertions {target} {corpus} .fuzz/seeds/{target} -- {limit} -timeout=20").run()?;
    }
    Ok(())
}
