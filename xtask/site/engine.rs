//! The WebAssembly modules, with their JavaScript and TypeScript bindings.

use std::path::PathBuf;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::root;
use crate::setup::{self, WASM_TARGET};

pub const GENERATED: &str = "web/generated";

/// `play` is on the way to both games, so it is built for size. `tools` loads in the background
/// and does the heavy work, so it trades some size for speed, as does `screen`.
pub const MODULES: [(&str, &str); 3] = [("play", "z"), ("tools", "s"), ("screen", "s")];

pub fn generate_bindings(shell: &Shell) -> anyhow::Result<()> {
    setup::wasm_target(shell)?;
    let out = root().join(GENERATED);
    shell.remove_path(&out)?;
    for (module, opt_level) in MODULES {
        let target_dir = root().join("target").join(format!("wasm-{module}"));
        cmd!(shell, "cargo build --quiet --package picklock-engine --features {module} --profile wasm --target {WASM_TARGET} --target-dir {target_dir}")
            .env("CARGO_ENCODED_RUSTFLAGS", remapped_paths(shell)?)
            .env("CARGO_PROFILE_WASM_OPT_LEVEL", opt_level)
            .run()?;
        Bindgen::new()
            .input_path(target_dir.join(WASM_TARGET).join("wasm/picklock_engine.wasm"))
            .out_name(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&out)?;
    }
    Ok(picklock_engine::view::export(&out)?)
}

/// Flags that keep the builder's folders out of panic messages, so that builds are identical.
fn remapped_paths(shell: &Shell) -> anyhow::Result<String> {
    let default_home = || std::env::home_dir().map(|home| home.join(".cargo"));
    let cargo_home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default_home);
    let registries =
        shell.read_dir(cargo_home.context("cannot find Cargo's home")?.join("registry/src"))?;
    let sysroot = cmd!(shell, "rustc --print sysroot").quiet().read()?;
    let folders = [root(), sysroot.into()].into_iter().chain(registries);
    let flags = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Ok(flags.collect::<Vec<_>>().join("\x1f"))
}
