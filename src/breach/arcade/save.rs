//! Breach's games under way, as they are saved.

use serde::{Deserialize, Serialize};

use super::{Arcade, Mode, Play, Run, Session, Unfinished};
use crate::breach::Board;
use crate::common::day::Day;
use crate::common::envelope::{Format, OpenError};
use crate::link::Terms;

#[derive(Serialize, Deserialize)]
struct Saved {
    run: Run,
    endless: Option<SavedSession>,
    side: Option<SavedSession>,
    /// Each a run with its board, or a board alone.
    shelf: Vec<(Option<Run>, Option<SavedSession>)>,
}

#[derive(Serialize, Deserialize)]
struct SavedSession {
    mode: Mode,
    terms: Terms,
    day: Option<Day>,
    deal: Option<String>,
    is_forgotten: bool,
    id: String,
    play: Play,
}

impl Arcade {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        let saved = |session: &Option<Session>| session.as_ref().map(SavedSession::of);
        let shelved = |game: &Unfinished| match game {
            Unfinished::Run(run, board) => (Some(*run), saved(board)),
            Unfinished::Board(board) => (None, Some(SavedSession::of(board))),
        };
        Format::ARCADE.seal(&Saved {
            run: self.run,
            endless: saved(&self.endless),
            side: saved(&self.side),
            shelf: self.shelf.iter().map(shelved).collect(),
        })
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        let saved: Saved = Format::ARCADE.open_or_migrate::<_, version_1::Saved>(text)?;
        let session = |saved: Option<SavedSession>| {
            saved.map(|saved| saved.session().ok_or(OpenError::Damaged)).transpose()
        };
        let shelved = |(run, board)| match (run, session(board)?) {
            (Some(run), board) => Ok(Unfinished::Run(run, board)),
            (None, board) => board.map(Unfinished::Board).ok_or(OpenError::Damaged),
        };
        Ok(Self {
            run: saved.run,
            endless: session(saved.endless)?,
            side: session(saved.side)?,
            shelf: saved.shelf.into_iter().map(shelved).collect::<Result<_, _>>()?,
        })
    }

    /// Gives the board in front the title and names that version 1 kept outside its save.
    pub fn adopt_wording(&mut self, id: &str, terms: Terms) {
        if let Some(side) = self.side.as_mut().filter(|side| side.game.board().id() == id) {
            (side.terms.title, side.terms.names) = (terms.title, terms.names);
        }
    }
}

impl SavedSession {
    fn of(session: &Session) -> Self {
        Self {
            mode: session.mode,
            terms: session.terms.clone(),
            day: session.day,
            deal: session.deal.map(|deal| deal.to_string()),
            is_forgotten: session.is_forgotten,
            id: session.game.board().id(),
            play: session.play(),
        }
    }

    fn session(self) -> Option<Session> {
        let Self { mode, terms, day, deal, is_forgotten, id, play } = self;
        let deal = deal.map(|code| code.parse()).transpose().ok()?;
        let fresh = Session::new(mode, play.timing, terms, Board::from_id(&id).ok()?, deal);
        Some(Session { day, is_forgotten, ..fresh.after(&play).ok()? })
    }
}

mod version_1 {
    use serde::Deserialize;

    use super::super::{Clock, Start, Timing};
    use super::{Board, Day, Mode, Play, Run, Terms};

    /// The run; then its board, the side board, and the dailies that wait.
    #[derive(Deserialize)]
    pub struct Saved(Run, Vec<Option<Session>>);

    #[derive(Deserialize)]
    enum OldMode {
        Endless,
        Classic,
        Practice,
        Linked,
        Retry,
        Daily(Day),
    }

    #[derive(Deserialize)]
    struct Session {
        mode: OldMode,
        clock: Clock,
        deal: Option<String>,
        seconds: Option<u16>,
        no_hints: bool,
        id: String,
        picks: Vec<(u8, u8)>,
        elapsed_ms: u32,
        gave_up: bool,
    }

    impl From<Saved> for super::Saved {
        fn from(Saved(run, boards): Saved) -> Self {
            let mut boards = boards.into_iter().map(|board| board.map(Into::into));
            let (endless, side) = (boards.next().flatten(), boards.next().flatten());
            Self { run, endless, side, shelf: boards.map(|board| (None, board)).collect() }
        }
    }

    impl From<Session> for super::SavedSession {
        fn from(old: Session) -> Self {
            let Session { clock, deal, seconds, no_hints, id, picks, elapsed_ms, gave_up, .. } =
                old;
            let (mode, day, start) = match old.mode {
                OldMode::Endless => (Mode::Endless, None, Start::Deal),
                OldMode::Classic => (Mode::Classic, None, Start::FirstPick),
                OldMode::Practice => (Mode::Practice, None, Start::FirstPick),
                OldMode::Linked => (Mode::Linked, None, Start::FirstPick),
                OldMode::Retry => (Mode::Retry, None, Start::FirstPick),
                OldMode::Daily(day) => (Mode::Daily, Some(day), Start::Deal),
            };
            let terms = Terms { seconds: seconds.map(u32::from), no_hints, ..Terms::default() };
            let timing = Timing { clock, start };
            let limit_ms =
                Board::from_id(&id).ok().and_then(|board| timing.limit_ms(&board, &terms));
            let play = Play { timing, limit_ms, picks, elapsed_ms, gave_up };
            Self { mode, terms, day, deal, is_forgotten: false, id, play }
        }
    }
}
