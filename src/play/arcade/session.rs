//! One board in one of the modes of play.

use std::mem::take;

use crate::breach::{Board, Cell, Deal, Game, Outcome, PickError, Tier};
use crate::common::day::Day;
use crate::common::terms::Terms;

/// How a board is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Part of the run.
    Endless,
    /// One timed board.
    Classic,
    /// No clock and no points, with undo and hints.
    Practice,
    /// From a link or a deal code.
    Linked,
    /// A board that was played before, for no points.
    Retry,
    /// The first attempt at the board of a day.
    Daily,
    /// One of the boards of a heist.
    Heist,
}

/// How much time a board gets, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clock {
    /// The board's own time.
    Normal,
    /// Twice that.
    Double,
    /// No limit.
    Off,
}

/// When the clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    /// As soon as the board shows.
    Deal,
    /// After as long a look as the player likes.
    FirstPick,
}

/// The clock that a board is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timing {
    pub clock: Clock,
    pub start: Start,
}

/// All that was done to a board, from which it can be played through again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Play {
    pub(crate) timing: Timing,
    pub(crate) limit_ms: Option<u32>,
    pub(crate) picks: Vec<(u8, u8)>,
    pub(crate) elapsed_ms: u32,
    pub(crate) gave_up: bool,
}

/// The moves that are the same in every mode. Each has the time on the board's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Pick(Cell, u32),
    /// Plans these picks, in place of any before.
    Sketch(Vec<Cell>, u32),
    /// Makes the planned picks.
    Run(u32),
    Tick(u32),
    GiveUp,
}

/// A game, and the terms that it is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub mode: Mode,
    pub timing: Timing,
    pub terms: Terms,
    /// The day whose board it is.
    pub day: Option<Day>,
    pub deal: Option<Deal>,
    /// Whether it stands for a board of which only the result was kept.
    pub is_forgotten: bool,
    /// Picks that are only sketched.
    pub(crate) plan: Vec<Cell>,
    pub(super) game: Game,
}

impl Timing {
    pub(crate) fn limit_ms(self, board: &Board, terms: &Terms) -> Option<u32> {
        let normal_ms = terms.seconds.map_or(board.time_limit_ms(), |seconds| 1000 * seconds);
        match self.clock {
            _ if normal_ms == 0 => None,
            Clock::Normal => Some(normal_ms),
            Clock::Double => Some(2 * normal_ms),
            Clock::Off => None,
        }
    }
}

impl Session {
    pub(crate) fn new(
        mode: Mode,
        mut timing: Timing,
        terms: Terms,
        board: Board,
        deal: Option<Deal>,
    ) -> Self {
        let limit_ms = timing.limit_ms(&board, &terms).filter(|_| mode != Mode::Practice);
        if limit_ms.is_none() {
            timing.clock = Clock::Off;
        }
        // An id does not say how its board was dealt, so then the board itself has to.
        let tier = deal.map(Deal::tier).or_else(|| Tier::of(&board));
        let game = Game::of_tier(tier, board, limit_ms);
        Self { mode, timing, terms, day: None, deal, is_forgotten: false, plan: Vec::new(), game }
    }

    pub(super) fn dealt(mode: Mode, clock: Clock, deal: Deal) -> Self {
        let start = if mode == Mode::Endless { Start::Deal } else { Start::FirstPick };
        Self::new(mode, Timing { clock, start }, Terms::default(), deal.board(), Some(deal))
    }

    /// The same board from its start.
    pub(super) fn again(&self, mode: Mode) -> Self {
        let timing = Timing { start: Start::FirstPick, ..self.timing };
        let board = self.game.board().clone();
        Self { day: self.day, ..Self::new(mode, timing, self.terms.clone(), board, self.deal) }
    }

    /// The same board after `play`, or with only its result if that does not apply.
    pub(crate) fn replayed(self, play: &Play) -> Self {
        self.after(play).unwrap_or_else(|_| self.forgotten())
    }

    pub(crate) fn forgotten(mut self) -> Self {
        self.game.give_up();
        Self { is_forgotten: true, ..self }
    }

    pub(crate) fn after(&self, play: &Play) -> Result<Self, PickError> {
        let mut game = Game::of_tier(self.tier(), self.game.board().clone(), play.limit_ms);
        // The time goes in before the picks if the last of them stopped the clock, else after.
        let ran_out = Some(play.elapsed_ms) == play.limit_ms;
        for &(row, column) in &play.picks {
            game.pick(
                Cell::new(row.into(), column.into()),
                if ran_out { 0 } else { play.elapsed_ms },
            )?;
        }
        game.tick(play.elapsed_ms);
        if play.gave_up {
            game.give_up();
        }
        Ok(Self { timing: play.timing, game, ..self.clone() })
    }

    pub(crate) fn play(&self) -> Play {
        let pair = |cell: &Cell| (cell.row() as u8, cell.column() as u8);
        Play {
            timing: self.timing,
            limit_ms: self.game.limit_ms(),
            picks: self.game.path().iter().map(pair).collect(),
            elapsed_ms: self.game.elapsed_ms(),
            gave_up: self.game.outcome() == Some(Outcome::GaveUp),
        }
    }

    pub fn make(&mut self, played: Move) -> Result<(), PickError> {
        match played {
            Move::Pick(cell, elapsed_ms) => return self.pick(cell, elapsed_ms),
            Move::Run(elapsed_ms) => return self.run_plan(elapsed_ms),
            Move::Sketch(plan, elapsed_ms) => {
                self.tick(elapsed_ms);
                return self.sketch(&plan);
            }
            Move::Tick(elapsed_ms) => self.tick(elapsed_ms),
            Move::GiveUp => self.give_up(),
        }
        Ok(())
    }

    /// Picks a cell when `elapsed_ms` have passed on the board's clock. Any plan is dropped.
    pub fn pick(&mut self, cell: Cell, elapsed_ms: u32) -> Result<(), PickError> {
        self.plan.clear();
        self.tick(elapsed_ms);
        self.game.pick(cell, 0)
    }

    /// Lets time pass, if the clock runs. If the time runs out, a plan is run at the last moment.
    pub fn tick(&mut self, elapsed_ms: u32) {
        let limit_ms = self.game.limit_ms().filter(|&limit| elapsed_ms >= limit);
        if let Some(last) = limit_ms.and_then(|limit| limit.checked_sub(1)) {
            _ = self.run_plan(last);
        }
        if self.clock_runs() {
            self.game.tick(elapsed_ms);
        }
    }

    /// Ends the board, with whatever was uploaded.
    pub fn give_up(&mut self) {
        self.plan.clear();
        self.game.give_up();
    }

    /// Takes as much of a plan as is legal, in place of the last. It starts the clock as a pick does.
    pub fn sketch(&mut self, plan: &[Cell]) -> Result<(), PickError> {
        let mut game = self.game.clone();
        let outcome = plan.iter().try_for_each(|&cell| game.pick(cell, 0));
        self.plan = game.path()[self.game.path().len()..].to_vec();
        if !self.plan.is_empty() && self.timing.clock != Clock::Off {
            self.game.tick(1);
        }
        outcome
    }

    /// Makes the picks of the plan.
    pub fn run_plan(&mut self, elapsed_ms: u32) -> Result<(), PickError> {
        take(&mut self.plan).into_iter().try_for_each(|cell| self.pick(cell, elapsed_ms))
    }

    /// The game as it would be after the plan.
    pub fn planned(&self) -> Game {
        let mut game = self.game.clone();
        _ = self.plan.iter().try_for_each(|&cell| game.pick(cell, 0));
        game
    }

    /// Whether it has all the picks of `earlier`. With the same picks, it must not have less time
    /// used, or be open where that has ended.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        let reach = |it: &Self| (it.game.path().len(), !it.is_open(), it.game.elapsed_ms());
        let has_its_picks = self.game.path().starts_with(earlier.game.path());
        has_its_picks && reach(self) >= reach(earlier)
    }

    /// The board and its picks.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The tier that multiplies its points.
    pub fn tier(&self) -> Option<Tier> {
        self.game.tier()
    }

    pub(super) fn is_open(&self) -> bool {
        self.game.outcome().is_none()
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.game.path().is_empty() || !self.plan.is_empty() || self.game.elapsed_ms() > 0
    }

    /// Whether time counts now.
    pub fn clock_runs(&self) -> bool {
        let has_started = self.timing.start == Start::Deal || self.is_begun();
        self.timing.clock != Clock::Off && has_started && self.is_open()
    }

    /// Whether it stays covered until the player is ready, as a daily does, and a linked board
    /// whose clock would start at once.
    pub fn awaits_reveal(&self) -> bool {
        let is_unasked = self.mode == Mode::Daily || self.mode == Mode::Linked && self.clock_runs();
        is_unasked && self.is_open() && !self.is_begun()
    }

    /// Whether its points count.
    pub fn is_scored(&self) -> bool {
        !matches!(self.mode, Mode::Practice | Mode::Retry)
    }

    /// Whether the player may ask for the next pick. Outside practice, that makes it practice.
    pub fn offers_hints(&self) -> bool {
        matches!(self.mode, Mode::Practice | Mode::Linked) && !self.terms.no_hints && self.is_open()
    }

    /// The next pick of a shortest win, if one is left.
    pub fn winning_pick(&self) -> Option<Cell> {
        let path = self.game.path();
        self.game.board().win_from(path)?.get(path.len()).copied()
    }

    /// The index of the pick after which the board could no longer be won. `None` while it can
    /// be, and if it never could.
    pub fn losing_pick(&self) -> Option<usize> {
        let (board, path) = (self.game.board(), self.game.path());
        let lengths: Vec<usize> = (0..=path.len()).collect();
        let winnable = |&length: &usize| board.win_from(&path[..length]).is_some();
        lengths.partition_point(winnable).checked_sub(1).filter(|&pick| pick < path.len())
    }
}
