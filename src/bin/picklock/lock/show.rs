//! `picklock lock show`.

use anyhow::{Context, bail};
use picklock::IdError;
use picklock::handout::Details;
use picklock::link::{Link, Target};
use picklock::lock::internal::json::Shown;
use picklock::lock::play::Game;
use picklock::lock::{Code, Grade, Puzzle};
use picklock::support::Origin;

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
pub struct Showing {
    /// Also print the answer (JSON always has it)
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    pub format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { id, showing, sheet } = self;
        let link = Link::find(&id)?;
        let target = match link.target {
            Target::DailyLock => link.day.context(UNDATED)?.lock()?,
            target => target,
        };
        let puzzle = match target {
            Target::Lock(puzzle) => puzzle,
            Target::Live(_) => bail!("this is a live game, which has no clues until it is played"),
            _ => bail!(IdError::OtherGame),
        };
        if sheet.is_wanted() {
            // What the game would refuse is not fit for paper either.
            let game = Game::new(puzzle, false)?;
            return sheet.write(&[game.puzzle().id()], Details::default(), None);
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
        self.format.render(
            || Shown::new(puzzle, answer, grade, origin),
            || report::puzzle(puzzle, answer.filter(|_| self.answer), grade, origin),
        )
    }
}
