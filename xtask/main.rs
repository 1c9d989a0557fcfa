//! Every chore of the project. Run `cargo xtask --help`.

mod api;
mod bench;
mod book;
mod campaign;
mod ci;
mod dailies;
mod fuzz;
mod heist;
mod setup;
mod site;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build site/ from web/, and report each page's weight
    Site {
        /// Leave site/ alone, and serve a build that follows the sources on port 7426
        #[arg(long)]
        watch: bool,
    },
    /// Run every check besides `cargo test`, installing what is missing
    Ci {
        /// Only these parts
        parts: Vec<ci::Part>,
    },
    /// Print every speed and size figure beside its baseline in docs/figures.md
    Bench {
        /// Then make them the baseline
        #[arg(long)]
        record: bool,
    },
    /// Make today's API of the library the one that later changes are held against
    ReleaseApi,
    /// Generate web/packs/campaign.json afresh
    Campaign,
    /// Write web/packs/dailies.txt afresh
    Dailies,
    /// Print how simulated players fare at each level of the Heist
    Heist,
    /// Search out the opening books of the advice afresh
    Book,
    /// Fuzz the readers; needs cargo-fuzz
    Fuzz {
        /// For each target
        #[arg(long, default_value_t = 180)]
        seconds: u32,
        /// Only these targets
        targets: Vec<String>,
    },
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the repository").to_owned()
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    match Chore::parse() {
        Chore::Site { watch: false } => site::rebuild(&shell),
        Chore::Site { watch: true } => site::watch(&shell),
        Chore::Ci { parts } => ci::run(&shell, &parts),
        Chore::Fuzz { seconds, targets } => fuzz::run(&shell, seconds, &targets),
        Chore::Bench { record } => bench::run(&shell, record),
        Chore::ReleaseApi => api::release(&shell),
        Chore::Heist => heist::report(),
        Chore::Book => book::write(&shell),
        Chore::Dailies => dailies::write(&shell),
        Chore::Campaign => campaign::write(&shell),
    }
}
