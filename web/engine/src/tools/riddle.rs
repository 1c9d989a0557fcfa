//! Solving a riddle that someone brings.
