//! The WebAssembly modules, with their JavaScript and TypeScript bindings.

use std::path::PathBuf;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use super::{order, traps};
use crate::root;
use crate::setup::{self, WASM_TARGET};

pub const GENERATED: &str = "web/generated";

/// Each with its `opt-level`. At "s", `tools` is about 1.5 times as fast and 7% heavier.
pub const MODULES: [(&str, &str); 3] = [("play", "z"), ("tools", "z"), ("screen", "s")];

pub fn generate_bindings(shell: &Shell) -> anyhow::Result<()> {
    setup::wasm_target(shell)?;
    let out = root().join(GENERATED);
    shell.remove_path(&out)?;
    for (module, opt_level) in MODULES {
        let target_dir = root().join("target").join(format!("wasm-{module}"));
        cmd!(shell, "cargo rustc --quiet --package picklock-engine --crate-type cdylib --features {module} --profile wasm --target {WASM_TARGET} --target-dir {target_dir}")
            .env("CARGO_ENCODED_RUSTFLAGS", remapped_paths(shell)?)
            .env("CARGO_PROFILE_WASM_OPT_LEVEL", opt_level)
            .run()?;
        let mut bindings = Bindgen::new()
            .input_path(target_dir.join(WASM_TARGET).join("wasm/picklock_engine.wasm"))
            .out_name(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        traps::shorten(bindings.wasm_mut());
        bindings.emit(&out)?;
        let wasm = out.join(format!("{module}_bg.wasm"));
        shell.write_file(&wasm, order::by_likeness(&shell.read_binary_file(&wasm)?)?)?;
        let script = out.join(format!("{module}.js"));
        shell.write_file(&script, without_disposers(&shell.read_file(&script)?))?;
    }
    Ok(picklock_engine::view::export(&out)?)
}

/// Each is a side effect on a class, which would keep that class in pages that never use it.
fn without_disposers(script: &str) -> String {
    script.split_inclusive('\n').filter(|line| !line.starts_with("if (Symbol.dispose)")).collect()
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
