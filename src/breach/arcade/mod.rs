//! The modes of play around a board: the endless run, and one board on the side.

mod run;
mod session;

pub use self::run::Run;
use self::session::StoredSession;
pub use self::session::{Clock, Mode, Session};
use super::{Board, Cell, Deal, Game, Outcome, PickError, Tier};
use crate::envelope::{self, Content, OpenError};

type Stored = (Run, Option<StoredSession>, Option<StoredSession>);

/// All of Breach that is under way. A side board comes in front of the run's and leaves it be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    run: Run,
    endless: Option<Session>,
    side: Option<Session>,
}

impl Default for Arcade {
    fn default() -> Self {
        Self { run: Run::new(Tier::FIRST), endless: None, side: None }
    }
}

impl Arcade {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        let store = |session: &Option<Session>| session.as_ref().map(Session::store);
        envelope::seal(Content::Arcade, &(self.run, store(&self.endless), store(&self.side)))
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let (run, endless, side): Stored = envelope::open(Content::Arcade, text)?;
        let restore = |stored| Session::restore(stored).ok_or(OpenError::Damaged);
        Ok(Self {
            run,
            endless: endless.map(restore).transpose()?,
            side: side.map(restore).transpose()?,
        })
    }

    /// The standing of the endless run.
    pub fn run(&self) -> Run {
        self.run
    }

    /// The board in front of the player.
    pub fn session(&self) -> Option<&Session> {
        self.side.as_ref().or(self.endless.as_ref())
    }

    /// Whether the run has a board that is not finished.
    pub fn run_has_open_board(&self) -> bool {
        self.endless.as_ref().is_some_and(|session| session.game.outcome().is_none())
    }

    /// Drops the run for a new one.
    pub fn new_run(&mut self, tier: Tier) {
        *self = Self { run: Run::new(tier), ..Self::default() };
    }

    /// Moves the run down to the tier on offer, if there is one.
    pub fn take_offer(&mut self) {
        if !self.run_has_open_board() {
            self.run.take_offer();
        }
    }

    /// Goes to the run's unfinished board, or else deals its next.
    pub fn continue_run(&mut self, seed: u32, clock: Clock) {
        self.side = None;
        if !self.run_has_open_board() {
            self.run.begin_board();
            self.endless =
                Some(Session::dealt(Mode::Endless, clock, Deal::new(self.run.tier(), seed)));
        }
    }

    /// Deals a board outside the run.
    pub fn deal_aside(&mut self, mode: Mode, deal: Deal, clock: Clock) {
        self.side = Some(Session::dealt(mode, clock, deal));
    }

    /// Opens a linked board outside the run.
    pub fn open(&mut self, board: Board, clock: Clock) {
        self.side = Some(Session::new(Mode::Linked, clock, board, None));
    }

    /// Plays the finished board again, for no points.
    pub fn retry(&mut self) {
        if let Some(ended) = self.session().filter(|session| session.game.outcome().is_some()) {
            let mode = if ended.mode == Mode::Practice { Mode::Practice } else { Mode::Retry };
            self.side = Some(Session::new(
                mode,
                ended.clock,
                ended.game.board().clone(),
                ended.deal.clone(),
            ));
        }
    }

    /// Picks a cell when `elapsed_ms` have passed on the board's clock.
    pub fn pick(&mut self, cell: Cell, elapsed_ms: u32) -> Result<(), PickError> {
        self.tick(elapsed_ms);
        self.play(|game| game.pick(cell, 0)).unwrap_or(Err(PickError::Over))
    }

    /// Lets time pass, if the clock runs.
    pub fn tick(&mut self, elapsed_ms: u32) {
        if self.session().is_some_and(Session::clock_runs) {
            self.play(|game| game.tick(elapsed_ms));
        }
    }

    /// Ends the board as a loss.
    pub fn give_up(&mut self) {
        self.play(Game::give_up);
    }

    /// Takes back a pick, in practice only.
    pub fn undo(&mut self) {
        if self.session().is_some_and(|session| session.mode == Mode::Practice) {
            self.play(Game::undo);
        }
    }

    /// Acts on the board in front, and books it to the run at the moment it ends.
    fn play<T>(&mut self, act: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let is_the_runs = self.side.is_none();
        let game = &mut self.side.as_mut().or(self.endless.as_mut())?.game;
        let was_open = game.outcome().is_none();
        let result = act(game);
        if let Some(outcome) = game.outcome().filter(|_| was_open && is_the_runs) {
            self.run.end_board(outcome == Outcome::Won, game.score().total());
        }
        Some(result)
    }
}
