//! The binary embeds `site/`, and the embedding macro alone does not notice an added file.

fn main() {
    println!("cargo::rerun-if-changed=site");
}
