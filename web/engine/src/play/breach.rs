//! Breach's requests: the ways to a board, and the moves on it.

use picklock::breach::{Cell, PickError, Tier};
use picklock::heist::Rewrite;
use picklock::link::{Link, Target};
use picklock::play::arcade::{self, Arcade, Mode, Session};
use picklock::saves::ARCADE;

use super::breach_view::{BreachScreen, Front};
use super::heist_view::HeistView;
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
        /// An embed keeps to its own board, whatever the others on its host's page put in front.
        #[serde(default)]
        is_embedded: bool,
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
        /// Plans these picks, in place of any before. The board shows as it would be after them.
        Sketch { plan: Vec<[usize; 2]>, elapsed_ms: u32 },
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
    if page.saves.is_overtaken(ARCADE.key) {
        page.arcade = page.saves.load(ARCADE.key, Arcade::load);
    }
    page.arcade.get_or_insert_default()
}

pub fn keep(page: &mut Page, arcade: Arcade) {
    page.saves.store(ARCADE.key, Some(arcade.save()));
    page.arcade = Some(arcade);
}

pub fn play(
    page: &mut Page,
    BreachRequest { action, clock: setting, heist, is_embedded }: BreachRequest,
) -> Answer<BreachScreen> {
    if !matches!(action, BreachAction::Pick { .. } | BreachAction::Tick { .. }) {
        page.saves.refresh();
    }
    if let Some(code) = heist {
        return play_heist(page, &code, action, setting.into());
    }
    let shown = page.arcade.as_ref().and_then(Arcade::session).filter(|_| is_embedded).cloned();
    if let Some(shown) = shown {
        arcade(page).keep_in_front(shown);
    }
    let before = arcade(page).clone();
    let (mut arcade, seed, when) = (before.clone(), page.moment.seed, page.when());
    let clock = page.saves.progress().bests().clock(setting.into());
    let follow = |page: &mut Page, arcade: &mut Arcade, link: Link| {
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
        BreachAction::Open(text) => {
            page.link(&text).and_then(|it| Ok(follow(page, &mut arcade, it)?))?
        }
        BreachAction::OpenDaily => follow(page, &mut arcade, Link::to(Target::DailyBoard))?,
        BreachAction::Retry => arcade.retry(),
        BreachAction::Undo => arcade.undo(),
        BreachAction::Hint => hint = arcade.hint(),
        BreachAction::Enter
        | BreachAction::Leave
        | BreachAction::Rewind
        | BreachAction::Rewrite { .. } => {
            return Err(Failure::bug("there is no heist"));
        }
        action => refusal = arcade.play(|it| play_on(it, action)).and_then(Result::err),
    }
    if arcade != before {
        if arcade.session().is_some_and(|session| session.game().outcome().is_some()) {
            page.saves.record(|progress| progress.record_breach(&arcade));
        }
        keep(page, arcade.clone());
    }
    let progress = page.saves.progress();
    let is_newcomer = progress.bests().is_newcomer();
    let front = arcade.session().map(|session| Front { session, is_newcomer });
    Ok(BreachScreen::of(&arcade, front, progress, refusal, hint))
}

/// The moves that are the same in every mode.
fn play_on(session: &mut Session, action: BreachAction) -> Result<(), PickError> {
    match action {
        BreachAction::Pick { cell, elapsed_ms } => return session.pick(cell_at(cell), elapsed_ms),
        BreachAction::Run { elapsed_ms } => return session.run_plan(elapsed_ms),
        BreachAction::Sketch { plan, elapsed_ms } => {
            session.tick(elapsed_ms);
            return session.sketch(&Vec::from_iter(plan.into_iter().map(cell_at)));
        }
        BreachAction::Tick { elapsed_ms } => session.tick(elapsed_ms),
        BreachAction::GiveUp => session.give_up(),
        _ => {}
    }
    Ok(())
}

fn cell_at([row, column]: [usize; 2]) -> Cell {
    Cell::new(row, column)
}

/// A move that does not apply changes nothing, as when another tab has made it first.
fn play_heist(
    page: &mut Page,
    code: &str,
    action: BreachAction,
    setting: arcade::Clock,
) -> Answer<BreachScreen> {
    let (arcade, today) = (arcade(page).clone(), page.today());
    let Some(before) = heist::stored(page, code.parse()?) else {
        return Ok(BreachScreen::of(&arcade, None, page.saves.progress(), None, None));
    };
    let (mut heist, mut refusal) = (before.clone(), None);
    match action {
        BreachAction::Enter => {
            heist.enter(page.saves.progress().heist_clock(&before, setting, today));
        }
        BreachAction::Leave => _ = heist.leave(),
        BreachAction::Rewind => _ = heist.rewind(),
        BreachAction::Rewrite { cell, code } => {
            Rewrite::new(cell_at(cell), code.parse()?).and_then(|it| heist.rewrite(it));
        }
        action => refusal = heist.session_mut().and_then(|it| play_on(it, action).err()),
    }
    if heist != before {
        heist::keep(page, &heist);
    }
    let progress = page.saves.progress();
    let is_newcomer = progress.is_first_board(&heist);
    let front = heist.session().map(|session| Front { session, is_newcomer });
    let screen = BreachScreen::of(&arcade, front, progress, refusal, None);
    let clock = progress.heist_clock(&heist, setting, today);
    Ok(screen.with_heist(HeistView::of(&heist, clock, progress, today)))
}
