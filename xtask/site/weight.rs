//! What each page costs to download, against its budget.

use std::io::{self, Write};

use anyhow::ensure;
use flate2::Compression;
use flate2::write::GzEncoder;
use picklock::support::Message;

use super::{Files, offline};

/// A moment in a first visit, its budget in gzipped bytes, and how the names of the files that it
/// needs begin. The browser tests prove those lists by blocking every other file. With no list, it
/// is all that is stored.
const BUDGETS: [(&str, u64, &[&str]); 5] = [
    ("Home page shown", 10_000, &["index.html"]),
    ("First lock playable", 10_000, &["lock/index"]),
    ("Linked lock playable", 220_000, &["lock/index", "assets/lock", "assets/words-en-lockDoor"]),
    (
        "Breach board playable",
        130_000,
        &["breach/index", "assets/breach-", "assets/boardDoor-", "assets/words-en-boardDoor"],
    ),
    ("Stored for offline play", 1_535_000, &[]),
];

pub fn report(files: &Files) -> anyhow::Result<()> {
    let weights = gzipped(files)?;
    for &(name, weight) in &weights {
        println!("{:>9}  {name}", Message::verbatim(weight));
    }
    let mut over = Vec::new();
    for (moment, budget, needs) in BUDGETS {
        let total = total(&weights, needs);
        println!(
            "{:>9}  of {:>7} gzipped bytes: {moment}",
            Message::verbatim(total),
            Message::verbatim(budget)
        );
        over.extend((total > budget).then_some(moment));
    }
    ensure!(over.is_empty(), "over budget: {}", over.join(", "));
    Ok(())
}

/// The gzipped bytes that each moment needs.
pub fn totals(files: &Files) -> anyhow::Result<Vec<(&'static str, u64)>> {
    let weights = gzipped(files)?;
    Ok(BUDGETS.map(|(moment, _, needs)| (moment, total(&weights, needs))).into())
}

fn total(weights: &[(&str, u64)], needs: &[&str]) -> u64 {
    let is_needed = |name: &str| match needs {
        [] => offline::is_stored(name),
        _ => needs.iter().any(|start| name.starts_with(start)),
    };
    weights.iter().filter(|(name, _)| is_needed(name)).map(|(_, weight)| weight).sum()
}

fn gzipped(files: &Files) -> io::Result<Vec<(&str, u64)>> {
    let mut weights = Vec::new();
    for (name, content) in files {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(content)?;
        weights.push((name.as_str(), encoder.finish()?.len() as u64));
    }
    Ok(weights)
}
