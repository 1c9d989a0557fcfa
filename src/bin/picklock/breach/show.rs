//! `picklock breach show`.

use picklock::breach::json::Shown;
use picklock::breach::{Board, Cell, Deal};

use super::report;
use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Options {
    /// As printed by `breach new`, or found after the # of a link
    id: String,
    #[command(flatten)]
    showing: Showing,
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
        let Self { id, showing } = self;
        let (board, deal) = if Deal::resembles(&id) {
            let deal: Deal = id.parse()?;
            (deal.generate()?.board().clone(), Some(deal))
        } else {
            (Board::from_id(&id)?, None)
        };
        let rendered = showing.render(&board, board.win_from(&[]).as_deref(), deal);
        showing.format.printer().print(&rendered)?;
        Ok(Status::Done)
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
