//! Breach's requests: the ways to a board, and the moves on it.

use picklock::breach::{Cell, Tier};
use picklock::link::{BoardTarget, Link};
use picklock::play::arcade::{self, Arcade, Mode, Move};
use picklock::player::Player;

use super::breach_view::{BoardView, BreachScreen, pair};
use crate::boundary::{Answer, Failure};

twin! { Clock of arcade::Clock { Normal, Double, Off } }

crossing! { requests:
    pub struct BreachRequest {
        pub action: BreachAction,
        /// The player's setting, for any board that is dealt.
        pub clock: Clock,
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
        /// An address that `boardLink` has accepted as a board's.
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
        /// Only in a heist: goes on to its next board.
        Enter,
        /// Only in a heist: leaves a board that has ended, with its prizes.
        Leave,
        /// Only in a heist: uses a retry.
        Rewind,
        /// Only in a heist: uses a wildcard.
        Rewrite { cell: [usize; 2], code: String },
    }
}

impl BreachAction {
    /// `None` unless it is one of the moves that are the same in every mode.
    pub fn board_move(&self) -> Option<Move> {
        Some(match *self {
            Self::Pick { cell, elapsed_ms } => Move::Pick(cell_at(cell), elapsed_ms),
            Self::Sketch { ref plan, elapsed_ms } => {
                Move::Sketch(plan.iter().copied().map(cell_at).collect(), elapsed_ms)
            }
            Self::Run { elapsed_ms } => Move::Run(elapsed_ms),
            Self::Tick { elapsed_ms } => Move::Tick(elapsed_ms),
            Self::GiveUp => Move::GiveUp,
            _ => return None,
        })
    }
}

pub fn cell_at([row, column]: [usize; 2]) -> Cell {
    Cell::new(row, column)
}

pub fn play(player: &mut Player, request: BreachRequest) -> Answer<BreachScreen> {
    let (played, setting) = (request.action.board_move(), request.clock.into());
    // Reading the results again can take longer than a frame, so a move on the board skips it.
    if played.is_none() {
        player.refresh();
    }
    if request.is_embedded {
        player.keep_to_own_board();
    }
    let (seed, clock) = (player.moment().seed, player.progress().bests().clock(setting));
    let mut hint = None;
    match request.action {
        BreachAction::ContinueRun => player.play_arcade(|it| it.continue_run(seed, clock)),
        BreachAction::NewRun { tier } => {
            let tier = Tier::new(tier)?;
            player.play_arcade(|arcade| {
                arcade.new_run(tier);
                arcade.continue_run(seed, clock);
            });
        }
        BreachAction::StepDown => player.play_arcade(|arcade| {
            arcade.take_offer();
            arcade.continue_run(seed, clock);
        }),
        BreachAction::Deal { tier, is_practice } => {
            let mode = if is_practice { Mode::Practice } else { Mode::Classic };
            let tier = Tier::new(tier)?;
            player.play_arcade(|arcade| arcade.deal_aside(mode, tier, seed, clock));
        }
        BreachAction::Open(address) => {
            let link = player.link(&address).map_err(|_| Failure::bug("that is no board"))?;
            player.open_board(&link, setting)?;
        }
        BreachAction::OpenDaily => player.open_board(&Link::to(BoardTarget::Daily), setting)?,
        BreachAction::Retry => player.play_arcade(Arcade::retry),
        BreachAction::Undo => player.play_arcade(Arcade::undo),
        BreachAction::Hint => hint = player.play_arcade(Arcade::hint),
        _ => {}
    }
    let refusal = played.and_then(|played| player.play_arcade(|it| it.make(played)).err());
    let (arcade, progress) = (player.arcade().clone(), player.progress());
    let is_newcomer = progress.bests().is_newcomer();
    let mut screen = BreachScreen::of(&arcade, progress, refusal);
    screen.board = arcade.session().map(|session| BoardView::of(session, is_newcomer, progress));
    screen.hint = hint.map(pair);
    Ok(screen)
}

pub fn hand_over(player: &mut Player, (): ()) -> Answer<String> {
    Ok(player.hand_over_board())
}
