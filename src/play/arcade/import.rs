//! Taking in another device's games.

use super::{Arcade, Mode, Run, Session, Unfinished};

impl Arcade {
    /// Tells how many were new. A game that has all the moves of another takes its place, and
    /// otherwise both are kept, with the further run in front. `is_finished` tells whether a
    /// session's board has a result on either device.
    pub fn import(&mut self, other: &Self, is_finished: impl Fn(&Session) -> bool) -> usize {
        let mut count = 0;
        for theirs in other.unfinished().into_iter().rev() {
            let own = self.unfinished();
            let has_result = theirs.board().is_some_and(|it| it.is_scored() && is_finished(it));
            let is_over = has_result && !theirs.is_further_run_than(&own);
            if is_over || own.iter().any(|own| own.goes_on_from(&theirs)) {
                continue;
            }
            own.iter().filter(|own| theirs.goes_on_from(own)).for_each(|own| self.discard(own));
            let was_in_front = theirs.board().is_some_and(|it| other.side.as_ref() == Some(it));
            self.add(theirs, was_in_front);
            count += 1;
        }
        self.unscore(is_finished);
        count
    }

    /// Adds a game, which goes in front only where it displaces nothing further.
    pub fn add(&mut self, game: Unfinished, was_in_front: bool) {
        let reach = |run: &Run| (run.tier(), run.score, run.cracked);
        let is_unplayed = Unfinished::of_run(self.run.clone(), self.endless.clone()).is_none();
        match game {
            Unfinished::Run(run, board) if is_unplayed || reach(&run) > reach(&self.run) => {
                self.set_run(run, board);
            }
            Unfinished::Board(board) if was_in_front && self.side.is_none() => {
                self.side = Some(board);
            }
            game => self.shelf.push(game),
        }
    }

    /// The first result stands, so any other attempt at a finished board goes on for no points.
    fn unscore(&mut self, is_finished: impl Fn(&Session) -> bool) {
        let shelved = self.shelf.iter_mut().filter_map(|game| match game {
            Unfinished::Board(board) => Some(board),
            Unfinished::Run(..) => None,
        });
        for board in shelved.chain(&mut self.side) {
            if board.is_open() && board.is_scored() && is_finished(board) {
                board.mode = Mode::Retry;
            }
        }
    }
}

impl Unfinished {
    fn board(&self) -> Option<&Session> {
        match self {
            Self::Run(_, board) => board.as_ref(),
            Self::Board(board) => Some(board),
        }
    }

    /// Whether it is a run with more wins than any other. It is then worth having even if its open
    /// board was finished elsewhere.
    fn is_further_run_than(&self, others: &[Self]) -> bool {
        let wins = |game: &Self| if let Self::Run(run, _) = game { run.cracked } else { 0 };
        wins(self) > others.iter().map(wins).max().unwrap_or(0)
    }

    /// Whether it is the same game as `earlier`, with all of its moves.
    fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_its_picks = |other: &Session| {
            self.board().is_some_and(|own| {
                let is_same = own.mode == other.mode && own.game.board() == other.game.board();
                is_same && own.goes_on_from(other)
            })
        };
        match (self, earlier) {
            (Self::Board(own), Self::Board(other)) => {
                own.terms == other.terms && has_its_picks(other)
            }
            (Self::Run(own, _), Self::Run(other, board)) => {
                let Some(since) = own.trail.strip_prefix(&other.trail[..]) else { return false };
                match (board.as_ref().filter(|it| !it.game.path().is_empty()), since.first()) {
                    (None, _) => true,
                    (Some(board), Some(next)) => next.is_of(board.game.board()),
                    (Some(board), None) => has_its_picks(board),
                }
            }
            _ => false,
        }
    }
}
