//! One board in one of the modes of play.

use serde::{Deserialize, Serialize};

use crate::breach::{Board, Cell, Deal, Game, Outcome};
use crate::day::Day;

/// How a board is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Daily(Day),
}

/// How much time a board gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// The board's own time.
    Normal,
    /// Twice that.
    Double,
    /// No limit.
    Off,
}

/// What the host who linked to a board has laid down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// In place of the board's normal time. 0 means no clock.
    pub seconds: Option<u16>,
    /// No hints, and no best path afterwards.
    pub no_hints: bool,
}

/// A game, and the terms that it is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// How it is played.
    pub mode: Mode,
    /// How much time it gets.
    pub clock: Clock,
    /// The board's deal code, if it has one.
    pub deal: Option<String>,
    pub(super) terms: Terms,
    pub(super) game: Game,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSession {
    mode: Mode,
    clock: Clock,
    deal: Option<String>,
    terms: Terms,
    id: String,
    picks: Vec<(u8, u8)>,
    elapsed_ms: u32,
    gave_up: bool,
}

impl Session {
    pub(super) fn new(
        mode: Mode,
        clock: Clock,
        terms: Terms,
        board: Board,
        deal: Option<String>,
    ) -> Self {
        let normal_ms =
            terms.seconds.map_or(board.time_limit_ms(), |seconds| 1000 * u32::from(seconds));
        let clock = if mode == Mode::Practice || normal_ms == 0 { Clock::Off } else { clock };
        let limit_ms = match clock {
            Clock::Normal => Some(normal_ms),
            Clock::Double => Some(2 * normal_ms),
            Clock::Off => None,
        };
        Self { mode, clock, deal, terms, game: Game::new(board, limit_ms) }
    }

    pub(super) fn dealt(mode: Mode, clock: Clock, deal: Deal) -> Self {
        let Ok(made) = deal.generate() else { unreachable!("a tier's settings can always be met") };
        Self::new(mode, clock, Terms::default(), made.board().clone(), Some(deal.to_string()))
    }

    /// The same board from its start.
    pub(super) fn again(&self, mode: Mode) -> Self {
        Self::new(mode, self.clock, self.terms, self.game.board().clone(), self.deal.clone())
    }

    /// The board and its picks.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether time counts now: from the deal in the run and on a daily board, else from the first pick.
    pub fn clock_runs(&self) -> bool {
        let has_started =
            matches!(self.mode, Mode::Endless | Mode::Daily(_)) || !self.game.path().is_empty();
        self.clock != Clock::Off && has_started && self.game.outcome().is_none()
    }

    /// Whether its points count.
    pub fn is_scored(&self) -> bool {
        !matches!(self.mode, Mode::Practice | Mode::Retry)
    }

    /// Whether the player may ask for the next pick. Outside practice, that makes it practice.
    pub fn offers_hints(&self) -> bool {
        matches!(self.mode, Mode::Practice | Mode::Linked) && !self.terms.no_hints
    }

    /// Whether a newcomer may be shown the first picks: not where results are compared.
    pub fn may_guide(&self) -> bool {
        matches!(self.mode, Mode::Endless | Mode::Classic | Mode::Practice)
    }

    /// Whether a best path is drawn once the board has ended.
    pub fn shows_best_path(&self) -> bool {
        !self.terms.no_hints
    }

    pub(super) fn store(&self) -> StoredSession {
        StoredSession {
            mode: self.mode,
            clock: self.clock,
            deal: self.deal.clone(),
            terms: self.terms,
            id: self.game.board().id(),
            picks: self
                .game
                .path()
                .iter()
                .map(|cell| (cell.row() as u8, cell.column() as u8))
                .collect(),
            elapsed_ms: self.game.elapsed_ms(),
            gave_up: self.game.outcome() == Some(Outcome::GaveUp),
        }
    }

    pub(super) fn restore(stored: StoredSession) -> Option<Self> {
        let mut session = Self::new(
            stored.mode,
            stored.clock,
            stored.terms,
            Board::from_id(&stored.id).ok()?,
            stored.deal,
        );
        let game = &mut session.game;
        // The time goes in before the picks if the last of them stopped the clock, else after.
        let ran_out = Some(stored.elapsed_ms) == game.limit_ms();
        for (row, column) in stored.picks {
            game.pick(
                Cell::new(row.into(), column.into()),
                if ran_out { 0 } else { stored.elapsed_ms },
            )
            .ok()?;
        }
        game.tick(stored.elapsed_ms);
        if stored.gave_up {
            game.give_up();
        }
        Some(session)
    }
}
