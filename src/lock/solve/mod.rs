//! Which codes fit, and how hard that is to find.

pub mod grade;
pub mod groups;
pub mod interpreted;
pub mod plain;
pub mod reading;
pub mod sieve;
pub mod solution;
