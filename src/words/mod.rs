//! What Picklock says, as whole sentences, and the catalogues that word them.

mod catalogue;
mod coach;
mod daily;
pub(crate) mod errors;
mod explanation;
pub mod heist;
mod import;
mod live;
mod live_game;
mod pack;
pub mod pins;
mod puzzle;
mod result;
mod review;
mod share;
mod verdict;

pub use self::catalogue::PAGE_WORDS;
pub use self::coach::{
    Advice, coach_board, coach_lock, coach_marks, coach_plan, needs_primer, rival_waits,
};
pub use self::daily::{daily_name, daily_title, duration, story};
pub use self::import::imported;
pub use self::live::{advice, advice_summary, assumed_symbols, assurance};
pub use self::live_game::{bests_summary, foul, live_headline, shape_name};
use self::live_game::{peg_grid, strict_mark};
pub use self::pack::pack_phrase;
pub use self::puzzle::{for_chat, sentence, unnumbered};
pub use self::result::{Comparison, result_summary};
pub use self::review::{hindsight, par, remark};
pub use self::share::Share;
pub use self::verdict::{
    can_be_won, conflict, no_code_fits, one_code_fits, search_cut_short, with_numbers,
};
