//! `picklock breach new`.

use picklock::breach::internal::board_set;
use picklock::breach::{Deal, Edition, Recipe, Tier};
use picklock::support::{Origin, Terms};

use super::show::{BoardSheet, Showing};
use crate::batch::{Batch, Made, fingerprint};
use crate::output::Status;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    wishes: Wishes,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    paper: BoardSheet,
}

#[derive(clap::Args)]
struct Wishes {
    /// From 1 to 6; it sets whatever the next three flags leave open
    #[arg(long, default_value_t = 3)]
    tier: u8,
    /// The grid: 6, or rows by columns as in 5x7
    #[arg(long, value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// The number of buffer slots
    #[arg(long, value_name = "N")]
    buffer: Option<usize>,
    /// The length of each daemon, as in 2,3,4
    #[arg(long, value_delimiter = ',', value_name = "LENGTH,…")]
    daemons: Vec<usize>,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { wishes, batch, showing, paper } = self;
        let tier = Tier::new(wishes.tier)?;
        let edition = Edition::new(batch.edition(Edition::LATEST.number()))?;
        let custom = wishes.custom_recipe(tier);
        let recipe = custom.clone().unwrap_or_else(|| Recipe::tier(tier)).edition(edition);
        let origin = |seed| Some(Origin { seed, edition: edition.number() });
        if paper.is_wanted() {
            let (count, seed) = batch.for_sheet()?;
            return paper.write(&board_set(&recipe, count, seed)?, Terms::default(), origin(seed));
        }
        batch.run(showing.format, |seed| {
            let made = recipe.generate(seed)?;
            let deal = custom.is_none().then(|| Deal::new(tier, seed).in_edition(edition));
            let rendered = showing.render(made.board(), Some(made.path()), deal, origin(seed));
            Ok(Made { fingerprint: fingerprint(made.board()), rendered })
        })
    }
}

impl Wishes {
    /// `None` when the tier's own settings stand.
    fn custom_recipe(&self, tier: Tier) -> Option<Recipe> {
        let mut recipe = Recipe::tier(tier);
        if let Some((rows, columns)) = self.size {
            recipe = recipe.size(rows, columns);
        }
        if let Some(buffer) = self.buffer {
            recipe = recipe.buffer(buffer);
        }
        if !self.daemons.is_empty() {
            recipe = recipe.daemons(&self.daemons);
        }
        (self.size.is_some() || self.buffer.is_some() || !self.daemons.is_empty()).then_some(recipe)
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("write it as 6 or as 5x7")
}
