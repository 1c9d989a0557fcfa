//! Mending a riddle by hand, where the reader has left a piece unread or a clue is to be changed.

mod recognised;
mod said;
mod statement;
mod worksheet;

pub use self::said::keys_so_far;
pub use self::statement::{Key, Sign, Statement};
pub use self::worksheet::{Change, Entry, Origin, Row, Worksheet};
