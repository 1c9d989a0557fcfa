//! The WebAssembly modules, with their JavaScript and TypeScript bindings.

use std::path::PathBuf;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::root;
use crate::setup::{self, WASM_TARGET};

pub const GENERATED: &str = "web/generated";

/// Each with its profile: small where a player waits for the download, and else fast.
pub const MODULES: [(&str, &str); 6] = [
    ("play", "wasm"),
    ("lockDoor", "wasm"),
    ("boardDoor", "wasm"),
    ("hintDoor", "wasm"),
    ("tools", "wasm-fast"),
    ("screen", "wasm-fast"),
];

/// Most of the tools' code is cold. This takes an eighth off its weight, for a tenth more time.
const SPARING_COPIES: [&str; 4] = [
    "-Cllvm-args=-inline-threshold=25",
    "-Cllvm-args=-inlinehint-threshold=100",
    "-Cllvm-args=-unroll-threshold=0",
    "-Cllvm-args=-unroll-allow-peeling=false",
];

pub fn generate_bindings(shell: &Shell) -> anyhow::Result<()> {
    generate(shell, MODULES)
}

/// The same bindings far sooner, with modules that are too slow and large to ship.
pub fn generate_types(shell: &Shell) -> anyhow::Result<()> {
    generate(shell, MODULES.map(|(module, _)| (module, "wasm-types")))
}

fn generate(shell: &Shell, modules: [(&str, &str); MODULES.len()]) -> anyhow::Result<()> {
    setup::wasm_target(shell)?;
    let (out, target_dir) = (root().join(GENERATED), root().join("target/wasm"));
    shell.remove_path(&out)?;
    for (module, profile) in modules {
        let feature = module.replace("Door", "-door");
        let sparing = if profile == "wasm-fast" { SPARING_COPIES.as_slice() } else { &[] };
        let flags =
            remapped_paths(shell)?.into_iter().chain(sparing.iter().map(|&it| it.to_owned()));
        cmd!(shell, "cargo rustc --quiet --package picklock-engine --crate-type cdylib --features {feature} --profile {profile} --target {WASM_TARGET} --target-dir {target_dir}")
            .env("CARGO_ENCODED_RUSTFLAGS", flags.collect::<Vec<_>>().join("\x1f"))
            .run()?;
        Bindgen::new()
            .input_path(target_dir.join(WASM_TARGET).join(profile).join("picklock_engine.wasm"))
            .out_name(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&out)?;
    }
    Ok(picklock_engine::export_types(&out)?)
}

/// Flags that keep the builder's folders out of panic messages, so that builds are identical.
fn remapped_paths(shell: &Shell) -> anyhow::Result<Vec<String>> {
    let default_home = || std::env::home_dir().map(|home| home.join(".cargo"));
    let cargo_home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default_home);
    let registries =
        shell.read_dir(cargo_home.context("cannot find Cargo's home")?.join("registry/src"))?;
    let sysroot = cmd!(shell, "rustc --print sysroot").quiet().read()?;
    let folders = [root(), sysroot.into()].into_iter().chain(registries);
    Ok(folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}
