//! The board in front of the player, and the standing of the endless run.

use picklock::breach::{self as rules, Cell, Line, PickError, Tier};
use picklock::json::board::{pairs, spelled};
use picklock::play::arcade::{self, Arcade, Session};
use picklock::play::open_cells;
use picklock::progress::Progress;
use picklock::support::ToMessage;
use picklock::words::{coach_board, coach_plan, rival_waits};

use super::breach::Clock;
use super::heist_view::HeistView;
use crate::Text;

twin! { Mode of arcade::Mode { Endless, Classic, Practice, Linked, Retry, Daily, Heist } }
twin! { Outcome of rules::Outcome { Won, OutOfBuffer, DeadEnd, OutOfTime, GaveUp } }

crossing! { views:
    pub struct BreachScreen {
        run: RunView,
        pub board: Option<BoardView>,
        pub heist: Option<HeistView>,
        is_newcomer: bool,
        /// Why a pick changed nothing.
        refusal: Option<Text>,
        /// The cell to pick next, in the answer to `hint`.
        pub hint: Option<[usize; 2]>,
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

    pub struct BoardView {
        id: String,
        mode: Mode,
        title: String,
        /// The date, if it is a daily board.
        day: Option<Text>,
        deal: Option<String>,
        tier: Option<u8>,
        grid: Vec<Vec<String>>,
        buffer: usize,
        daemons: Vec<DaemonView>,
        /// The picks that were made, followed by `planned` more that are only sketched. Every other
        /// field but `outcome` shows the board as it would be after all of them.
        path: Vec<[usize; 2]>,
        planned: usize,
        can_go_on: bool,
        /// The cells that may be picked next.
        open: Vec<[usize; 2]>,
        /// Whether the live line is a row. The line after it runs the other way.
        line_is_row: bool,
        line: usize,
        clock: Clock,
        elapsed_ms: u32,
        limit_ms: Option<u32>,
        clock_runs: bool,
        awaits_reveal: bool,
        offers_hints: bool,
        advice: AdviceView,
        /// Says that a friend has sent a result to beat.
        rival_notice: Option<Text>,
        /// Whether the player has a first result to set beside the friend's.
        can_compare: bool,
        outcome: Option<Outcome>,
    }

    pub struct AdviceView {
        text: Text,
        is_warning: bool,
        ring: Option<[usize; 2]>,
        /// Picks to act out for a newcomer.
        lesson: Vec<[usize; 2]>,
    }

    pub struct DaemonView {
        name: String,
        codes: Vec<String>,
        state: DaemonState,
        matched: usize,
        /// The buffer slot that its first code lines up with; `null` once it has failed.
        slot: Option<usize>,
    }

    pub enum DaemonState { Pending, Uploaded, Failed }
}

pub fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}

impl BreachScreen {
    /// With no board in front yet.
    pub fn of(arcade: &Arcade, progress: &Progress, refusal: Option<PickError>) -> Self {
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
            board: None,
            heist: None,
            is_newcomer: progress.is_new_to_breach(),
            refusal: refusal.filter(|&it| it != PickError::Over).map(|it| it.message().into()),
            hint: None,
        }
    }
}

impl BoardView {
    pub fn of(session: &Session, is_newcomer: bool, progress: &Progress) -> Self {
        let (game, board) = (&session.planned(), session.game().board());
        let planned = game.path().len() - session.game().path().len();
        let (Line::Row(line) | Line::Column(line)) = game.line();
        let id = board.id();
        let advice = if planned > 0 { coach_plan(game) } else { coach_board(session, is_newcomer) };
        let is_won_before = || progress.board_result(session).is_some_and(|result| result.solved);
        Self {
            mode: session.mode.into(),
            title: session.terms.title.clone(),
            day: session.day.map(|day| day.name().into()),
            deal: session.deal.map(|deal| deal.to_string()),
            tier: session.tier().map(Tier::number),
            grid: spelled(board.grid()),
            buffer: board.buffer(),
            daemons: daemons(session, game),
            path: pairs(game.path()),
            planned,
            can_go_on: game.outcome().is_none(),
            open: pairs(&open_cells(game)),
            line_is_row: matches!(game.line(), Line::Row(_)),
            line,
            clock: session.timing.clock.into(),
            elapsed_ms: game.elapsed_ms(),
            limit_ms: game.limit_ms(),
            clock_runs: session.clock_runs(),
            awaits_reveal: session.awaits_reveal(),
            offers_hints: session.offers_hints(),
            advice: AdviceView {
                text: advice.text.into(),
                is_warning: advice.is_warning,
                ring: advice.ring.map(pair),
                lesson: pairs(&advice.lesson),
            },
            rival_notice: progress
                .rival(&id)
                .filter(|_| session.is_scored())
                .map(|_| rival_waits().into()),
            can_compare: progress.can_compare(&id),
            outcome: match session.game().outcome() {
                _ if session.is_forgotten && is_won_before() => Some(Outcome::Won),
                outcome => outcome.map(Into::into),
            },
            id,
        }
    }
}

fn daemons(session: &Session, game: &rules::Game) -> Vec<DaemonView> {
    let view = |(index, (codes, progress)): (usize, (Vec<String>, rules::Progress))| {
        let (state, matched, slot) = match progress {
            rules::Progress::Pending(matched) => {
                (DaemonState::Pending, matched, Some(game.path().len() - matched))
            }
            rules::Progress::Uploaded(slot) => (DaemonState::Uploaded, codes.len(), Some(slot)),
            _ => (DaemonState::Failed, 0, None),
        };
        DaemonView { name: session.terms.name(index).to_owned(), codes, state, matched, slot }
    };
    spelled(game.board().daemons()).into_iter().zip(game.progress()).enumerate().map(view).collect()
}
