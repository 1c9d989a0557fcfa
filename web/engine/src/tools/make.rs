//! Making puzzles for other people.
