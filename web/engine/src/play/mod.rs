//! The module `play`: everything that must answer within a frame.

mod breach;
mod lock;
mod progress;
