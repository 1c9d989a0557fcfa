// Where Padlock keeps things in storage.

/** The lock on show, as a `Visit`. */
export const CURRENT = "lock.current";
/** Codes tried on the first lock before the engine arrived. */
export const EARLY_TRIES = "lock.early";
/** The kind of endless lock last chosen. */
export const ENDLESS = "lock.endless";

export function gameKey(id: string): string {
  return `lock.game.${id}`;
}
