//! A board that someone brings, and its path.

exported!();
