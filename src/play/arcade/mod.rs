//! The modes of play around a board: the endless run, one board on the side, and all that waits.

mod import;
mod run;
mod session;
mod shelf;

pub(crate) use self::run::Footprint;
pub use self::run::Run;
pub use self::session::{Clock, Mode, Move, Play, Session, Start, Timing};
pub use self::shelf::Unfinished;
use crate::breach::{Cell, Deal, Edition, PickError, Tier};
use crate::common::day::Day;
use crate::common::terms::Terms;

/// The tier of each day's board, from Monday.
const DAILY_TIERS: [u8; 7] = [2, 3, 3, 4, 5, 6, 4];

/// All of Breach that is under way. A side board comes in front of the run's and leaves it be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    pub(crate) run: Run,
    pub(crate) endless: Option<Session>,
    pub(crate) side: Option<Session>,
    /// The runs and boards that were left for something else.
    pub(crate) shelf: Vec<Unfinished>,
}

impl Default for Arcade {
    fn default() -> Self {
        Self { run: Run::new(Tier::FIRST), endless: None, side: None, shelf: Vec::new() }
    }
}

impl Arcade {
    /// The standing of the endless run.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The board in front of the player.
    pub fn session(&self) -> Option<&Session> {
        self.side.as_ref().or(self.endless.as_ref())
    }

    /// Whether the run has a board that is not finished.
    pub fn run_has_open_board(&self) -> bool {
        self.endless.as_ref().is_some_and(Session::is_open)
    }

    /// Starts another run. The last one waits, if it had got anywhere.
    pub fn new_run(&mut self, tier: Tier) {
        self.set_side(None);
        self.set_run(Run::new(tier), None);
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
                Some(Session::dealt(Mode::Endless, clock, newest(self.run.tier(), seed)));
        }
    }

    /// Deals a board outside the run.
    pub fn deal_aside(&mut self, mode: Mode, tier: Tier, seed: u32, clock: Clock) {
        self.set_side(Some(Session::dealt(mode, clock, newest(tier, seed))));
    }

    /// Plays the finished board again, for no points.
    pub fn retry(&mut self) {
        if let Some(ended) = self.session().filter(|session| !session.is_open()) {
            let mode = if ended.mode == Mode::Practice { Mode::Practice } else { Mode::Retry };
            self.side = Some(ended.again(mode));
        }
    }

    /// The next pick of a shortest win, if hints are on offer and a win is left.
    pub fn hint(&mut self) -> Option<Cell> {
        let asked = self.side.as_mut().filter(|side| side.offers_hints())?;
        let mut practice = asked.again(Mode::Practice);
        asked.game.path().iter().try_for_each(|&cell| practice.game.pick(cell, 0)).ok()?;
        *asked = practice;
        asked.winning_pick()
    }

    /// A move on the board in front.
    pub fn make(&mut self, played: Move) -> Result<(), PickError> {
        self.play(|session| session.make(played)).unwrap_or(Err(PickError::Over))
    }

    /// Takes back a pick, in practice only.
    pub fn undo(&mut self) {
        if self.session().is_some_and(|session| session.mode == Mode::Practice) {
            self.play(|session| {
                session.plan.clear();
                session.game.undo()
            });
        }
    }

    /// Acts on the board in front, if there is one, and books it to the run at the moment it ends.
    pub fn play<T>(&mut self, act: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let is_the_runs = self.side.is_none();
        let session = self.side.as_mut().or(self.endless.as_mut())?;
        let was_open = session.is_open();
        let result = act(session);
        if is_the_runs && was_open && !session.is_open() {
            self.run.end_board(&session.game);
        }
        Some(result)
    }

    /// Gives the board in front the title and names that version 1 kept outside its save.
    pub fn adopt_wording(&mut self, id: &str, terms: Terms) {
        if let Some(side) = self.side.as_mut().filter(|side| side.game.board().id() == id) {
            (side.terms.title, side.terms.names) = (terms.title, terms.names);
        }
    }
}

fn newest(tier: Tier, seed: u32) -> Deal {
    Deal::new(tier, seed).in_edition(Edition::LATEST)
}

impl Day {
    /// The day's board.
    pub fn deal(self) -> Deal {
        Deal::new(Tier::new(DAILY_TIERS[self.weekday()]).unwrap_or(Tier::FIRST), self.seed())
    }
}
