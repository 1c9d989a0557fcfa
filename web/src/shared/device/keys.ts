// The engine's keys in storage that a page looks for before the engine has come.

export const PROGRESS = "progress";
export const ARCADE = "breach";
export const CURRENT_LOCK = "lock.current";
/** With its id after it. */
export const LOCK_GAME = "lock.game.";
/** Codes tried on the first lock meanwhile, for the engine to replay. */
export const EARLY_TRIES = "lock.early";
