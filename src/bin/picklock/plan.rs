//! `picklock plan`.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use picklock::handout::Level;
use picklock::lock::Edition;
use picklock::lock::internal::Sharing;
use picklock::plan::{Padlock, Plan, Set, Step};
use picklock::support::Language;

use crate::batch::random_seed;
use crate::input::Input;
use crate::output::{Status, tell};
use crate::padlock::PadlockOptions;
use crate::sheet::Sheet;

#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Command {
    /// Write the plan of a set for a class of mixed abilities
    #[command(after_help = "\
Example:
  picklock plan set \"8 gentle, 16 easy, 6 hard\" --code 4071 --lang de > lesson.json")]
    Set {
        /// How many there are of each level: gentle, easy, medium and hard
        rows: Set,
        /// How it leads to one padlock: same, add or separate [default: same with --code, else separate]
        #[arg(long, value_name = "KIND")]
        class: Option<Sharing>,
        #[command(flatten)]
        padlock: PadlockOptions,
        #[command(flatten)]
        heading: Heading,
    },
    /// Write the plan of a chain of puzzles, with room for each one's story and message
    #[command(after_help = "\
Example:
  picklock plan chain 4071 SHED tier-1 --title \"Birthday hunt\" > hunt.json")]
    Chain {
        /// A padlock's code, or a board from tier-1 to tier-6
        #[arg(required = true, value_name = "PART")]
        parts: Vec<String>,
        /// How hard the locks are: gentle, easy, medium or hard
        #[arg(long, default_value = "easy")]
        difficulty: Level,
        #[command(flatten)]
        heading: Heading,
    },
    /// Make a plan's puzzles, and write them as pages to print
    #[command(after_help = "\
Example:
  picklock plan print hunt.json --sheet hunt.html --public-url https://example.org/picklock/")]
    #[command(mut_arg("file", |it| it.help("The plan; standard input if left out or \"-\"")))]
    #[command(mut_arg("sheet", |it| it.required(true)))]
    Print {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        sheet: Sheet,
        /// The language of the sheets, in place of the plan's
        #[arg(long)]
        lang: Option<Language>,
    },
}

#[derive(clap::Args)]
pub struct Heading {
    /// Up to 60 characters
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    /// The language of the clues and sheets: en, es, pt, fr, de, it, nl, ru or zh
    #[arg(long, default_value = "en")]
    lang: Language,
    /// The same seed gives the same puzzles everywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::Set { rows, class, padlock, heading } => {
                let lock = padlock.typed(heading.lang)?;
                let usual = if lock.code.is_empty() { Sharing::Separate } else { Sharing::Same };
                tell(&lock.prepare()?.notes);
                heading.write(Some(Set { class: class.unwrap_or(usual), lock, ..rows }), Vec::new())
            }
            Self::Chain { parts, difficulty, heading } => {
                let chain = parts.into_iter().map(|part| step(part, difficulty));
                heading.write(None, chain.collect::<anyhow::Result<_>>()?)
            }
            Self::Print { input, sheet, lang } => {
                let plan = Plan::read(&input.whole_text(lang.unwrap_or_default())?)?;
                let made = Plan { language: lang.unwrap_or(plan.language), ..plan }.deal()?;
                tell(&made.notes);
                sheet.write(&made.ids, made.details, None)
            }
        }
    }
}

fn step(part: String, difficulty: Level) -> anyhow::Result<Step> {
    let Some(tier) = part.strip_prefix("tier-") else {
        ensure!(!part.trim().is_empty(), "a part is a code or a tier, and cannot be empty");
        let lock = Padlock { code: part, ..Padlock::default() };
        lock.prepare().with_context(|| lock.code.clone())?;
        return Ok(Step { lock, difficulty, ..Step::default() });
    };
    let tier = tier.parse().context("write a board as tier-1 to tier-6")?;
    picklock::breach::Tier::new(tier)?;
    Ok(Step { tier: Some(tier), ..Step::default() })
}

impl Heading {
    fn write(self, set: Option<Set>, chain: Vec<Step>) -> anyhow::Result<Status> {
        let Self { title, lang: language, seed } = self;
        let (seed, edition) = (seed.map_or_else(random_seed, Ok)?, Edition::LATEST.number());
        let plan = Plan { title, language, seed, edition, set, chain, ..Plan::default() };
        io::stdout().write_all(plan.write()?.as_bytes())?;
        Ok(Status::Done)
    }
}
