//! `picklock breach show`.

use anyhow::{Context, bail};
use picklock::IdError;
use picklock::breach::internal::shortest_win;
use picklock::breach::{Board, Cell, Deal};
use picklock::handout::Details;
use picklock::json::board::Shown;
use picklock::link::{BoardTarget, Link, LockTarget, Target};
use picklock::support::{Language, Origin, Terms};

use super::report;
use crate::output::{Format, Status, UNDATED};
use crate::sheet::Sheet;

#[derive(clap::Args)]
pub struct Options {
    /// As printed by `breach new`, or a whole link
    id: String,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    paper: BoardSheet,
}

#[derive(clap::Args)]
pub struct BoardSheet {
    #[command(flatten)]
    sheet: Sheet,
    /// The time allowed, 0 for no clock [default: the board's normal time]
    #[arg(long, requires = "sheet", value_name = "SECONDS", help_heading = "Paper")]
    time: Option<u32>,
    /// A daemon's name, of up to 24 characters; repeat it for each daemon in order
    #[arg(long = "name", requires = "sheet", value_name = "NAME", help_heading = "Paper")]
    names: Vec<String>,
    /// The language of the sheets: en, es, pt, fr, de, it, nl, ru or zh [default: en, or a link's]
    #[arg(long, requires = "sheet", help_heading = "Paper")]
    lang: Option<Language>,
}

#[derive(clap::Args)]
#[command(mut_arg("json", |it| it.conflicts_with("sheet")))]
pub struct Showing {
    /// Also print a shortest winning path (JSON always has it)
    #[arg(long, conflicts_with = "sheet")]
    answer: bool,
    #[command(flatten)]
    pub format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { id, showing, paper } = self;
        let link = Link::find(&id)?;
        let dealt = |deal: Deal| deal.generate().map(|made| (made.board().clone(), Some(deal)));
        let (board, deal) = match link.target {
            Target::Board(BoardTarget::Fixed(board)) => (board, None),
            Target::Board(BoardTarget::Deal(deal)) => dealt(deal)?,
            Target::Board(BoardTarget::Daily) => dealt(link.day.context(UNDATED)?.deal())?,
            Target::Lock(LockTarget::Fixed(_) | LockTarget::Daily) => bail!(IdError::OtherGame),
            other => bail!("this is {}, not a board: open it in a browser", other.noun()),
        };
        if paper.is_wanted() {
            return paper.write(&[board], link.terms, None);
        }
        let rendered = showing.render(&board, shortest_win(&board).as_deref(), deal, None);
        showing.format.printer().print(&rendered)?;
        Ok(Status::Done)
    }
}

impl BoardSheet {
    pub fn is_wanted(&self) -> bool {
        self.sheet.is_wanted()
    }

    /// The flags override the `terms`.
    pub fn write(
        self,
        boards: &[Board],
        terms: Terms,
        origin: Option<Origin>,
    ) -> anyhow::Result<Status> {
        let ids: Vec<_> = boards.iter().map(Board::id).collect();
        let terms = Terms {
            seconds: self.time.or(terms.seconds),
            names: if self.names.is_empty() { terms.names } else { self.names },
            language: self.lang.unwrap_or(terms.language),
            ..terms
        };
        let details = Details { terms, ..Details::default() };
        self.sheet.write(&ids, details, origin)
    }
}

impl Showing {
    pub fn render(
        &self,
        board: &Board,
        win: Option<&[Cell]>,
        deal: Option<Deal>,
        origin: Option<Origin>,
    ) -> String {
        self.format.render(
            || Shown::new(board, win, deal, origin),
            || report::board(board, win, deal, origin, self.answer),
        )
    }
}
