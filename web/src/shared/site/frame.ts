// The view that other sites may frame.

import { Failure } from "../engine/failure";
import { say } from "../words/say";
import { isFramed, SITE_ROOT } from "./root";

/** What the framing page is told. It gives nothing of the player's away. */
export interface Told {
  picklock: "solved" | "failed" | "wrong";
  game: "lock" | "breach";
  id: string;
  /** A lock's, once it has ended. */
  code?: string;
  /** What was dialled in a wrong try. */
  tried?: string | undefined;
}

/** The URL of an `address` from the site's root. In an embed, throws unless that is an embed too. */
export function pageAt(address: string): string {
  if (!isFramed()) return SITE_ROOT + address;
  if (!/^(lock|breach)\//.test(address)) throw new Failure("refused", say("site-no-embed"));
  return SITE_ROOT + address.replace("/", "/embed.html");
}

/** Tells the framing page what has happened to the puzzle on show. */
export function tellParent(picklock: Told["picklock"], puzzle: Omit<Told, "picklock">): void {
  if (isFramed()) parent.postMessage({ picklock, ...puzzle }, "*");
}
