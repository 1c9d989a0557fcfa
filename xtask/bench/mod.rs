//! Measuring every figure that the docs quote, beside what they say.

mod amount;
mod baseline;
mod native;
mod tiers;

use anyhow::Context;
use xshell::Shell;

use self::amount::Amount;
use self::baseline::Baseline;
use crate::{ci, site};

/// What was measured, as `docs/figures.md` calls it.
type Figures = Vec<(String, Amount)>;

/// With `record`, the figures become the baseline.
pub fn run(shell: &Shell, record: bool) -> anyhow::Result<()> {
    let baseline = Baseline::read(shell)?;
    let mut figures = weights()?;
    figures.extend(native::measure(shell)?);
    figures.extend(in_browser(shell)?);
    tiers::report()?;
    baseline.compare(&figures)?;
    if record { baseline.replace(shell, &figures) } else { Ok(()) }
}

fn weights() -> anyhow::Result<Figures> {
    let weights = site::weights()?.into_iter();
    Ok(weights.map(|(moment, bytes)| (moment.to_owned(), Amount::Bytes(bytes as f64))).collect())
}

/// The benchmarks in `web/bench` write a line for each figure: its name, a tab and its amount.
fn in_browser(shell: &Shell) -> anyhow::Result<Figures> {
    site::generate_bindings(shell)?;
    let report = tempfile::NamedTempFile::new()?;
    let _variable = shell.push_env("FIGURES", report.path());
    ci::browser(shell, &["bench"])?;
    let figure = |line: &str| {
        let (name, amount) = line.split_once('\t').context("a figure has no amount")?;
        Ok((name.to_owned(), amount.parse()?))
    };
    shell.read_file(report.path())?.lines().map(figure).collect()
}
