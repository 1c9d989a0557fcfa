//! What someone types: a code or an alphabet into a field, or a key while a lock is played.

pub(crate) mod code;
mod key;
mod names;

pub use self::code::{typed_alphabet, typed_code, typed_symbols};
pub use self::key::Key;
pub use self::names::{kind_of_code, named_symbols};
