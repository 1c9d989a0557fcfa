//! Generating many different puzzles on all cores, in an order that only the seed decides.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{IsTerminal, stdout};

use anyhow::Context;
use indicatif::ProgressBar;
use picklock::handout;
use picklock::support::Quota;
use rayon::prelude::*;

use crate::output::{Format, Status};

const MAX_ROUND: usize = 512;

#[derive(clap::Args)]
pub struct Batch {
    /// The same seed gives the same puzzles everywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The edition of the generator [default: 1 with --seed, and else the newest]
    #[arg(long, value_name = "N")]
    edition: Option<u8>,
    /// How many different puzzles to make
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

/// One puzzle, rendered, and a hash of what makes it that puzzle.
pub struct Made {
    pub fingerprint: u64,
    pub rendered: String,
}

pub fn random_seed() -> anyhow::Result<u32> {
    getrandom::u32().ok().context("the system has no randomness: pass --seed")
}

pub fn fingerprint(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Batch {
    /// The edition to use. A seed alone means the first, so that it keeps its puzzles for ever.
    pub fn edition(&self, newest: u8) -> u8 {
        self.edition.unwrap_or(if self.seed.is_some() { 1 } else { newest })
    }

    /// The count and the seed of a set that goes on paper.
    pub fn for_sheet(&self) -> anyhow::Result<(usize, u32)> {
        handout::check_count(self.count as usize)?;
        self.count_and_seed()
    }

    /// For a set that is made whole before any of it is printed.
    pub fn count_and_seed(&self) -> anyhow::Result<(usize, u32)> {
        Ok((self.count as usize, self.seed()?))
    }

    fn seed(&self) -> anyhow::Result<u32> {
        self.seed.map_or_else(random_seed, Ok)
    }

    pub fn run(
        &self,
        format: Format,
        make: impl Fn(u32) -> anyhow::Result<Made> + Sync,
    ) -> anyhow::Result<Status> {
        let mut quota = Quota::new(self.count as usize, self.seed()?);
        let mut printer = format.printer();
        // Puzzles streaming onto the terminal are their own progress.
        let progress = match self.count > 1 && !stdout().is_terminal() {
            true => ProgressBar::new(self.count.into()),
            false => ProgressBar::hidden(),
        };
        let mut seen = HashSet::new();
        while !quota.is_met() {
            let round: Vec<_> = quota.round(MAX_ROUND).into_par_iter().map(&make).collect();
            for made in round {
                let made = made?;
                let is_new = seen.insert(made.fingerprint);
                quota.count(is_new)?;
                if is_new {
                    printer.print(&made.rendered)?;
                    progress.inc(1);
                }
                if quota.is_met() {
                    break;
                }
            }
        }
        progress.finish_and_clear();
        Ok(Status::Done)
    }
}
