//! Solving as a good player does, in few lines that can each be checked.
//!
//! A [`Rule`] is one idea, and a function of the notes alone. A `trail` applies rules for as long as
//! they add anything, and is then cut back to the lines that its goal rests on. Where no rule adds
//! anything, the `beam` search chooses a [`Question`], and `cases` refutes its wrong answers. The
//! `planner` puts all that together as a [`Proof`]. It knows the solution, and so which answers are
//! wrong, but no line of the proof relies on that.

mod beam;
mod cases;
#[cfg(test)]
mod example;
mod guesses;
mod numbers;
mod pairs;
mod pins;
mod places;
mod planner;
mod proof;
mod question;
mod repertoire;
mod rule;
mod trail;

pub(crate) use self::guesses::Pegs;
pub(crate) use self::numbers::Rest;
pub(crate) use self::pairs::Isolated;
pub(crate) use self::pins::{to_a_pin, to_every_pin};
pub(crate) use self::planner::{prove, prove_within};
pub(crate) use self::proof::{Case, Deduction, Inference, Proof, Split};
pub(crate) use self::question::Question;
pub(crate) use self::repertoire::Repertoire;
pub(crate) use self::rule::{Cited, Rule, Rules};
