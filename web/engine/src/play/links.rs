//! What an address asks for.

use picklock::link::{self, BoardTarget, LinkTarget, LockTarget, Target};
use picklock::player::Player;

use crate::boundary::Answer;

twin! { PageName of link::Page { Lock, Breach, Hunt, Progress } }
twin! { Shortcut of link::Shortcut { AnyLive, AnyPins, AnyHeist, Heist, Vault(code: String) } }

crossing! { views:
    /// A link to a puzzle of the game that has asked.
    pub struct GameLink {
        /// The day whose puzzle must be had before the link can be followed.
        day: Option<u16>,
        /// Whether it names its puzzle, and so opens the same one tomorrow.
        is_lasting: bool,
        /// Whether it brings a friend's result.
        has_result: bool,
    }

    pub struct LinkView {
        page: PageName,
        /// From the site's root.
        address: String,
        is_heist: bool,
        has_result: bool,
    }
}

/// Takes what follows the `#`.
pub fn shortcut(_: &mut Player, fragment: String) -> Answer<Option<Shortcut>> {
    Ok(link::Shortcut::read(&fragment).map(Into::into))
}

/// `None` unless the text is just the address of a lock. `readLink` then tells what it has.
pub fn to_lock(player: &mut Player, text: String) -> Answer<Option<GameLink>> {
    Ok(to_game::<LockTarget>(player, &text))
}

pub fn to_board(player: &mut Player, text: String) -> Answer<Option<GameLink>> {
    Ok(to_game::<BoardTarget>(player, &text))
}

fn to_game<T: LinkTarget>(player: &mut Player, text: &str) -> Option<GameLink> {
    let link = player.link::<T>(text).ok()?;
    Some(GameLink {
        day: link.day_out(player.moment().today).map(|day| day.0),
        is_lasting: !link.target.is_daily(),
        has_result: link.result.is_some(),
    })
}

pub fn read(player: &mut Player, text: String) -> Answer<LinkView> {
    let link = player.find_link(&text)?;
    Ok(LinkView {
        page: link.target.page().into(),
        address: link.to_string(),
        is_heist: matches!(link.target, Target::Heist(_)),
        has_result: link.result.is_some(),
    })
}
