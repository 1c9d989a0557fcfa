//! All that the Breach page draws: the lobby, the board, and the look back at it.

use picklock::breach::internal::shortest_win;
use picklock::breach::internal::tier_summary;
use picklock::breach::{self as rules, Cell, Goal, Line, PickError, Tier};
use picklock::heist::Code;
use picklock::json::board::{pairs, spelled};
use picklock::play::arcade::{self, Arcade, Session};
use picklock::play::open_cells;
use picklock::player::{Player, UnderWay};
use picklock::progress::{Daily, Progress};
use picklock::support::ToMessage;
use picklock::words::{coach_board, coach_plan, heist, result_summary, rival_waits};

use super::breach::Clock;
use super::heist_view::{HeistLevel, HeistView};
use crate::Text;
use crate::boundary::{Answer, Failure};

twin! { Mode of arcade::Mode { Endless, Classic, Practice, Linked, Retry, Daily, Heist } }
twin! { Outcome of rules::Outcome { Won, OutOfBuffer, DeadEnd, OutOfTime, GaveUp } }

crossing! { views:
    pub struct BreachScreen {
        run: RunView,
        board: Option<BoardView>,
        heist: Option<HeistView>,
        is_newcomer: bool,
        /// Why a pick changed nothing.
        refusal: Option<Text>,
        /// The pick that was asked for.
        hint: Option<[usize; 2]>,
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
        /// Of a daily board.
        day: Option<Text>,
        deal: Option<String>,
        tier: Option<u8>,
        grid: Vec<Vec<String>>,
        buffer: usize,
        daemons: Vec<DaemonView>,
        /// The picks that were made, and then the last `planned`. All else is as it would be after
        /// those, but for the outcome.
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
        /// Word that a friend's result is waiting.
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

    #[derive(Default)]
    pub struct Debrief {
        /// `null` for a board that is played for no points.
        score: Option<ScoreView>,
        /// `null` for a board that cannot be won.
        par: Option<usize>,
        /// Empty if it is not to be shown.
        best_path: Vec<[usize; 2]>,
        losing_pick: Option<usize>,
        /// All that is known of a board whose picks were not kept.
        recollection: Option<Text>,
        daily_streak: u32,
        has_rival: bool,
    }

    pub struct ScoreView {
        daemons: u32,
        time: u32,
        par: u32,
        total: u32,
    }

    pub struct LobbyView {
        tiers: Vec<TierView>,
        best_score: u32,
        best_streak: u32,
        best_tier: u8,
        today: Text,
        is_daily_played: bool,
        daily_streak: u32,
        heists: Vec<HeistLevel>,
        /// Its code.
        weekly_heist: String,
        /// Its code, and its name.
        heist_under_way: Option<(String, Text)>,
        is_weekly_played: bool,
    }

    pub struct TierView {
        summary: Text,
        seconds: u32,
    }
}

/// The board in front of the player.
pub struct Front<'a> {
    pub session: &'a Session,
    pub is_newcomer: bool,
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}

impl BreachScreen {
    pub fn of(
        arcade: &Arcade,
        front: Option<Front<'_>>,
        progress: &Progress,
        refusal: Option<PickError>,
        hint: Option<Cell>,
    ) -> Self {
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
            board: front.map(|front| BoardView::of(front, progress)),
            heist: None,
            is_newcomer: progress.is_new_to_breach(),
            refusal: refusal.filter(|&it| it != PickError::Over).map(|it| it.message().into()),
            hint: hint.map(pair),
        }
    }

    pub fn with_heist(self, heist: HeistView) -> Self {
        Self { heist: Some(heist), ..self }
    }
}

impl BoardView {
    fn of(Front { session, is_newcomer }: Front<'_>, progress: &Progress) -> Self {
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

/// Apart from the board's own view, since it solves the board. A heist's boards keep their secrets
/// until it is over.
pub fn debrief(player: &mut Player, heist: Option<String>) -> Answer<Debrief> {
    if heist.is_some() {
        return Ok(Debrief::default());
    }
    let session = player.arcade().session().cloned().ok_or_else(|| Failure::bug("no board"))?;
    let (today, game, board) = (player.moment().today, session.game(), session.game().board());
    let progress = player.progress();
    // A board at the solver's work limit takes a second for each search, so few are made.
    let win = shortest_win(board);
    let par = win.as_ref().map(Vec::len);
    let best = win.unwrap_or_else(|| board.solve(Goal::Most).path().to_vec());
    let score = (session.is_scored() && !session.is_forgotten).then(|| game.score());
    Ok(Debrief {
        score: score.map(|score| ScoreView {
            daemons: score.daemons(),
            time: score.time(),
            par: score.par(),
            total: score.total(),
        }),
        par,
        best_path: pairs(if session.terms.no_hints { &[] } else { &best }),
        losing_pick: par.and_then(|_| session.losing_pick()),
        recollection: progress
            .board_result(&session)
            .filter(|_| session.is_forgotten)
            .map(|result| result_summary(result).into()),
        daily_streak: progress.streak(today).current,
        has_rival: progress.rival(&board.id()).is_some(),
    })
}

pub fn lobby(player: &mut Player, (): ()) -> Answer<LobbyView> {
    let heist_under_way = player.under_way().iter().find_map(|game| match game {
        UnderWay::Heist(_, heist) if !game.is_second_attempt() => Some(heist.job().code),
        _ => None,
    });
    let (today, progress) = (player.moment().today, player.progress());
    let tier = |tier: Tier| TierView {
        summary: tier_summary(tier).into(),
        seconds: tier.time_limit_ms() / 1000,
    };
    Ok(LobbyView {
        tiers: Tier::all().map(tier).collect(),
        best_score: progress.bests().score,
        best_streak: progress.bests().streak,
        best_tier: progress.bests().tier().number(),
        today: today.name().into(),
        is_daily_played: progress.daily_result(Daily::Board(today)).is_some(),
        daily_streak: progress.streak(today).current,
        heists: HeistLevel::all(progress),
        weekly_heist: Code::of_week(today).to_string(),
        heist_under_way: heist_under_way
            .map(|code| (code.to_string(), heist::name(code, today).into())),
        is_weekly_played: progress.heist_result(Code::of_week(today)).is_some(),
    })
}
