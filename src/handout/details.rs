//! What a host says about the puzzles.

use std::ops::Range;

use super::Part;
use crate::breach::Board;
use crate::common::message::Message;
use crate::common::terms::Terms;
use crate::link::PublicUrl;

/// What goes with the puzzles. The default adds nothing to them.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// The title, and what holds in the game that a link opens.
    pub terms: Terms,
    /// A site that others can open. Without one there is no link or QR code.
    pub root: Option<PublicUrl>,
    /// Whether sheets and pictures go without the link's QR code.
    pub no_qr: bool,
    /// The real code, when every lock has an answer of its own and says what to add to it.
    pub padlock: Option<String>,
    /// One for each puzzle, or none. A hunt's go team by team, each in the order that it plays them.
    pub parts: Vec<Part>,
    /// Whether the puzzles are opened one after another, and so have one link a team.
    pub is_chain: bool,
    /// Whether the players also get a worked example.
    pub has_example: bool,
}

impl Details {
    /// The puzzles of the team that has the one at `index`.
    pub fn route(&self, index: usize) -> Range<usize> {
        let team = self.parts[index].team;
        let start = self.parts[..index].iter().rposition(|part| part.team != team);
        let own = self.parts[index..].iter().take_while(|part| part.team == team);
        start.map_or(0, |other| other + 1)..index + own.count()
    }

    /// In the players' language.
    pub(super) fn say(&self, message: Message) -> String {
        self.terms.language.say(&message)
    }

    pub(super) fn check_names(&self, board: &Board) -> Result<(), Message> {
        match (self.terms.names.len(), board.daemons().len()) {
            (names, daemons) if names > daemons => {
                Err(message!("handout-many-names", names = names, daemons = daemons))
            }
            _ => Ok(()),
        }
    }

    /// Its name, or else its number.
    pub(super) fn label(&self, daemon: usize) -> String {
        match self.terms.name(daemon) {
            "" => self.say(message!("paper-daemon", number = daemon + 1)),
            name => name.to_owned(),
        }
    }
}
