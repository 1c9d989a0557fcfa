//! What each page costs to download, against its budget.

use std::io::{self, Write};

use anyhow::ensure;
use flate2::Compression;
use flate2::write::GzEncoder;
use picklock::support::grouped;

use super::Files;

/// A moment in a first visit, its budget in gzipped bytes, and how the names of the files that it
/// needs begin. The browser tests prove those lists by blocking every other file.
const BUDGETS: [(&str, u64, &[&str]); 6] = [
    ("Home page shown", 10_000, &["index.html"]),
    ("First lock playable", 9_600, &["lock/"]),
    (
        "Linked lock playable",
        100_000,
        &["lock/", "assets/lock", "assets/play-", "assets/campaign-"],
    ),
    ("Breach board playable", 100_000, &["breach/", "assets/breach-", "assets/play-"]),
    ("Picture reader", 40_000, &["assets/screen"]),
    ("Whole site", 420_000, &[""]),
];

pub fn report(files: &Files) -> anyhow::Result<()> {
    for (name, content) in files {
        println!("{:>9}  {name}", grouped(gzipped(content)?));
    }
    let mut over = Vec::new();
    for ((moment, total), (_, budget, _)) in totals(files)?.into_iter().zip(BUDGETS) {
        println!("{:>9}  of {:>7} gzipped bytes: {moment}", grouped(total), grouped(budget));
        over.extend((total > budget).then_some(moment));
    }
    ensure!(over.is_empty(), "over budget: {}", over.join(", "));
    Ok(())
}

/// The gzipped bytes that each moment needs.
pub fn totals(files: &Files) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let total = |(moment, _, needs): (&'static str, u64, &[&str])| {
        let needed =
            files.iter().filter(|(name, _)| needs.iter().any(|start| name.starts_with(start)));
        Ok((moment, needed.map(|(_, content)| gzipped(content)).sum::<io::Result<u64>>()?))
    };
    BUDGETS.into_iter().map(total).collect()
}

fn gzipped(content: &[u8]) -> io::Result<u64> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?.len() as u64)
}
