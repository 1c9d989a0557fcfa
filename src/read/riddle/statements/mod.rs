//! The third stage: sentences about the code. One counts only if a production of `grammar.txt`
//! accounts for every word of it.

mod chart;
mod meaning;
pub mod simplify;
mod term;
mod values;

pub use self::chart::{Parsed, parse};
pub use self::meaning::Context;
pub use self::term::Term;
