//! The first stage: text becomes one stream of tokens that mean the same in every language.

mod lexicon;
mod spelling;
mod table;
mod token;
mod tokens;
mod word;

pub use self::spelling::Cleaned;
pub use self::table::{Slot, Table, look_up};
pub use self::token::{Run, Token};
pub use self::tokens::tokens;
pub use self::word::Word::*;
pub use self::word::*;
