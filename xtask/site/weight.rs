//! What each page costs to download, against its budget.

use std::io::Write;

use anyhow::ensure;
use flate2::Compression;
use flate2::write::GzEncoder;
use picklock::support::grouped;

use super::Files;

/// A moment in a first visit, its budget in gzipped bytes, and how the names of the files that it
/// needs begin. The browser tests prove those lists by blocking every other file.
const BUDGETS: [(&str, u64, &[&str]); 6] = [
    ("home page shown", 10_000, &["index.html"]),
    ("first lock playable", 9_600, &["lock/"]),
    (
        "linked lock playable",
        100_000,
        &["lock/", "assets/lock", "assets/play-", "assets/campaign-"],
    ),
    ("Breach board playable", 100_000, &["breach/", "assets/breach-", "assets/play-"]),
    ("picture reader", 40_000, &["assets/screen"]),
    ("whole site", 400_000, &[""]),
];

pub fn report(files: &Files) -> anyhow::Result<()> {
    let mut weights = Vec::new();
    for (name, content) in files {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(content)?;
        let weight = encoder.finish()?.len() as u64;
        println!("{:>9}  {name}", grouped(weight));
        weights.push((name, weight));
    }
    let mut over = Vec::new();
    for (moment, budget, needs) in BUDGETS {
        let needed =
            weights.iter().filter(|(name, _)| needs.iter().any(|start| name.starts_with(start)));
        let total = needed.map(|(_, weight)| weight).sum();
        println!("{:>9}  of {:>7} gzipped bytes: {moment}", grouped(total), grouped(budget));
        over.extend((total > budget).then_some(moment));
    }
    ensure!(over.is_empty(), "over budget: {}", over.join(", "));
    Ok(())
}
