//! The tables in `docs/figures.md`, which hold each figure's baseline and its aim.

use anyhow::{Context, ensure};
use xshell::Shell;

use super::{Amount, Figures};

const FILE: &str = "docs/figures.md";
const MISSED: &str = ", missed";

pub struct Baseline(String);

/// A line such as `| Solve six wheels | 0.26 ms | 1 ms |`. The aim may be empty.
struct Row<'a> {
    name: &'a str,
    recorded: Amount,
    aim: &'a str,
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let ["", name, recorded, aim, ""] = cells[..] else { return None };
        Some(Self { name, recorded: recorded.parse().ok()?, aim: aim.trim_end_matches(MISSED) })
    }

    fn measured(&self, figures: &Figures) -> anyhow::Result<Amount> {
        let found = figures.iter().find(|(name, _)| name == self.name);
        Ok(found.with_context(|| format!("nothing measures \"{}\" of {FILE}", self.name))?.1)
    }

    fn verdict(&self, now: Amount) -> anyhow::Result<String> {
        let is_missed = !self.aim.is_empty() && !now.meets(self.aim.parse()?);
        Ok(format!("{}{}", self.aim, if is_missed { MISSED } else { "" }))
    }
}

impl Baseline {
    pub fn read(shell: &Shell) -> anyhow::Result<Self> {
        Ok(Self(shell.read_file(FILE)?))
    }

    /// Prints each figure beside its baseline and its aim.
    pub fn compare(&self, figures: &Figures) -> anyhow::Result<()> {
        let rows: Vec<_> = self.0.lines().filter_map(Row::of).collect();
        let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
        println!("\n{:width$} {:>10} {:>10} {:>7}  Aim", "", "Now", "Baseline", "Change");
        for row in &rows {
            let now = row.measured(figures)?;
            let change = 100.0 * (now.value() / row.recorded.value() - 1.0);
            let (name, verdict) = (row.name, row.verdict(now)?);
            let [now, recorded] = [now, row.recorded].map(|amount| amount.to_string());
            println!("{name:width$} {now:>10} {recorded:>10} {change:>+6.0}%  {verdict}");
        }
        for (name, now) in figures {
            ensure!(rows.iter().any(|row| row.name == name), "{FILE} lacks \"{name}\": {now}");
        }
        Ok(())
    }

    pub fn replace(&self, shell: &Shell, figures: &Figures) -> anyhow::Result<()> {
        let rewritten = |line: &str| {
            let Some(row) = Row::of(line) else { return Ok(format!("{line}\n")) };
            let now = row.measured(figures)?;
            Ok(format!("| {} | {now} | {} |\n", row.name, row.verdict(now)?))
        };
        let text: anyhow::Result<String> = self.0.lines().map(rewritten).collect();
        Ok(shell.write_file(FILE, text?)?)
    }
}
