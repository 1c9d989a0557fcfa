//! Every figure that the docs quote.

use xshell::{Shell, cmd};

use crate::{ci, site, tiers};

pub fn run(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo bench --bench lock --bench breach").run()?;
    site::generate_bindings(shell)?;
    ci::browser(shell, "bench")?;
    tiers::report()?;
    site::check()
}
