//! The Heist: five boards of Breach, and then a vault whose clues have to be stolen from them.
//!
//! A [`Code`] names a [`Job`], which is made only once a [`Route`] is found that leaves the vault
//! one code. A [`Heist`] is a job being played, and a [`Review`] holds it against that route.

mod code;
mod job;
mod kit;
mod level;
mod make;
mod play;
mod review;
mod route;

pub use self::code::{Code, Edition};
pub use self::job::{Job, Stage, Wildcard};
pub use self::kit::{Kit, Prize, Tool};
pub use self::level::Level;
pub(crate) use self::play::Go;
pub use self::play::Heist;
pub use self::review::{Review, Slip};
pub use self::route::{Route, Way};
