//! The first stage: text becomes tokens that mean the same in every language.

mod lexicon;
mod line;
pub mod spelling;
mod token;
mod tokens;
pub mod word;

pub use self::lexicon::LANGUAGES;
pub use self::line::Line;
pub use self::token::{Rewrite, Run, Token};
