//! The engine as the pages use it: JSON in and JSON out, with no browser.

mod breach;
mod doors;
mod heist;
mod lock;
mod returning;
mod support;
mod tools;
mod transfer;
