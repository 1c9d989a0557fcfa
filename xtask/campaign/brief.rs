//! The terms in which the campaign is planned.

use picklock::lock::{Kind, Technique};

pub struct Plan {
    pub name: &'static str,
    pub about: &'static str,
    pub look: &'static str,
    pub alphabet: &'static str,
    /// The kinds of clue that any of its locks may have.
    pub kinds: &'static [Kind],
    /// Whether the player has been taught to suppose.
    pub may_suppose: bool,
    /// The last is the master lock.
    pub locks: [(&'static str, Place); 8],
}

pub enum Place {
    /// These two by id, since players have results for them.
    Tutorial(&'static str),
    Given(&'static str),
    Live {
        wheels: u8,
        alphabet: &'static str,
        may_repeat: bool,
    },
    Made(Brief),
}

pub struct Brief {
    pub wheels: usize,
    pub effort: usize,
    pub ideas: &'static [Idea],
}

/// Something that a lock must have.
#[derive(PartialEq)]
pub enum Idea {
    Uses(Technique),
    /// A clue of this kind. Each of these asks for one clue that is no guess.
    Says(Kind),
    /// A symbol twice in the code.
    Repeats,
}

impl Idea {
    pub fn kind(&self) -> Option<Kind> {
        if let Self::Says(kind) = *self { Some(kind) } else { None }
    }
}

pub const fn made(wheels: usize, effort: usize, ideas: &'static [Idea]) -> Place {
    Place::Made(Brief { wheels, effort, ideas })
}

pub const fn live(wheels: u8, alphabet: &'static str, may_repeat: bool) -> Place {
    Place::Live { wheels, alphabet, may_repeat }
}
