// The view that other sites may frame.

import { Failure } from "../engine/failure";
import { isFramed, SITE_ROOT } from "./root";

/** What the framing page is told. It gives nothing of the player's away. */
export interface Told {
  picklock: "solved" | "failed";
  game: "lock" | "breach";
  id: string;
  /** A lock's. */
  code?: string;
}

/** The URL of an `address` from the site's root. An embed leads only to another, or else throws. */
export function pageAt(address: string): string {
  if (!isFramed()) return SITE_ROOT + address;
  if (!/^(lock|breach)\//.test(address))
    throw new Failure("refused", "only a lock or a board can be embedded");
  return SITE_ROOT + address.replace("/", "/embed.html");
}

/** Tells the framing page that the puzzle on show has ended. */
export function tellParent(isSolved: boolean, puzzle: Omit<Told, "picklock">): void {
  const told: Told = { picklock: isSolved ? "solved" : "failed", ...puzzle };
  if (isFramed()) parent.postMessage(told, "*");
}
