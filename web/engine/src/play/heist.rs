//! The Heist's requests.

use picklock::heist::{Code, Heist, Level, Wildcard};
use picklock::player::Player;
use picklock::words::Share;

use super::breach::{BreachAction, BreachRequest, cell_at};
use super::breach_view::{BoardView, BreachScreen};
use super::heist_view::HeistView;
use super::lock_view::LockScreen;
use super::sharing::{self, Sharing};
use crate::boundary::{Answer, Failure};

crossing! { requests:
    pub struct WantedHeist {
        address: String,
        /// The save that `makeHeist` gave for that address, if it had to be asked.
        made: Option<String>,
    }
}

/// Gives the code of a new heist at this level.
pub fn draw(player: &mut Player, level: u8) -> Answer<String> {
    let level = Level::new(level).ok_or_else(|| Failure::bug("no such level"))?;
    Ok(Code::new(level, player.moment().seed).to_string())
}

/// Gives the heist's code, or `None` if the worker has to make the heist first.
pub fn open(player: &mut Player, wanted: WantedHeist) -> Answer<Option<String>> {
    let made = wanted.made.as_deref().map(Heist::load).transpose()?;
    Ok(player.open_heist(&wanted.address, made)?.map(|code| code.to_string()))
}

/// A move that does not apply changes nothing, as when another tab has made it first.
pub fn play(player: &mut Player, (code, request): (String, BreachRequest)) -> Answer<BreachScreen> {
    let (code, played) = (code.parse()?, request.action.board_move());
    if played.is_none() {
        player.refresh();
    }
    let (setting, today) = (request.clock.into(), player.moment().today);
    let mut refusal = None;
    let heist = match request.action {
        BreachAction::Enter => {
            let clock =
                player.heist(code).map(|it| player.progress().heist_clock(&it, setting, today));
            player.play_heist(code, |heist| _ = heist.enter(clock.unwrap_or(setting)))
        }
        BreachAction::Leave => player.play_heist(code, |heist| _ = heist.leave()),
        BreachAction::Rewind => player.play_heist(code, |heist| _ = heist.retry()),
        BreachAction::Rewrite { cell, code: written } => {
            let wildcard = Wildcard::new(cell_at(cell), written.parse()?);
            player.play_heist(code, |heist| _ = wildcard.and_then(|it| heist.use_wildcard(it)))
        }
        _ => player.play_heist(code, |heist| {
            refusal =
                heist.session_mut().zip(played).and_then(|(it, played)| it.make(played).err());
        }),
    };
    let (arcade, progress) = (player.arcade().clone(), player.progress());
    let mut screen = BreachScreen::of(&arcade, progress, refusal);
    if let Some(heist) = heist {
        let is_newcomer = progress.is_first_board(&heist);
        screen.board = heist.session().map(|session| BoardView::of(session, is_newcomer, progress));
        screen.heist = Some(HeistView::of(&heist, setting, progress, today));
    }
    Ok(screen)
}

/// Takes the heist's code.
pub fn open_vault(player: &mut Player, code: String) -> Answer<LockScreen> {
    player.open_vault(code.parse()?)?;
    LockScreen::of(player, None)
}

pub fn share(player: &mut Player, code: String) -> Answer<Sharing> {
    let code: Code = code.parse()?;
    let own = player.progress().heist_result(code).ok_or_else(sharing::unfinished)?;
    Ok(sharing::of(player, Share::of_heist(code, own), own, &code.to_string()))
}
