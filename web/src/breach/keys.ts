// Where Breach keeps things in storage.

/** The run, and the board in front of the player. */
export const ARCADE = "breach";
/** What was last chosen in the lobby. */
export const LOBBY = "breach.lobby";
/** The last link that was opened, whose terms hold for as long as its board is on show. */
export const LINK = "breach.link";
