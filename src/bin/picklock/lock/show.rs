//! `picklock lock show`.

use anyhow::{Context, bail};
use picklock::IdError;
use picklock::handout::Details;
use picklock::json::lock::Shown;
use picklock::link::{Link, LockTarget, Target};
use picklock::lock::{Code, Grade, Puzzle};
use picklock::play::lock::Game;
use picklock::support::{Language, Origin, Terms};

use super::report;
use crate::output::{Format, Status, UNDATED};
use crate::sheet::Sheet;

#[derive(clap::Args)]
pub struct Options {
    /// As printed by `lock new`, or a whole link
    id: String,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    sheet: Sheet,
}

#[derive(clap::Args)]
#[command(mut_arg("json", |it| it.conflicts_with("sheet")))]
pub struct Showing {
    /// Also print the answer (JSON always has it)
    #[arg(long, conflicts_with = "sheet")]
    answer: bool,
    /// The language of the clues and sheets: en, es, pt, fr, de, it, nl, ru or zh [default: en, or a link's]
    #[arg(long)]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { id, mut showing, sheet } = self;
        let link = Link::find(&id)?;
        let language = *showing.lang.get_or_insert(link.terms.language);
        let target = match link.target {
            Target::Lock(LockTarget::Daily) => {
                Target::from_id(&link.day.context(UNDATED)?.lock_id()?)?
            }
            target => target,
        };
        let puzzle = match target {
            Target::Lock(LockTarget::Fixed(puzzle)) => puzzle,
            Target::Lock(LockTarget::Live(_)) => {
                bail!("this is a live game, which has no clues until it is played")
            }
            Target::Board(_) => bail!(IdError::OtherGame),
            other => bail!("this is {}, not a lock: open it in a browser", other.noun()),
        };
        if sheet.is_wanted() {
            // What the game would refuse is not fit for paper either.
            let game = Game::new(puzzle, false)?;
            let details = Details { terms: Terms { language, ..link.terms }, ..Details::default() };
            return sheet.write(&[game.id().to_owned()], details, None);
        }
        let solution = puzzle.solve();
        let rendered = showing.render(&puzzle, solution.answer(), puzzle.grade(), None);
        showing.format.printer().print(&rendered)?;
        Ok(if solution.count() == 0 { Status::Unsolved } else { Status::Done })
    }
}

impl Showing {
    pub fn render(
        &self,
        puzzle: &Puzzle,
        answer: Option<Code>,
        grade: Option<Grade>,
        origin: Option<Origin>,
    ) -> String {
        let language = self.lang.unwrap_or_default();
        self.format.render(
            || Shown::new(puzzle, language, answer, grade, origin),
            || report::puzzle(puzzle, language, answer.filter(|_| self.answer), grade, origin),
        )
    }
}
