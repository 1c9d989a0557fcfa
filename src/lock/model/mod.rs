//! Locks, codes, clues and facts: what they are, and what they mean.

pub mod alphabet;
pub mod clue;
pub mod code;
pub mod difficulty;
pub mod fact;
pub mod kind;
pub mod limits;
pub mod lock;
pub mod lock_kind;
pub mod named;
pub mod notes;
pub mod palette;
pub mod puzzle;
pub mod symbol;
pub mod walk;
