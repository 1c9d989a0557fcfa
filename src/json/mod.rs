//! The JSON that the command line prints. Fields are only ever added.

pub mod board;
pub mod lock;
