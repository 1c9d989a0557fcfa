//! A riddle that someone brings, and its answer.

exported!();
