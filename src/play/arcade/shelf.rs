//! Nothing under way is thrown out for something new: it waits on the shelf.

use std::mem::replace;

use super::{Arcade, Mode, Run, Session};
use crate::common::day::Day;
use crate::common::terms::Terms;

/// A game that the player can go back to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// An endless run, and its board if one is open.
    Run(Run, Option<Session>),
    Board(Session),
}

impl Unfinished {
    pub(crate) fn of_run(run: Run, board: Option<Session>) -> Option<Self> {
        let board = board.filter(Session::is_open);
        let has_picks = board.as_ref().is_some_and(|board| !board.planned().path().is_empty());
        (run.cracked > 0 || has_picks).then_some(Self::Run(run, board))
    }

    pub(crate) fn of_board(board: Option<Session>) -> Option<Self> {
        board.filter(|it| it.is_open() && it.is_begun()).map(Self::Board)
    }

    /// Whether the same board could be started afresh for points, if this were forgotten.
    pub fn has_stakes(&self) -> bool {
        matches!(self, Self::Board(board) if matches!(board.mode, Mode::Daily | Mode::Linked))
    }

    /// Whether it is the board of an earlier day, that was looked at and never played.
    pub fn is_passed_over(&self, today: Day) -> bool {
        let Self::Board(board) = self else { return false };
        board.day.is_some_and(|day| day < today) && board.planned().path().is_empty()
    }
}

impl Arcade {
    /// Every game that can be gone back to, the latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let in_use = [
            Unfinished::of_board(self.side.clone()),
            Unfinished::of_run(self.run.clone(), self.endless.clone()),
        ];
        in_use.into_iter().flatten().chain(self.shelf.iter().rev().cloned()).collect()
    }

    /// Brings one of the [`unfinished`](Self::unfinished) games to the front.
    pub fn resume(&mut self, game: Unfinished) {
        self.discard(&game);
        match game {
            Unfinished::Run(run, board) => {
                self.set_side(None);
                self.set_run(run, board);
            }
            Unfinished::Board(board) => self.set_side(Some(board)),
        }
    }

    /// Forgets one of the [`unfinished`](Self::unfinished) games.
    pub fn discard(&mut self, game: &Unfinished) {
        self.shelf.retain(|waiting| waiting != game);
        if Unfinished::of_board(self.side.clone()).as_ref() == Some(game) {
            self.side = None;
        } else if Unfinished::of_run(self.run.clone(), self.endless.clone()).as_ref() == Some(game)
        {
            (self.run, self.endless) = (Self::default().run, None);
        }
    }

    /// Goes back to a board outside the run, if another board has come in front of it.
    pub fn keep_in_front(&mut self, shown: Session) {
        let is_covered = self.session().is_some_and(|it| it.game.board() != shown.game.board());
        if is_covered && shown.mode != Mode::Endless {
            match self.attempt_like(&shown) {
                Some(left) => self.resume(Unfinished::Board(left)),
                None => self.set_side(Some(shown)),
            }
        }
    }

    /// Goes to a linked or daily board: where it was left, or else to `fresh`.
    pub(crate) fn open(&mut self, fresh: Session) {
        match self.attempt_like(&fresh) {
            _ if self.is_in_front(&fresh) && fresh.mode != Mode::Daily => {}
            Some(left) => self.resume(Unfinished::Board(left)),
            None => self.set_side(Some(fresh)),
        }
    }

    /// Shows a board as it ended, unless the player is having another go at it.
    pub(crate) fn review(&mut self, ended: Session) {
        if !self.is_in_front(&ended) || self.session().is_some_and(Session::is_scored) {
            self.set_side(Some(ended));
        }
    }

    /// Whether a go at the same board is on show, as it is after a reload.
    fn is_in_front(&self, linked: &Session) -> bool {
        self.session()
            .is_some_and(|front| front.is_open() && front.is_begun() && is_meant(front, linked))
    }

    fn attempt_like(&self, wanted: &Session) -> Option<Session> {
        self.unfinished().into_iter().find_map(|game| match game {
            Unfinished::Board(board) if board.mode == wanted.mode && is_meant(&board, wanted) => {
                Some(board)
            }
            _ => None,
        })
    }

    pub(super) fn set_side(&mut self, next: Option<Session>) {
        self.shelf.extend(Unfinished::of_board(replace(&mut self.side, next)));
    }

    pub(super) fn set_run(&mut self, run: Run, board: Option<Session>) {
        let left =
            Unfinished::of_run(replace(&mut self.run, run), replace(&mut self.endless, board));
        self.shelf.extend(left);
    }
}

/// Whether a link is to this session. One that sets no terms matches the board on any terms.
fn is_meant(session: &Session, linked: &Session) -> bool {
    session.game.board() == linked.game.board()
        && (session.terms == linked.terms || linked.terms == Terms::default())
}
