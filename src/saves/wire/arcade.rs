//! Breach's games under way.

use serde::{Deserialize, Serialize};

use super::board::{Cells, Play};
use super::{Wire, wire};
use crate::breach::Board;
use crate::common::envelope::{Format, OpenError, versions};
use crate::play::arcade::{self, Arcade, Unfinished};

wire! {
    enum Mode for arcade::Mode { Endless, Classic, Practice, Linked, Retry, Daily, Heist }
    struct Run for arcade::Run {
        tier: u8,
        score: u32,
        streak: u32,
        cracked: u32,
        losses_in_a_row: u32,
        trail: Vec<Footprint>,
    }
    struct Footprint for arcade::Footprint { board: u16, points: u32 }
}

#[derive(Serialize, Deserialize)]
struct Layout<Run, Session> {
    run: Run,
    endless: Option<Session>,
    side: Option<Session>,
    /// Each a run with its board, or a board alone.
    shelf: Vec<(Option<Run>, Option<Session>)>,
}

#[derive(Serialize, Deserialize)]
struct Session {
    mode: Mode,
    terms: String,
    day: Option<u16>,
    deal: Option<String>,
    is_forgotten: bool,
    id: String,
    play: Play,
}

/// Each session has the plan that is sketched on it.
type Saved = Layout<Run, (Session, Cells)>;

versions!(version_1::Saved => version_2::Saved => Saved);

impl Arcade {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::ARCADE.seal(&Saved {
            run: Run::pack(&self.run),
            endless: self.endless.as_ref().map(pack),
            side: self.side.as_ref().map(pack),
            shelf: self.shelf.iter().map(shelved).collect(),
        })
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let saved: Saved = Format::ARCADE.open(text)?;
        let session =
            |saved: Option<_>| saved.map(|it| replay(it).ok_or(OpenError::Damaged)).transpose();
        let mut shelf = Vec::new();
        for (run, board) in saved.shelf {
            shelf.extend(match run {
                Some(run) => Unfinished::of_run(run.unpack(), session(board)?),
                None => Unfinished::of_board(session(board)?),
            });
        }
        let (endless, side) = (session(saved.endless)?, session(saved.side)?);
        Ok(Self { run: saved.run.unpack(), endless, side, shelf })
    }
}

impl Unfinished {
    /// A text that changes whenever the game does.
    pub fn save(&self) -> String {
        Arcade { shelf: vec![self.clone()], ..Arcade::default() }.save()
    }
}

fn shelved(game: &Unfinished) -> (Option<Run>, Option<(Session, Cells)>) {
    match game {
        Unfinished::Run(run, board) => (Some(Run::pack(run)), board.as_ref().map(pack)),
        Unfinished::Board(board) => (None, Some(pack(board))),
    }
}

fn pack(session: &arcade::Session) -> (Session, Cells) {
    let saved = Session {
        mode: Wire::pack(&session.mode),
        terms: Wire::pack(&session.terms),
        day: Wire::pack(&session.day),
        deal: session.deal.map(|deal| deal.to_string()),
        is_forgotten: session.is_forgotten,
        id: session.game().board().id(),
        play: Wire::pack(&session.play()),
    };
    (saved, Wire::pack(&session.plan))
}

fn replay((saved, plan): (Session, Cells)) -> Option<arcade::Session> {
    let Session { mode, terms, day, deal, is_forgotten, id, play } = saved;
    let (board, play) = (Board::from_id(&id).ok()?, play.unpack());
    let deal = deal.map(|code| code.parse()).transpose().ok()?;
    let fresh = arcade::Session::new(mode.unpack(), play.timing, terms.unpack(), board, deal);
    let mut session = fresh.after(&play).ok()?;
    (session.day, session.is_forgotten, session.plan) = (day.unpack(), is_forgotten, plan.unpack());
    Some(session)
}

mod version_2 {
    use serde::Deserialize;

    use super::{Footprint, Layout, Session};

    pub type Saved = Layout<Run, Session>;

    #[derive(Deserialize)]
    pub struct Run {
        tier: u8,
        score: u32,
        streak: u32,
        cracked: u32,
        losses_in_a_row: u32,
    }

    impl From<Saved> for super::Saved {
        fn from(Saved { run, endless, side, shelf }: Saved) -> Self {
            let unplanned = |session: Option<Session>| session.map(|it| (it, Vec::new()));
            let shelved = |(run, board): (Option<Run>, _)| (run.map(Into::into), unplanned(board));
            let shelf = shelf.into_iter().map(shelved).collect();
            Self { run: run.into(), endless: unplanned(endless), side: unplanned(side), shelf }
        }
    }

    impl From<Run> for super::Run {
        /// Its boards were not kept, so its standing is the first step of its trail.
        fn from(Run { tier, score, streak, cracked, losses_in_a_row }: Run) -> Self {
            let so_far = Footprint { board: cracked as u16, points: score };
            let trail = Vec::from_iter((cracked > 0).then_some(so_far));
            Self { tier, score, streak, cracked, losses_in_a_row, trail }
        }
    }
}

mod version_1 {
    use serde::Deserialize;

    use super::super::board::{Cells, Clock, Start, Timing};
    use super::{Board, Play, Wire, version_2};
    use crate::common::terms::Terms;

    /// The run; then its board, the side board, and the dailies that wait.
    #[derive(Deserialize)]
    pub struct Saved(version_2::Run, Vec<Option<Session>>);

    #[derive(Deserialize)]
    enum Mode {
        Endless,
        Classic,
        Practice,
        Linked,
        Retry,
        Daily(u16),
    }

    #[derive(Deserialize)]
    struct Session {
        mode: Mode,
        clock: Clock,
        deal: Option<String>,
        seconds: Option<u16>,
        no_hints: bool,
        id: String,
        picks: Cells,
        elapsed_ms: u32,
        gave_up: bool,
    }

    impl From<Saved> for version_2::Saved {
        fn from(Saved(run, boards): Saved) -> Self {
            let mut boards = boards.into_iter().map(|board| board.map(Into::into));
            let (endless, side) = (boards.next().flatten(), boards.next().flatten());
            Self { run, endless, side, shelf: boards.map(|board| (None, board)).collect() }
        }
    }

    impl From<Session> for super::Session {
        fn from(old: Session) -> Self {
            let Session { clock, deal, seconds, no_hints, id, picks, elapsed_ms, gave_up, .. } =
                old;
            let (mode, day, start) = match old.mode {
                Mode::Endless => (super::Mode::Endless, None, Start::Deal),
                Mode::Classic => (super::Mode::Classic, None, Start::FirstPick),
                Mode::Practice => (super::Mode::Practice, None, Start::FirstPick),
                Mode::Linked => (super::Mode::Linked, None, Start::FirstPick),
                Mode::Retry => (super::Mode::Retry, None, Start::FirstPick),
                Mode::Daily(day) => (super::Mode::Daily, Some(day), Start::Deal),
            };
            let terms = Terms { seconds: seconds.map(u32::from), no_hints, ..Terms::default() };
            let timing = Timing { clock, start }.unpack();
            let limit_ms =
                Board::from_id(&id).ok().and_then(|board| timing.limit_ms(&board, &terms));
            let play = Play { timing: Wire::pack(&timing), limit_ms, picks, elapsed_ms, gave_up };
            Self { mode, terms: terms.into(), day, deal, is_forgotten: false, id, play }
        }
    }
}
