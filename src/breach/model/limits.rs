//! How large a board may be.

pub const MAX_SIDE: usize = 12;
pub const MAX_BUFFER: usize = 16;
/// On one board.
pub const MAX_DAEMONS: usize = 10;
pub const MAX_DAEMON_LENGTH: usize = 8;
