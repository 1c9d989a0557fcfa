//! The binary embeds `site/`, and the embedding macro alone does not notice an added file.

fn main() {
    // The library alone is what `site/` is built from, so a new site must not make it stale.
    let has_binary = std::env::var_os("CARGO_FEATURE_CLI").is_some();
    println!("cargo::rerun-if-changed={}", if has_binary { "site" } else { "build.rs" });
}
