//! What an address asks for.

use picklock::link::{self, BoardTarget, LinkTarget, LockTarget, Target};
use picklock::player::Player;

use crate::boundary::Answer;

twin! { PageName of link::Page { Lock, Breach, Hunt, Progress } }
twin! { Shortcut of link::Shortcut { AnyLive, AnyPins, AnyHeist, Heist, Vault(code: String) } }

crossing! { views:
    /// What a game's page needs to know before it follows a link to one of its puzzles.
    pub struct GameLink {
        /// The day whose puzzle the page must get first, if the link is to a daily.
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

/// `None` unless the whole text is a lock's address. Any other text is left to `readLink`.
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
