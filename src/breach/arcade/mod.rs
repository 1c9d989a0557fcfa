//! The modes of play around a board: the endless run, and one board on the side.

mod run;
mod session;

pub use self::run::Run;
use self::session::StoredSession;
pub use self::session::{Clock, Mode, Session, Terms};
use super::{Board, Cell, Deal, Game, Outcome, PickError, Tier};
use crate::day::Day;
use crate::envelope::{self, Content, OpenError};

/// The tier of each day's board, from Monday.
const DAILY_TIERS: [u8; 7] = [2, 3, 3, 4, 5, 6, 4];

/// The run, then the boards in the order of [`Arcade`]'s fields.
type Stored = (Run, Vec<Option<StoredSession>>);

/// All of Breach that is under way. A side board comes in front of the run's and leaves it be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    run: Run,
    endless: Option<Session>,
    side: Option<Session>,
    /// Daily boards that were left unfinished. There is no second first attempt, so they wait.
    waiting: Vec<Session>,
}

impl Default for Arcade {
    fn default() -> Self {
        Self { run: Run::new(Tier::FIRST), endless: None, side: None, waiting: Vec::new() }
    }
}

impl Arcade {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        let boards = [self.endless.as_ref(), self.side.as_ref()]
            .into_iter()
            .chain(self.waiting.iter().map(Some));
        let stored: Stored = (self.run, boards.map(|board| board.map(Session::store)).collect());
        envelope::seal(Content::Arcade, &stored)
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let (run, boards): Stored = envelope::open(Content::Arcade, text)?;
        let mut arcade = Self { run, ..Self::default() };
        for (place, stored) in boards.into_iter().enumerate() {
            let Some(stored) = stored else { continue };
            let session = Session::restore(stored).ok_or(OpenError::Damaged)?;
            match place {
                0 => arcade.endless = Some(session),
                1 => arcade.side = Some(session),
                _ => arcade.waiting.push(session),
            }
        }
        Ok(arcade)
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
        self.set_side(None);
        (self.run, self.endless) = (Run::new(tier), None);
    }

    /// Moves the run down to the tier on offer, if there is one.
    pub fn take_offer(&mut self) {
        if !self.run_has_open_board() {
            self.run.take_offer();
        }
    }

    /// Goes to the run's unfinished board, or else deals its next.
    pub fn continue_run(&mut self, seed: u32, clock: Clock) {
        self.set_side(None);
        if !self.run_has_open_board() {
            self.run.begin_board();
            self.endless =
                Some(Session::dealt(Mode::Endless, clock, Deal::new(self.run.tier(), seed)));
        }
    }

    /// Deals a board outside the run.
    pub fn deal_aside(&mut self, mode: Mode, deal: Deal, clock: Clock) {
        self.set_side(Some(Session::dealt(mode, clock, deal)));
    }

    /// Opens a linked board outside the run.
    pub fn open(&mut self, board: Board, clock: Clock, terms: Terms) {
        self.set_side(Some(Session::new(Mode::Linked, clock, terms, board, None)));
    }

    /// Goes to the board of a day, where it was left. If it `was_played`, it is for no points.
    pub fn open_daily(&mut self, day: Day, clock: Clock, was_played: bool) {
        self.set_side(None);
        let place = self.waiting.iter().position(|waiting| waiting.mode == Mode::Daily(day));
        let left = place.map(|place| self.waiting.swap_remove(place)).filter(|_| !was_played);
        let mode = if was_played { Mode::Retry } else { Mode::Daily(day) };
        self.side = Some(left.unwrap_or_else(|| Session::dealt(mode, clock, day.deal())));
    }

    /// Plays the finished board again, for no points.
    pub fn retry(&mut self) {
        if let Some(ended) = self.session().filter(|session| session.game.outcome().is_some()) {
            let mode = if ended.mode == Mode::Practice { Mode::Practice } else { Mode::Retry };
            self.side = Some(ended.again(mode));
        }
    }

    /// The next pick of a shortest win, if hints are on offer and a win is left.
    pub fn hint(&mut self) -> Option<Cell> {
        let asked = self
            .side
            .as_mut()
            .filter(|side| side.offers_hints() && side.game.outcome().is_none())?;
        let mut practice = asked.again(Mode::Practice);
        asked.game.path().iter().try_for_each(|&cell| practice.game.pick(cell, 0)).ok()?;
        *asked = practice;
        asked.game.winning_pick()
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

    fn set_side(&mut self, next: Option<Session>) {
        if let Some(left) = std::mem::replace(&mut self.side, next)
            && matches!(left.mode, Mode::Daily(_))
            && left.game.outcome().is_none()
        {
            self.waiting.push(left);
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

impl Day {
    /// The day's board.
    pub fn deal(self) -> Deal {
        Deal::new(Tier::new(DAILY_TIERS[self.weekday()]).unwrap_or(Tier::FIRST), self.seed())
    }
}
