//! The module `tools`: work that can take long, and so runs in a worker.

mod board;
mod handout;
mod lock;
mod make;
mod pasted;
mod profile;
mod riddle;
