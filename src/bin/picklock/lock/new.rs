//! `picklock lock new`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use picklock::handout::Details;
use picklock::lock::internal::{ClassSet, KINDS, Sharing};
use picklock::lock::{Difficulty, Edition, Error, Kind, Recipe, Technique};
use picklock::plan::allows_hints;
use picklock::progress::Pack;
use picklock::support::{Language, Origin, Terms};
use rayon::prelude::*;

use super::show::Showing;
use crate::batch::{Batch, Made, fingerprint};
use crate::output::{Status, tell};
use crate::padlock::PadlockOptions;
use crate::sheet::Sheet;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    wishes: Wishes,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    showing: Showing,
    /// Print the locks as one bonus pack of this name, for `play --pack` and `export --pack`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["sheet", "answer", "lang"])]
    pack: Option<String>,
    #[command(flatten)]
    sheet: Sheet,
    /// How a set leads to one padlock: same (one code, different clues) or add (each sheet has its
    /// own code, and says what to add to it) [default: separate]
    #[arg(long, requires = "sheet", value_name = "KIND", help_heading = "Paper")]
    class: Option<Sharing>,
}

#[derive(clap::Args)]
struct Wishes {
    #[command(flatten)]
    padlock: PadlockOptions,
    /// easy, medium or hard [default: any]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    #[arg(long, value_delimiter = ',', value_name = "KIND,…", help = kinds_help())]
    kinds: Vec<Kind>,
    /// No symbol twice in the answer
    #[arg(long)]
    no_repeats: bool,
    /// Let a guess repeat a symbol
    #[arg(long)]
    repeats_in_guesses: bool,
    /// For children and tutorials: the easiest clues, in solving order, spare ones allowed
    #[arg(long)]
    gentle: bool,
    /// Pin by pin: the clues turn up one at a time, each once something more has been proved
    #[arg(long, conflicts_with = "cut")]
    pins: bool,
    /// The percentage of the codes left that each clue strikes out as it is drawn [default: 25-99]
    #[arg(long, value_name = "LEAST-MOST", value_parser = percentages)]
    cut: Option<RangeInclusive<u8>>,
    /// At least this many clues that are no guesses
    #[arg(long, value_name = "COUNT", default_value_t = 0, hide_default_value = true)]
    others: usize,
    /// One that the explanation must use, such as add-counts or torn-symbol
    #[arg(long)]
    technique: Option<Technique>,
}

fn percentages(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let bounds = text.split_once('-').map(|(least, most)| (least.parse(), most.parse()));
    match bounds {
        Some((Ok(least), Ok(most))) => Ok(least..=most),
        _ => Err("write two percentages, as in 50-90"),
    }
}

fn kinds_help() -> String {
    let names: Vec<_> = KINDS.iter().map(Kind::to_string).collect();
    format!("The kinds of clue allowed: {} [default: all that suit the alphabet]", names.join(", "))
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { wishes, batch, showing, pack, sheet, class } = self;
        let language = showing.lang.unwrap_or_default();
        let (recipe, has_real_code) = wishes.recipe(language, &batch)?;
        let no_hints = !allows_hints(None, has_real_code);
        let edition = Edition::new(batch.edition(recipe.newest_edition().number()))?;
        let (recipe, terms) =
            (recipe.edition(edition), Terms { no_hints, language, ..Terms::default() });
        let origin = |seed| Some(Origin { seed, edition: edition.number() });
        if let Some(name) = pack {
            let (count, seed) = batch.count_and_seed()?;
            Pack::check(&name, count)?;
            let pack = Pack::of(&name, class_set(&recipe, count, Sharing::Separate, seed)?.puzzles);
            writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&pack)?)?;
            return Ok(Status::Done);
        } else if sheet.is_wanted() {
            let (count, seed) = batch.for_sheet()?;
            let set = class_set(&recipe, count, class.unwrap_or(Sharing::Separate), seed)?;
            let ids: Vec<_> = set.puzzles.iter().map(|made| made.puzzle().id()).collect();
            let padlock = set.padlock.map(|code| set.puzzles[0].puzzle().lock().spell(&code));
            let details = Details { padlock, terms, ..Details::default() };
            return sheet.write(&ids, details, origin(seed));
        }
        batch.run(showing.format, |seed| {
            let made = recipe.generate(seed)?;
            let puzzle = made.puzzle();
            // The same clues in another order are the same puzzle.
            let fingerprint = puzzle.clues().iter().map(fingerprint).fold(0, u64::wrapping_add);
            let (answer, grade) = (Some(made.answer()), Some(made.grade()));
            Ok(Made { fingerprint, rendered: showing.render(puzzle, answer, grade, origin(seed)) })
        })
    }
}

/// Made on all cores.
fn class_set(
    recipe: &Recipe,
    count: usize,
    sharing: Sharing,
    seed: u32,
) -> Result<ClassSet, Error> {
    ClassSet::mixed_by(&vec![recipe.clone(); count], sharing, seed, |orders| {
        orders.into_par_iter().map(|(recipe, seed)| recipe.generate(seed)).collect::<Vec<_>>()
    })
}

impl Wishes {
    /// Also tells whether the code is a real padlock's.
    fn recipe(self, language: Language, batch: &Batch) -> anyhow::Result<(Recipe, bool)> {
        let newest = Edition::LATEST.number();
        let edition = if self.pins { newest } else { batch.edition(newest) };
        let padlock = self.padlock.typed(language)?.prepare_for(edition, language)?;
        tell(&padlock.notes);
        let mut recipe = padlock.recipe().others(self.others);
        if let Some(difficulty) = self.difficulty {
            recipe = recipe.difficulty(difficulty);
        }
        if !self.kinds.is_empty() {
            recipe = recipe.kinds(&self.kinds);
        }
        if let Some(cut) = self.cut {
            recipe = recipe.cut(cut);
        }
        if let Some(technique) = self.technique {
            recipe = recipe.technique(technique);
        }
        if self.pins {
            recipe = recipe.pins();
        }
        if self.no_repeats {
            recipe = recipe.no_repeats();
        }
        if self.repeats_in_guesses {
            recipe = recipe.repeats_in_guesses();
        }
        Ok((if self.gentle { recipe.gentle() } else { recipe }, padlock.code.is_some()))
    }
}
