//! `picklock plan`.

use std::io::{self, Write};

use anyhow::{Context, ensure};
use picklock::handout::{Hardness, Layout, Paper};
use picklock::lock::Edition;
use picklock::lock::internal::{LockKind, Sharing};
use picklock::plan::{Padlock, Plan, Set, Step};
use picklock::read::typed::kind_of_code;
use picklock::support::{Language, Theme};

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
  picklock plan chain 4071 \"up up down left\" \"red blue green red\" SHED --teams 2 > hunt.json")]
    Chain {
        /// A padlock's code, or a board from tier-1 to tier-6. A kind of lock, as in "word:DULL"
        /// or "colour:", settles how a code is read, or asks for a random one
        #[arg(required = true, value_name = "PART")]
        parts: Vec<String>,
        /// How hard the locks are: gentle, easy, medium or hard
        #[arg(long, default_value = "easy")]
        difficulty: Hardness,
        /// How many play, each with its own clues to the same codes
        #[arg(long, value_name = "N")]
        teams: Option<usize>,
        /// Teams start at different parts, and all end on the last
        #[arg(long, requires = "teams")]
        staggered: bool,
        /// A countdown, where the hunt is played on a screen
        #[arg(long, value_name = "N")]
        minutes: Option<u32>,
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
    /// plain, chest, tomb, lighthouse or vault
    #[arg(long, default_value = "plain")]
    theme: Theme,
    /// Add a worked example for the players
    #[arg(long)]
    example: bool,
    /// a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// 1, 2 or 4 puzzles a page, or cards
    #[arg(long, default_value = "1")]
    layout: Layout,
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
                tell(&lock.prepare(heading.lang)?.notes);
                let set = Some(Set { class: class.unwrap_or(usual), lock, ..rows });
                heading.write(Plan { set, ..Plan::default() })
            }
            Self::Chain { parts, difficulty, teams, staggered, minutes, heading } => {
                let chain = parts.into_iter().map(|part| step(part, difficulty));
                let chain = chain.collect::<anyhow::Result<_>>()?;
                heading.write(Plan { chain, teams, staggered, minutes, ..Plan::default() })
            }
            Self::Print { input, sheet, lang } => {
                let plan = Plan::read(&input.whole_text(lang.unwrap_or_default())?)?;
                let sheet = sheet.by_default(plan.paper, plan.layout);
                // Another language changes the sheets' words, and never the puzzles.
                let mut made = plan.deal()?;
                made.details.terms.language = lang.unwrap_or(plan.language);
                tell(&made.notes);
                sheet.write(&made.ids, made.details, None)
            }
        }
    }
}

fn step(part: String, difficulty: Hardness) -> anyhow::Result<Step> {
    let Some(tier) = part.strip_prefix("tier-") else {
        ensure!(!part.trim().is_empty(), "a part is a code or a tier, and cannot be empty");
        let (kind, code) = match part.split_once(':') {
            Some((kind, code)) => (Some(kind.parse().with_context(|| part.clone())?), code),
            None => (kind_of_code(&part), part.as_str()),
        };
        let mut lock = Padlock { kind, code: code.to_owned(), ..Padlock::default() };
        let prepared = lock.prepare(Language::English).with_context(|| part.clone())?;
        // The file then shows how the code was read.
        if matches!(kind, Some(LockKind::Directional | LockKind::Colour)) {
            lock.code = prepared.code.map(|code| prepared.lock.spell(&code)).unwrap_or_default();
        }
        return Ok(Step { lock, difficulty, ..Step::default() });
    };
    let tier = tier.parse().context("write a board as tier-1 to tier-6")?;
    picklock::breach::Tier::new(tier)?;
    Ok(Step { tier: Some(tier), ..Step::default() })
}

impl Heading {
    fn write(self, puzzles: Plan) -> anyhow::Result<Status> {
        let Self { title, lang: language, theme, example, paper, layout, seed } = self;
        let (seed, edition) = (seed.map_or_else(random_seed, Ok)?, Edition::LATEST.number());
        let plan =
            Plan { title, language, seed, edition, theme, example, paper, layout, ..puzzles };
        io::stdout().write_all(plan.write()?.as_bytes())?;
        Ok(Status::Done)
    }
}
