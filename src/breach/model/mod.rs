//! Boards, and the rules of picking and matching.

pub mod board;
pub mod code;
pub mod limits;
pub mod matching;
pub mod route;
pub mod tier;
