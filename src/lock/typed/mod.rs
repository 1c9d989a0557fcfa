//! What someone types: a code or an alphabet into a field, or a key while a lock is played.

pub mod code;
pub mod key;
