//! Puzzles in the making.

exported!();
