//! `picklock breach show`.

use picklock::breach::json::Shown;
use picklock::breach::{Board, Cell, Deal};
use picklock::handout::Details;

use super::report;
use crate::output::{Format, Status};
use crate::sheet::Sheet;

#[derive(clap::Args)]
pub struct Options {
    /// As printed by `breach new`, or found after the # of a link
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
}

#[derive(clap::Args)]
pub struct Showing {
    /// Also print a shortest winning path (JSON always has it)
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    pub format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { id, showing, paper } = self;
        let (board, deal) = if Deal::resembles(&id) {
            let deal: Deal = id.parse()?;
            (deal.generate()?.board().clone(), Some(deal))
        } else {
            (Board::from_id(&id)?, None)
        };
        if paper.is_wanted() {
            return paper.write(&[board]);
        }
        let rendered = showing.render(&board, board.win_from(&[]).as_deref(), deal);
        showing.format.printer().print(&rendered)?;
        Ok(Status::Done)
    }
}

impl BoardSheet {
    pub fn is_wanted(&self) -> bool {
        self.sheet.is_wanted()
    }

    pub fn write(self, boards: &[Board]) -> anyhow::Result<Status> {
        let ids: Vec<_> = boards.iter().map(Board::id).collect();
        let details = Details { seconds: self.time, names: self.names, ..Details::default() };
        self.sheet.write(&ids, details)
    }
}

impl Showing {
    pub fn render(&self, board: &Board, win: Option<&[Cell]>, deal: Option<Deal>) -> String {
        self.format.render(
            || Shown::new(board, win, deal),
            || report::board(board, win, deal, self.answer),
        )
    }
}
