//! Breach's requests: the ways to a board, and the moves on it.

use picklock::breach::arcade::{self, Arcade, Mode};
use picklock::breach::{Cell, Tier};
use picklock::link::{Link, Target};

use super::Page;
use super::breach_view::BreachScreen;
use super::saves::ARCADE;
use crate::boundary::Answer;

twin! { Clock of arcade::Clock { Normal, Double, Off } }

crossing! { requests:
    pub struct BreachRequest {
        action: BreachAction,
        /// The player's setting, for any board that is dealt.
        clock: Clock,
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
    BreachRequest { action, clock: setting }: BreachRequest,
) -> Answer<BreachScreen> {
    if !matches!(action, BreachAction::Pick { .. } | BreachAction::Tick { .. }) {
        page.saves.refresh();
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
        BreachAction::Tick { elapsed_ms } => arcade.tick(elapsed_ms),
        BreachAction::GiveUp => arcade.give_up(),
        BreachAction::Undo => arcade.undo(),
        BreachAction::Hint => hint = arcade.hint(),
    }
    if arcade != before {
        if arcade.session().is_some_and(|session| session.game().outcome().is_some()) {
            page.saves.record(|progress| progress.record_breach(&arcade));
        }
        keep(page, arcade.clone());
    }
    Ok(BreachScreen::of(&arcade, page.saves.progress(), refusal, hint))
}
