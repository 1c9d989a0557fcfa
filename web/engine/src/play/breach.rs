//! Breach's requests: the ways to a board, and the moves on it.

use std::mem::take;

use picklock::breach::arcade::{self, Arcade, Mode};
use picklock::breach::{Cell, Tier};
use picklock::heist::{Heist, Rewrite};
use picklock::link::{Link, Target};

use super::breach_view::{BreachScreen, Front};
use super::heist_view::HeistView;
use super::saves::ARCADE;
use super::{Page, heist};
use crate::boundary::{Answer, Failure};

twin! { Clock of arcade::Clock { Normal, Double, Off } }

crossing! { requests:
    pub struct BreachRequest {
        action: BreachAction,
        /// The player's setting, for any board that is dealt.
        clock: Clock,
        /// The code of the heist that it is about, if it is about one.
        heist: Option<String>,
        /// Picks that are only planned. The answer shows the board as it would be after them.
        plan: Option<Vec<[usize; 2]>>,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum BreachAction {
        /// Changes nothing, and takes in what other tabs have done.
        Look,
        ContinueRun,
        NewRun { tier: u8 },
        /// Takes the lower tier on offer.
        StepDown,
        Deal { tier: u8, is_practice: bool },
        /// Text with a link to a board in it.
        Open(String),
        OpenDaily,
        Retry,
        Pick { cell: [usize; 2], elapsed_ms: u32 },
        Tick { elapsed_ms: u32 },
        GiveUp,
        Undo,
        Hint,
        /// Makes the planned picks.
        Run { elapsed_ms: u32 },
        /// These four are a heist's.
        Enter,
        Leave,
        Rewind,
        Rewrite { cell: [usize; 2], code: String },
    }
}

/// All of Breach, with what other tabs have done to it.
pub fn arcade(page: &mut Page) -> &mut Arcade {
    if page.saves.is_overtaken(ARCADE) {
        page.arcade = page.saves.load(ARCADE, Arcade::load);
    }
    page.arcade.get_or_insert_default()
}

pub fn keep(page: &mut Page, arcade: Arcade) {
    page.saves.store(ARCADE, Some(arcade.save()));
    page.arcade = Some(arcade);
}

pub fn play(
    page: &mut Page,
    BreachRequest { action, clock: setting, heist, plan }: BreachRequest,
) -> Answer<BreachScreen> {
    if !matches!(action, BreachAction::Pick { .. } | BreachAction::Tick { .. }) {
        page.saves.refresh();
    }
    let mut plan: Vec<_> =
        plan.into_iter().flatten().map(|[row, column]| Cell::new(row, column)).collect();
    if let Some(code) = heist {
        return play_heist(page, &code, action, setting.into(), plan);
    }
    let before = arcade(page).clone();
    let (mut arcade, seed, when) = (before.clone(), page.moment.seed, page.when());
    let clock = page.saves.progress().bests().clock(setting.into());
    let mut follow = |arcade: &mut Arcade, link: Link| {
        link.flaws.iter().for_each(|flaw| page.saves.tell(flaw));
        page.saves.record(|progress| link.follow_to_board(arcade, progress, setting.into(), when))
    };
    let (mut refusal, mut hint) = (None, None);
    match action {
        BreachAction::Look => {}
        BreachAction::ContinueRun => arcade.continue_run(seed, clock),
        BreachAction::NewRun { tier } => {
            arcade.new_run(Tier::new(tier)?);
            arcade.continue_run(seed, clock);
        }
        BreachAction::StepDown => {
            arcade.take_offer();
            arcade.continue_run(seed, clock);
        }
        BreachAction::Deal { tier, is_practice } => {
            let mode = if is_practice { Mode::Practice } else { Mode::Classic };
            arcade.deal_aside(mode, Tier::new(tier)?, seed, clock);
        }
        BreachAction::Open(text) => follow(&mut arcade, Link::find(&text)?)?,
        BreachAction::OpenDaily => follow(&mut arcade, Link::to(Target::DailyBoard))?,
        BreachAction::Retry => arcade.retry(),
        BreachAction::Pick { cell: [row, column], elapsed_ms } => {
            refusal = arcade.pick(Cell::new(row, column), elapsed_ms).err();
        }
        BreachAction::Tick { elapsed_ms } => arcade.tick_over(&plan, elapsed_ms),
        BreachAction::GiveUp => arcade.give_up(),
        BreachAction::Undo => arcade.undo(),
        BreachAction::Hint => hint = arcade.hint(),
        BreachAction::Run { elapsed_ms } => {
            refusal = arcade.run_plan(&take(&mut plan), elapsed_ms).err();
        }
        BreachAction::Enter
        | BreachAction::Leave
        | BreachAction::Rewind
        | BreachAction::Rewrite { .. } => {
            return Err(Failure::bug("there is no heist"));
        }
    }
    if !plan.is_empty() {
        arcade.begin_plan();
    }
    if arcade != before {
        if arcade.session().is_some_and(|session| session.game().outcome().is_some()) {
            page.saves.record(|progress| progress.record_breach(&arcade));
        }
        keep(page, arcade.clone());
    }
    let progress = page.saves.progress();
    let front = arcade.session().map(|it| Front {
        session: it,
        plan: &plan,
        is_newcomer: progress.bests().is_newcomer(),
    });
    Ok(BreachScreen::of(&arcade, front, progress, refusal, hint))
}

/// A move that does not apply changes nothing, as when another tab has made it first.
fn play_heist(
    page: &mut Page,
    code: &str,
    action: BreachAction,
    setting: arcade::Clock,
    mut plan: Vec<Cell>,
) -> Answer<BreachScreen> {
    let (arcade, today) = (arcade(page).clone(), page.today());
    let Some(before) = heist::stored(page, code.parse()?) else {
        return Ok(BreachScreen::of(&arcade, None, page.saves.progress(), None, None));
    };
    let (mut heist, mut refusal) = (before.clone(), None);
    let is_new = page.saves.progress().is_new_to_breach();
    let is_newcomer = |heist: &Heist| is_new && heist.boards_done() == 0;
    let clock = |heist: &Heist| if is_newcomer(heist) { arcade::Clock::Off } else { setting };
    match (action, heist.session_mut()) {
        (BreachAction::Pick { cell: [row, column], elapsed_ms }, Some(session)) => {
            refusal = session.pick(Cell::new(row, column), elapsed_ms).err();
        }
        (BreachAction::Run { elapsed_ms }, Some(session)) => {
            refusal = session.run(&take(&mut plan), elapsed_ms).err();
        }
        (BreachAction::Tick { elapsed_ms }, Some(session)) => session.tick_over(&plan, elapsed_ms),
        (BreachAction::GiveUp, Some(session)) => session.give_up(),
        (BreachAction::Enter, _) => _ = heist.enter(clock(&before)),
        (BreachAction::Leave, _) => _ = heist.leave(),
        (BreachAction::Rewind, _) => _ = heist.rewind(),
        (BreachAction::Rewrite { cell: [row, column], code }, _) => {
            Rewrite::new(Cell::new(row, column), code.parse()?).and_then(|it| heist.rewrite(it));
        }
        _ => {}
    }
    if heist != before {
        heist::keep(page, &heist);
    }
    let progress = page.saves.progress();
    let front = heist.session().map(|session| Front {
        session,
        plan: &plan,
        is_newcomer: is_newcomer(&heist),
    });
    let screen = BreachScreen::of(&arcade, front, progress, refusal, None);
    Ok(screen.with_heist(HeistView::of(&heist, clock(&heist), progress, today)))
}
