//! Holds the library's documented API against the released one.

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::root;

/// Every item, signature and trait that a release has promised, one to a line.
const RELEASED: &str = "tests/fixtures/released-api.txt";
/// Traits that are not stable, and types that are not documented.
const UNNAMEABLE: [&str; 5] =
    ["::Freeze", "::UnsafeUnpin", "::StructuralPartialEq", "::OpenError", "::common::message::"];

pub fn check(shell: &Shell) -> anyhow::Result<()> {
    let (released, current) = (shell.read_file(RELEASED)?, listing(shell)?);
    let breaks =
        breaks(&released.lines().collect::<Vec<_>>(), &current.lines().collect::<Vec<_>>());
    ensure!(breaks.is_empty(), "the released API is broken:\n{}", breaks.join("\n"));
    Ok(())
}

/// Makes today's API the released one.
pub fn release(shell: &Shell) -> anyhow::Result<()> {
    check(shell)?;
    Ok(shell.write_file(RELEASED, listing(shell)?)?)
}

fn listing(shell: &Shell) -> anyhow::Result<String> {
    let target = root().join("target/api");
    // rustdoc's JSON is not stable yet, so stable Rust writes it only when told that it may.
    cmd!(shell, "cargo rustdoc --quiet --package picklock --lib --no-default-features --target-dir {target} -- -Z unstable-options --output-format json")
        .env("RUSTC_BOOTSTRAP", "picklock")
        .run()?;
    let api = public_api::Builder::from_rustdoc_json(target.join("doc/picklock.json"));
    let items = api.omit_blanket_impls(true).build()?;
    let lines = items.items().map(|item| format!("{item}\n"));
    Ok(lines.filter(|line| !UNNAMEABLE.iter().any(|name| line.contains(name))).collect())
}

fn breaks(released: &[&str], current: &[&str]) -> Vec<String> {
    // A match or a literal of a type that is not `non_exhaustive` names all of its parts.
    let is_part_of_closed = |line: &str| {
        let path = line.strip_prefix("pub ").filter(|it| it.starts_with("picklock::"))?;
        let (owner, _) = path.split(['(', ' ']).next()?.trim_end_matches(':').rsplit_once("::")?;
        let declarations = ["enum ", "struct ", ""].map(|kind| format!("pub {kind}{owner}"));
        released.iter().find(|old| declarations.iter().any(|it| it == *old))
    };
    let gone = released.iter().filter(|line| !current.contains(line));
    let new = current.iter().filter(|line| !released.contains(line));
    let added = new.filter(|line| is_part_of_closed(line).is_some());
    gone.map(|line| format!("- {line}")).chain(added.map(|line| format!("+ {line}"))).collect()
}
