//! The third stage: what a run of tokens says, as a verdict on a guess or as a rule about the code.

mod conditional;
mod general;
mod having;
mod naming;
mod operand;
mod predicate;
pub mod rule;
pub mod simplify;
mod statement;
mod subject;
mod tally;
pub mod verdict;

/// How to take words that people use in two ways. A riddle is read both ways, and stands if that
/// leaves one code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    /// "Two digits are odd" allows three, and "two are right" may be anywhere.
    Loose,
    /// It is exactly two, and they are in place.
    Tight,
}
