//! Locks and clues as messages, in no language yet. Their sentences are in `clues.ftl`.

mod clue;
mod formula;
mod guide;
mod lock;
mod objection;
mod relation;
mod signs;
mod spelled_out;
mod symbols;

pub(crate) use self::clue::gist;
pub use self::clue::{brief, claim, on_card, sentence};
pub use self::guide::{GUIDE, Lesson, ideas_among, title};
pub use self::lock::{condition, heading, lock_summary, puzzle_summary};
pub(crate) use self::objection::{observed, rules_out};
pub use self::symbols::{alphabet_summary, noun, spell_wheels};
pub(crate) use self::symbols::{number, ordinal, ordinals};
