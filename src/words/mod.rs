//! What Picklock says, as whole sentences. A printed clue is read back by comparing it with these,
//! so rewording one changes what the riddle reader knows as our own.

pub(crate) mod arithmetic;
mod catalogue;
mod clue;
mod coach;
mod daily;
pub(crate) mod english;
mod errors;
pub(crate) mod formula;
mod guide;
pub mod heist;
mod import;
mod keys;
pub(crate) mod language;
mod live;
mod live_game;
mod objection;
mod puzzle;
mod relation;
mod result;
mod review;
mod share;
mod spelled_out;
mod verdict;

pub use self::clue::{Wording, kind_label, sentence};
pub use self::coach::{
    Advice, coach_board, coach_lock, coach_marks, coach_plan, needs_primer, rival_waits,
};
pub use self::daily::{daily_name, daily_title, duration, story};
pub use self::english::{figure, grouped, list, numbered, numbers};
pub use self::guide::{GUIDE, Lesson, ideas_among, title};
pub use self::import::imported;
pub use self::keys::{key_words, keys_so_far};
pub(crate) use self::live::nothing_follows;
pub use self::live::{advice, advice_summary, assumed_symbols, assurance};
use self::live_game::peg_grid;
pub use self::live_game::{bests_summary, foul, live_headline, shape_name};
pub(crate) use self::objection::{observed, rules_out, scores_otherwise};
pub use self::puzzle::{
    COLOURS, alphabet_summary, condition, for_chat, lock_summary, noun, spell_wheels, tier_summary,
    unnumbered,
};
pub use self::result::{Comparison, result_summary};
pub use self::review::{hindsight, par, remark};
pub use self::share::Share;
pub use self::verdict::{SEARCH_CUT_SHORT, can_be_won, conflict, one_code_fits};
use crate::common::language::Language;
