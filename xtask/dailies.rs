//! The table of daily locks, which spares the page the generator.

use anyhow::Context;
use picklock::progress::Day;
use xshell::Shell;

/// A line for each day: its date, and its lock's id.
pub const FILE: &str = "web/packs/dailies.txt";
const FIRST: &str = "2026-12-01";
const LAST: &str = "2027-12-31";

pub fn write(shell: &Shell) -> anyhow::Result<()> {
    let (first, last) = Day::from_iso(FIRST).zip(Day::from_iso(LAST)).context("no such date")?;
    let mut table = String::new();
    for day in (first.0..=last.0).map(Day) {
        let id = day.lock_id()?;
        table += &format!("{} {id}\n", day.iso());
    }
    Ok(shell.write_file(FILE, table)?)
}
