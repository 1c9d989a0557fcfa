//! Breach: the run, the board in front of the player, and the look back at it.

use picklock::breach::arcade::{self, Arcade, Session};
use picklock::breach::json::{pairs, spelled};
use picklock::breach::{self as rules, Game, Goal, Line, Progress, Tier};
use picklock::progress::Feat;

use super::progress::Brag;

exported!(ArcadeView, Debrief, TierView);

views! {
    pub struct ArcadeView {
        run: RunView,
        board: Option<BoardView>,
    }

    pub struct TierView {
        summary: String,
        seconds: u32,
    }

    pub struct RunView {
        tier: u8,
        score: u32,
        streak: u32,
        cracked: u32,
        /// A lower tier on offer.
        offer: Option<u8>,
        has_open_board: bool,
    }

    pub enum Mode { Endless, Classic, Practice, Linked, Retry, Daily }

    pub enum Clock { Normal, Double, Off }

    pub enum Outcome { Won, OutOfBuffer, DeadEnd, OutOfTime, GaveUp }

    pub struct BoardView {
        id: String,
        mode: Mode,
        /// Of a daily board.
        day: Option<u16>,
        offers_hints: bool,
        may_guide: bool,
        clock: Clock,
        deal: Option<String>,
        tier: Option<u8>,
        grid: Vec<Vec<String>>,
        buffer: usize,
        daemons: Vec<DaemonView>,
        path: Vec<[usize; 2]>,
        /// Whether the live line is a row. The line after it runs the other way.
        line_is_row: bool,
        line: usize,
        elapsed_ms: u32,
        limit_ms: Option<u32>,
        clock_runs: bool,
        outcome: Option<Outcome>,
    }

    pub enum DaemonState { Pending, Uploaded, Failed }

    pub struct DaemonView {
        codes: Vec<String>,
        state: DaemonState,
        matched: usize,
        /// The buffer slot that its first code lines up with; `null` once it has failed.
        slot: Option<usize>,
    }

    pub struct Debrief {
        /// `null` for a board that is played for no points.
        score: Option<ScoreView>,
        /// `null` for a board that cannot be won.
        par: Option<usize>,
        /// Empty if it is not to be shown.
        best_path: Vec<[usize; 2]>,
        losing_pick: Option<usize>,
        brag: Option<Brag>,
    }

    pub struct ScoreView {
        daemons: u32,
        time: u32,
        par: u32,
        total: u32,
    }
}

pub fn tiers() -> Vec<TierView> {
    let view =
        |tier: Tier| TierView { summary: tier.summary(), seconds: tier.time_limit_ms() / 1000 };
    Tier::all().map(view).collect()
}

impl From<arcade::Clock> for Clock {
    fn from(clock: arcade::Clock) -> Self {
        match clock {
            arcade::Clock::Normal => Self::Normal,
            arcade::Clock::Double => Self::Double,
            arcade::Clock::Off => Self::Off,
        }
    }
}

impl ArcadeView {
    pub fn of(arcade: &Arcade) -> Self {
        let run = arcade.run();
        Self {
            run: RunView {
                tier: run.tier().number(),
                score: run.score,
                streak: run.streak,
                cracked: run.cracked,
                offer: run.offer().map(Tier::number),
                has_open_board: arcade.run_has_open_board(),
            },
            board: arcade.session().map(BoardView::of),
        }
    }
}

impl BoardView {
    fn of(session: &Session) -> Self {
        let (game, board) = (session.game(), session.game().board());
        let (Line::Row(line) | Line::Column(line)) = game.line();
        Self {
            id: board.id(),
            mode: match session.mode {
                arcade::Mode::Endless => Mode::Endless,
                arcade::Mode::Classic => Mode::Classic,
                arcade::Mode::Practice => Mode::Practice,
                arcade::Mode::Linked => Mode::Linked,
                arcade::Mode::Retry => Mode::Retry,
                arcade::Mode::Daily(_) => Mode::Daily,
            },
            day: if let arcade::Mode::Daily(day) = session.mode { Some(day.0) } else { None },
            offers_hints: session.offers_hints(),
            may_guide: session.may_guide(),
            clock: session.clock.into(),
            deal: session.deal.clone(),
            tier: Tier::of(board).map(Tier::number),
            grid: spelled(board.grid()),
            buffer: board.buffer(),
            daemons: daemons(game),
            path: pairs(game.path()),
            line_is_row: matches!(game.line(), Line::Row(_)),
            line,
            elapsed_ms: game.elapsed_ms(),
            limit_ms: game.limit_ms(),
            clock_runs: session.clock_runs(),
            outcome: game.outcome().map(|outcome| match outcome {
                rules::Outcome::Won => Outcome::Won,
                rules::Outcome::OutOfBuffer => Outcome::OutOfBuffer,
                rules::Outcome::DeadEnd => Outcome::DeadEnd,
                rules::Outcome::OutOfTime => Outcome::OutOfTime,
                _ => Outcome::GaveUp,
            }),
        }
    }
}

fn daemons(game: &Game) -> Vec<DaemonView> {
    let view = |(codes, progress): (Vec<String>, Progress)| {
        let (state, matched, slot) = match progress {
            Progress::Pending(matched) => {
                (DaemonState::Pending, matched, Some(game.path().len() - matched))
            }
            Progress::Uploaded(slot) => (DaemonState::Uploaded, codes.len(), Some(slot)),
            _ => (DaemonState::Failed, 0, None),
        };
        DaemonView { codes, state, matched, slot }
    };
    spelled(game.board().daemons()).into_iter().zip(game.progress()).map(view).collect()
}

impl Debrief {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        let board = game.board();
        // A board at the solver's work limit takes a second for each search, so few are made.
        let win = board.win_from(&[]);
        let par = win.as_ref().map(Vec::len);
        let best = win.unwrap_or_else(|| board.solve(Goal::Most).path().to_vec());
        let score = session.is_scored().then(|| game.score());
        Self {
            score: score.map(|score| ScoreView {
                daemons: score.daemons(),
                time: score.time(),
                par: score.par(),
                total: score.total(),
            }),
            par,
            best_path: pairs(if session.shows_best_path() { &best } else { &[] }),
            losing_pick: par.and_then(|_| game.losing_pick()),
            brag: Feat::of_board(session).map(|feat| Brag::of(feat, &board.id())),
        }
    }
}
